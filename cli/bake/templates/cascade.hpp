#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "action/data/records.hpp"
#include "base/json_fields.hpp"

namespace spritepipe::bake::templates {

namespace baked = action::baked;
using action::Fixed;
using action::Vec3;

/// The bound of every length in a template. In 256ths of a pixel, sums of dozens of them still fit 32 bits.
inline constexpr int most_pixels = 100'000;
/// In the units of baked::Angle.
inline constexpr int full_turn = 65536;

// From the units of a template to those of the pack.
[[nodiscard]] baked::Time time_in(const Field& milliseconds, double least = 0);
[[nodiscard]] Fixed length_in(const Field& pixels, double least = 0);
[[nodiscard]] baked::Factor rate_in(const Field& factor);
[[nodiscard]] Fixed fixed_of(double pixels);

/// JSON objects that lie over one another, as a template does over those that it extends. A key comes from the topmost
/// object that has it, objects under one key merge in the same way, and null takes a key away.
class Cascade {
 public:
  Cascade() = default;
  explicit Cascade(const Field& object);

  /// These, with `lower` beneath them.
  [[nodiscard]] Cascade over(const Cascade& lower) const;

  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] bool empty() const { return fields_.empty(); }
  /// Where to point an error. There must be an object.
  [[nodiscard]] const Field& top() const { return fields_.front(); }

  void allow(const std::vector<std::string>& keys) const;
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] Field at(std::string_view key) const;
  /// The key itself, as text that stands where it does: for objects whose keys are names.
  [[nodiscard]] Field key(const std::string& key) const;
  [[nodiscard]] Cascade object(std::string_view key) const;
  /// Those of lower objects first.
  [[nodiscard]] std::vector<std::string> keys() const;
  /// The items of a list, or its one value; none when the key is absent.
  [[nodiscard]] std::vector<Field> list(std::string_view key) const;

  // Values with defaults, which are in a template's units.

  [[nodiscard]] baked::Time time(std::string_view key, double milliseconds, double least = 0) const;
  [[nodiscard]] Fixed length(std::string_view key, double pixels, double least = 0) const;
  [[nodiscard]] Vec3 lengths(std::string_view key, Vec3 otherwise, double least = 0) const;
  [[nodiscard]] baked::Angle angle(std::string_view key, double degrees, double least = 0) const;
  [[nodiscard]] baked::Factor factor(std::string_view key, double otherwise, double most = 1) const;
  [[nodiscard]] int count(std::string_view key, int otherwise, int least, int most) const;
  [[nodiscard]] baked::Switch flag(std::string_view key, bool otherwise) const;

  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view key, Enum otherwise, Field::Words words) const {
    const std::optional<Field> found = find(key);
    return found ? found->as<Enum>(words) : otherwise;
  }

 private:
  [[nodiscard]] double number(std::string_view key, double otherwise, double least, double most) const;

  std::vector<Field> fields_;  // Topmost first.
};

}  // namespace spritepipe::bake::templates

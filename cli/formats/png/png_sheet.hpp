#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/png/png_rows.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

/// A PNG that stays in its own format, indices included, and turns into RGBA only what is cut out of it.
class PngSheet {
 public:
  /// `png` must outlive this. Throws Failure.
  explicit PngSheet(const PngFile& png);

  /// As model::visible_bounds and model::cropped. Samples of 16 bits keep their high byte.
  [[nodiscard]] Rect visible_bounds(Rect area) const;
  [[nodiscard]] model::Image cropped(Rect area) const;

 private:
  /// Eight bytes of a row are transparent when `(bytes ^ value) & mask` is 0.
  struct Blank {
    std::uint64_t value = 0;
    std::uint64_t mask = 0;
    bool only_one = true;  ///< Nothing else is transparent.
  };

  void make_color_table();
  [[nodiscard]] std::optional<Blank> find_blank() const;
  [[nodiscard]] Rect bounds_of_marks(Rect area, const Blank& blank) const;
  void expand(const std::uint8_t* row, int x, int count, Color* output) const;
  void expand_samples(const std::uint8_t* row, int x, int count, Color* output) const;

  const PngFile& png_;
  PngRows rows_;
  bool uses_table_;
  std::array<Color, 256> table_{};  ///< For indices, and for greys of up to 8 bits.
  std::optional<Blank> blank_;
  mutable std::vector<std::uint64_t> column_marks_;
};

}  // namespace spritepipe::formats

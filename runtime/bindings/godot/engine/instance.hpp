#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bindings/godot/engine/method.hpp"

namespace spritepipe::godot {

/// Values of Godot's `PropertyHint` and `PropertyUsageFlags`.
enum class Hint : std::uint32_t { none = 0, range = 1, one_of = 2, suggestions = 3, resource_type = 17 };

namespace usage {
inline constexpr std::uint32_t stored = 2;
inline constexpr std::uint32_t shown = 4;
inline constexpr std::uint32_t is_enum = 1 << 16;
}  // namespace usage

struct Property {
  std::string name;
  Hint hint = Hint::none;
  std::string hint_text{};
  std::uint32_t usage = usage::stored | usage::shown;
  ValueType type = type_of<std::string>;
};

/// The C++ half of an object of one of the add-on's classes. Godot's half owns it.
class Instance {
 public:
  explicit Instance(GDExtensionObjectPtr object) : object_(object) {}
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  virtual ~Instance() = default;

  /// Null unless the value is a live object of that class.
  template <class Class>
  [[nodiscard]] static Class* of(const Variant& value) {
    GDExtensionObjectPtr object = value.object();
    if (object == nullptr) return nullptr;
    return dynamic_cast<Class*>(
        static_cast<Instance*>(engine.object_get_instance_binding(object, engine.library, nullptr)));
  }

  virtual void notify(std::int32_t /*notification*/) {}
  /// A class's own properties may have other choices for each object. This gives them, with commas between.
  [[nodiscard]] virtual std::optional<std::string> choices_of(const std::string& /*property*/) const { return {}; }

  // Properties that only some objects of the class have. All hold text.
  [[nodiscard]] virtual std::vector<Property> extra_properties() const { return {}; }
  [[nodiscard]] virtual std::optional<std::string> get_extra(const std::string& /*property*/) const { return {}; }
  virtual bool set_extra(const std::string& /*property*/, const Variant& /*value*/) { return false; }

 protected:
  /// Not for constructors and destructors, where a reference to a resource would destroy it.
  [[nodiscard]] Variant self() const { return Variant::of_object(object_); }

 private:
  GDExtensionObjectPtr object_;
};

}  // namespace spritepipe::godot

// A C++ member function as a method that Godot can call. Its types say what scripts pass and get.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "bindings/godot/engine/variant.hpp"

namespace spritepipe::godot {

/// Those of Godot's `Error` that the add-on gives.
enum class GodotError : std::int64_t {
  ok = 0,
  unconfigured = 3,
  parameter_range = 5,
  file_cant_open = 12,
  file_corrupt = 16,
  invalid_parameter = 31,
  does_not_exist = 33,
};

/// A Variant that is known to hold this type. Nil stands for any.
template <Type Kind>
struct Holding {
  Variant value;
};

using Anything = Holding<GDEXTENSION_VARIANT_TYPE_NIL>;
using ByteArray = Holding<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY>;
using PointArray = Holding<GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY>;
using StringArray = Holding<GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY>;
using NameArgument = Holding<GDEXTENSION_VARIANT_TYPE_STRING_NAME>;
/// The one kind of object that the add-on takes and gives. It may be null.
using PackObject = Holding<GDEXTENSION_VARIANT_TYPE_OBJECT>;

/// What Godot is told of an argument or a result.
struct ValueType {
  Type type = GDEXTENSION_VARIANT_TYPE_NIL;
  const char* class_name = "";  ///< Of an object, or the name of an integer's enum.
};

template <class Value>
inline constexpr ValueType type_of{};
template <Type Kind>
inline constexpr ValueType type_of<Holding<Kind>>{Kind};
template <>
inline constexpr ValueType type_of<PackObject>{GDEXTENSION_VARIANT_TYPE_OBJECT, "SpritepipePack"};
template <>
inline constexpr ValueType type_of<GodotError>{GDEXTENSION_VARIANT_TYPE_INT, "Error"};
template <>
inline constexpr ValueType type_of<bool>{GDEXTENSION_VARIANT_TYPE_BOOL};
template <>
inline constexpr ValueType type_of<std::int64_t>{GDEXTENSION_VARIANT_TYPE_INT};
template <>
inline constexpr ValueType type_of<double>{GDEXTENSION_VARIANT_TYPE_FLOAT};
template <>
inline constexpr ValueType type_of<std::string>{GDEXTENSION_VARIANT_TYPE_STRING};
template <>
inline constexpr ValueType type_of<Vector2>{GDEXTENSION_VARIANT_TYPE_VECTOR2};
template <>
inline constexpr ValueType type_of<Rect2>{GDEXTENSION_VARIANT_TYPE_RECT2};
template <>
inline constexpr ValueType type_of<Rgba>{GDEXTENSION_VARIANT_TYPE_COLOR};

template <class Value>
Value from_variant(const Variant& variant) {
  if constexpr (std::is_same_v<Value, std::string>) {
    return variant.text();
  } else if constexpr (std::is_trivially_copyable_v<Value>) {
    return variant.as<Value>();
  } else {
    return {variant};
  }
}

template <class Value>
Variant to_variant(Value value) {
  if constexpr (std::is_enum_v<Value>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::is_constructible_v<Variant, Value>) {
    return value;
  } else {
    return std::move(value.value);
  }
}

/// The C++ half of an object of one of the add-on's classes.
class Instance;

struct Method {
  static constexpr std::size_t most_arguments = 4;
  using Arguments = std::array<Variant, most_arguments>;

  std::vector<ValueType> arguments;
  ValueType result;
  bool has_result = false;
  bool is_const = false;
  Variant (*invoke)(Instance& instance, const Arguments& arguments) = nullptr;
  std::vector<Variant> defaults{};  ///< For the last arguments.
};

template <auto Function, class Class, class Result, class... Parameters>
Method method_with(bool is_const) {
  static_assert(sizeof...(Parameters) <= Method::most_arguments);
  const auto invoke = [](Instance& instance, const Method::Arguments& given) {
    const auto call = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return (static_cast<Class&>(instance).*Function)(from_variant<Parameters>(given[Index])...);
    };
    if constexpr (std::is_void_v<Result>) {
      call(std::index_sequence_for<Parameters...>{});
      return Variant();
    } else {
      return to_variant(call(std::index_sequence_for<Parameters...>{}));
    }
  };
  return {{type_of<Parameters>...}, type_of<Result>, !std::is_void_v<Result>, is_const, invoke};
}

template <auto Function, class Class, class Result, class... Parameters>
Method method_of(Result (Class::*)(Parameters...)) {
  return method_with<Function, Class, Result, std::remove_cvref_t<Parameters>...>(false);
}

template <auto Function, class Class, class Result, class... Parameters>
Method method_of(Result (Class::*)(Parameters...) const) {
  return method_with<Function, Class, Result, std::remove_cvref_t<Parameters>...>(true);
}

/// As in `bound<&SpriteNode::play>()`.
template <auto Function>
Method bound() {
  return method_of<Function>(Function);
}

/// Godot's two ways to call a `Method`: with Variants, whose types are still to be checked, and with typed addresses.
void call_with_variants(void* method, void* instance, const void* const* arguments, GDExtensionInt count, void* result,
                        GDExtensionCallError* error);
void call_with_addresses(void* method, void* instance, const void* const* arguments, void* result);

}  // namespace spritepipe::godot

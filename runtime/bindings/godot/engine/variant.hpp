// Godot's values. The engine is called by name, through Variants, as an untyped script calls it. That needs no table of
// each Godot version's methods, and a frame makes only a few such calls.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/godot/engine/interface.hpp"

namespace spritepipe::godot {

using Type = GDExtensionVariantType;

struct Vector2 {
  float x = 0;
  float y = 0;
};

struct Rect2 {
  Vector2 position;
  Vector2 size;
};

/// Godot's Color.
using Rgba = std::array<float, 4>;

/// A String or a StringName, each of which is one pointer.
template <Type Kind>
class Text {
 public:
  explicit Text(std::string_view text) {
    const char* const letters = text.empty() ? "" : text.data();
    if constexpr (Kind == GDEXTENSION_VARIANT_TYPE_STRING) {
      engine.string_new_with_utf8_chars_and_len2(&pointer_, letters, std::ssize(text));
    } else {
      engine.string_name_new_with_utf8_chars_and_len(&pointer_, letters, std::ssize(text));
    }
  }
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text() { engine.variant_get_ptr_destructor(Kind)(&pointer_); }

  /// Godot's interface wants a writable address even where it only reads.
  [[nodiscard]] void* address() const { return &pointer_; }

 private:
  mutable void* pointer_ = nullptr;
};

using String = Text<GDEXTENSION_VARIANT_TYPE_STRING>;
using StringName = Text<GDEXTENSION_VARIANT_TYPE_STRING_NAME>;

template <std::size_t Size>
struct Literal {
  constexpr Literal(const char (&given)[Size]) { std::copy_n(given, Size, text.begin()); }
  std::array<char, Size> text{};
};

/// `"name"_name` is made once. It is never destroyed, since the engine is gone by the time that statics are.
template <Literal Name>
const StringName& operator""_name() {
  static const StringName* const name = new StringName(Name.text.data());
  return *name;
}

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept { std::swap(words_, other.words_); }
  Variant& operator=(Variant other) noexcept {
    std::swap(words_, other.words_);
    return *this;
  }
  ~Variant() { engine.variant_destroy(this); }

  Variant(bool value) : Variant(GDEXTENSION_VARIANT_TYPE_BOOL, &value) {}
  Variant(std::int64_t value) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &value) {}
  Variant(int value) : Variant(std::int64_t{value}) {}
  Variant(double value) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &value) {}
  Variant(Vector2 value) : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR2, &value) {}
  Variant(Rect2 value) : Variant(GDEXTENSION_VARIANT_TYPE_RECT2, &value) {}
  Variant(Rgba value) : Variant(GDEXTENSION_VARIANT_TYPE_COLOR, &value) {}
  Variant(std::string_view text) : Variant(GDEXTENSION_VARIANT_TYPE_STRING, String(text).address()) {}
  Variant(const std::string& text) : Variant(std::string_view(text)) {}
  Variant(const char* text) : Variant(std::string_view(text)) {}
  /// A PackedStringArray.
  Variant(const std::vector<std::string_view>& texts);
  /// From the address of a value of that type.
  Variant(Type type, const void* value);

  /// As a script's `Type(arguments)`.
  [[nodiscard]] static Variant construct(Type type, std::initializer_list<Variant> arguments = {});
  /// A PackedByteArray of `size` bytes, which starts with these and ends with zeros.
  [[nodiscard]] static Variant of_bytes(std::span<const std::byte> bytes, std::size_t size);
  [[nodiscard]] static Variant of_object(GDExtensionObjectPtr object);
  [[nodiscard]] static Variant singleton(const StringName& name);
  /// As a script's `Class.new()`.
  [[nodiscard]] static Variant instantiate(std::string_view class_name);

  [[nodiscard]] Type type() const { return engine.variant_get_type(this); }
  /// For a bool, an integer, a double, a Vector2, a Rect2 or a colour, which must be what it holds.
  template <class Value>
  [[nodiscard]] Value as() const {
    return *static_cast<const Value*>(contents());
  }
  /// Of a String or a StringName.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::vector<std::string> texts() const;
  /// These two are views, which hold while the array is not changed.
  [[nodiscard]] std::span<const std::byte> bytes() const;
  [[nodiscard]] std::span<const Vector2> points() const;
  /// Null for an object that has been freed, and for anything but an object.
  [[nodiscard]] GDExtensionObjectPtr object() const;

  /// Gives nil if there is no such method.
  template <class... Arguments>
  Variant call(const StringName& method, const Arguments&... arguments) const {
    return call_with(method, {Variant(arguments)...});
  }

 private:
  Variant call_with(const StringName& method, std::initializer_list<Variant> arguments) const;
  [[nodiscard]] void* contents() const;
  [[nodiscard]] std::int64_t size() const;

  // The size in Godot's usual builds, which have single precision. All zeros is nil.
  std::array<std::uint64_t, 3> words_{};
};

}  // namespace spritepipe::godot

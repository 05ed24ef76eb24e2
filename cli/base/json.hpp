#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"

namespace spritepipe::inline base {

/// A JSON value that keeps the order of keys, repeated keys, and where it stood in its file.
struct Json {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  Type type = Type::null;
  bool boolean = false;
  int line = 0;  ///< From 1; 0 for a value that was not read from a file.
  int column = 0;
  std::uint32_t begin = 0;  ///< The bytes of the parsed text that spell it, without its key.
  std::uint32_t end = 0;
  double number = 0;
  std::string string;
  std::string key;          ///< Its name in the object that holds it.
  std::vector<Json> items;  ///< Of an array or an object.

  Json() = default;
  Json(bool value) : type(Type::boolean), boolean(value) {}
  template <class Number>
  requires std::is_arithmetic_v<Number> Json(Number value) : type(Type::number), number(static_cast<double>(value)) {}
  Json(std::string_view value) : type(Type::string), string(value) {}
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}

  [[nodiscard]] static Json array(std::vector<Json> values = {});
  [[nodiscard]] static Json object(std::vector<std::pair<std::string, Json>> members = {});

  /// The first member with this key; null when there is none or this is no object.
  [[nodiscard]] const Json* find(std::string_view name) const;
  [[nodiscard]] Json* find(std::string_view name);

  /// Appends to an array.
  Json& push(Json value);
  /// Replaces or appends a member of an object, and returns that member.
  Json& set(std::string_view name, Json value);
};

/// Accepts JSON as people and Aseprite save it: with comments, trailing commas and raw control characters in
/// strings. `text` is UTF-8, as `decoded_text` gives it. Throws Failure with the line and column.
[[nodiscard]] Json parse_json(std::string_view text, const std::string& file);

enum class JsonStyle {
  line,      ///< All on one line, with a space after each comma and colon.
  tight,     ///< The same with no spaces, for large files that only programs read.
  readable,  ///< Indented, a value a line.
};

/// Whole numbers are written without a fraction, and bytes that are not UTF-8 as U+FFFD. No final newline.
[[nodiscard]] std::string json_text(const Json& value, JsonStyle style = JsonStyle::readable);

}  // namespace spritepipe::inline base

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base/json.hpp"

namespace spritepipe::inline base {
namespace {

using LibraryJson = nlohmann::ordered_json;

bool is_exact_whole(double number) {
  constexpr double largest = 9007199254740992.0;  // 2^53: past it a double has gaps between whole numbers.
  return number == std::trunc(number) && std::abs(number) <= largest;
}

LibraryJson library_json(const Json& value) {
  switch (value.type) {
    case Json::Type::null: return nullptr;
    case Json::Type::boolean: return value.boolean;
    case Json::Type::string: return value.string;
    case Json::Type::number:
      return is_exact_whole(value.number) ? LibraryJson(static_cast<std::int64_t>(value.number))
                                          : LibraryJson(value.number);
    case Json::Type::array: {
      LibraryJson::array_t items;
      for (const Json& item : value.items) items.push_back(library_json(item));
      return items;
    }
    case Json::Type::object: break;
  }
  LibraryJson::object_t members;
  members.reserve(value.items.size());  // Growing would copy every member, since keys are constant.
  for (const Json& item : value.items) members.emplace_back(item.key, library_json(item));
  return members;
}

std::string library_text(const Json& value, int indent = 2) {
  return library_json(value).dump(indent, ' ', false, LibraryJson::error_handler_t::replace);
}

// Packs store user data in this form, so its bytes are fixed. The library's own one-line form has no spaces, and its
// fractions now and then have another last digit than the shortest spelling, which fmt gives.
std::string line_text(const Json& value) {
  if (value.type == Json::Type::number && is_exact_whole(value.number)) {
    return std::to_string(static_cast<std::int64_t>(value.number));
  }
  if (value.type == Json::Type::number && std::isfinite(value.number)) return fmt::format("{}", value.number);
  if (value.items.empty()) return library_text(value);
  const bool is_object = value.type == Json::Type::object;
  std::string text;
  for (const Json& item : value.items) {
    if (!text.empty()) text += ", ";
    if (is_object) text += library_text(item.key) + ": ";
    text += line_text(item);
  }
  return is_object ? "{" + text + "}" : "[" + text + "]";
}

}  // namespace

std::string json_text(const Json& value, JsonStyle style) {
  if (style == JsonStyle::line) return line_text(value);
  return library_text(value, style == JsonStyle::tight ? -1 : 2);
}

}  // namespace spritepipe::inline base

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"

namespace spritepipe::inline base {
namespace {

constexpr std::size_t json_line_width = 100;

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    const std::size_t escape = std::string_view("\"\\\n\r\t").find(text[0]);
    if (length == 0) {
      out += "\xEF\xBF\xBD";
    } else if (escape != std::string_view::npos) {
      out += {'\\', "\"\\nrt"[escape]};
    } else if (static_cast<unsigned char>(text[0]) < 0x20) {
      out += fmt::format("\\u{:04x}", static_cast<int>(text[0]));
    } else {
      out += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  out += '"';
}

void append_json_number(std::string& out, double number) {
  constexpr double largest_exact_whole = 9007199254740992.0;
  if (!std::isfinite(number)) {
    out += "null";
  } else if (number == std::trunc(number) && std::abs(number) <= largest_exact_whole) {
    out += std::to_string(static_cast<std::int64_t>(number));
  } else {
    out += fmt::format("{}", number);
  }
}

void append_json_key(std::string& out, const Json& parent, const Json& item) {
  if (parent.type != Json::Type::object) return;
  append_json_string(out, item.key);
  out += ": ";
}

// Gives up once `out` is longer than `most`, so that trying a large value costs little.
void append_json_line(std::string& out, const Json& value, std::size_t most) {
  switch (value.type) {
    case Json::Type::null: out += "null"; return;
    case Json::Type::boolean: out += value.boolean ? "true" : "false"; return;
    case Json::Type::number: append_json_number(out, value.number); return;
    case Json::Type::string: append_json_string(out, value.string); return;
    case Json::Type::array:
    case Json::Type::object: break;
  }
  out += value.type == Json::Type::array ? '[' : '{';
  for (const Json& item : value.items) {
    if (out.size() > most) return;
    if (&item != value.items.data()) out += ", ";
    append_json_key(out, value, item);
    append_json_line(out, item, most);
  }
  out += value.type == Json::Type::array ? ']' : '}';
}

void append_json_readable(std::string& out, const Json& value, std::size_t indent) {
  const std::size_t start = out.size();
  const std::size_t line_start = out.rfind('\n') + 1;
  append_json_line(out, value, line_start + json_line_width);
  if (value.items.empty() || out.size() <= line_start + json_line_width) return;

  out.resize(start + 1);
  const bool numbers =
      value.type == Json::Type::array && std::all_of(value.items.begin(), value.items.end(),
                                                     [](const Json& item) { return item.type == Json::Type::number; });
  for (const Json& item : value.items) {
    const bool first = &item == value.items.data();
    if (!first) out += ',';
    if (numbers && !first && out.size() - out.rfind('\n') < json_line_width) {
      out += ' ';
    } else {
      out.append("\n").append(indent + 2, ' ');
    }
    append_json_key(out, value, item);
    append_json_readable(out, item, indent + 2);
  }
  out.append("\n").append(indent, ' ') += value.type == Json::Type::array ? ']' : '}';
}

}  // namespace

std::string json_text(const Json& value, JsonStyle style) {
  std::string out;
  if (style == JsonStyle::line) {
    append_json_line(out, value, std::string::npos);
  } else {
    append_json_readable(out, value, 0);
  }
  return out;
}

}  // namespace spritepipe::inline base

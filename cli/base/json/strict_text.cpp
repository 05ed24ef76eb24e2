#include "base/json/strict_text.hpp"

#include <algorithm>

namespace spritepipe::inline base {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool starts_valid_escape(std::string_view after_backslash) {
  if (after_backslash.starts_with('u')) return after_backslash.find_first_not_of("0123456789abcdefABCDEF", 1) > 4;
  return after_backslash.empty() || std::string_view("\"\\/bfnrt").find(after_backslash[0]) != nowhere;
}

struct QuotedText {
  std::size_t end;  // Just past the closing quote.
  bool has_controls;
  bool has_stray_backslash;
};

QuotedText scan_quoted(std::string_view text, std::size_t quote) {
  QuotedText found{text.size(), false, false};
  for (std::size_t at = quote + 1; at < text.size(); ++at) {
    if (text[at] == '"') {
      found.end = at + 1;
      break;
    }
    found.has_controls |= static_cast<unsigned char>(text[at]) < 0x20;
    if (text[at] == '\\') found.has_stray_backslash |= !starts_valid_escape(text.substr(++at, 5));
  }
  return found;
}

// One backslash that is no escape shows that none of the string's are: "C:\art\new.png" holds no line break.
void append_escaped(StrictJsonText& strict, std::string_view quoted, bool literal_backslashes) {
  const auto shift = [&](std::size_t added) {
    strict.shifts.push_back({strict.text.size(), added + (strict.shifts.empty() ? 0 : strict.shifts.back().added)});
  };
  for (std::size_t at = 0; at < quoted.size(); ++at) {
    const auto byte = static_cast<unsigned char>(quoted[at]);
    if (byte < 0x20) {
      strict.text.append("\\u00").append({"01"[byte >> 4], "0123456789abcdef"[byte & 15]});
      shift(5);
    } else if (byte == '\\' && literal_backslashes && !quoted.substr(at).starts_with("\\\"")) {
      strict.text += "\\\\";
      if (quoted.substr(at).starts_with("\\\\")) {
        ++at;
      } else {
        shift(1);
      }
    } else {
      strict.text += quoted[at];
    }
  }
}

// Zero when there is no comment here, or one that never ends: the parser then reports the slash.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (!text.starts_with("/*")) return 0;
  const std::size_t end = text.find("*/", 2);
  return end == nowhere ? 0 : end + 2;
}

}  // namespace

std::size_t StrictJsonText::original_offset(std::size_t offset) const {
  const auto next =
      std::partition_point(shifts.begin(), shifts.end(), [&](const Shift& shift) { return shift.offset <= offset; });
  return next == shifts.begin() ? offset : offset - std::prev(next)->added;
}

StrictJsonText strict_json_text(std::string_view original) {
  StrictJsonText strict;
  strict.text.reserve(original.size());
  std::size_t last_comma = nowhere;  // Set while only space and comments have followed a comma that follows a value.
  bool after_value = false;
  for (std::size_t at = 0; at < original.size();) {
    const char letter = original[at];
    if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') {
      strict.text += original[at++];
      continue;
    }
    if (letter == '/') {
      const std::size_t length = comment_length(original.substr(at));
      if (length == 0) {
        strict.text += '/';
        break;
      }
      strict.text.append(length, ' ');
      at += length;
      continue;
    }
    if ((letter == ']' || letter == '}') && last_comma != nowhere) strict.text[last_comma] = ' ';
    last_comma = letter == ',' && after_value ? strict.text.size() : nowhere;
    const bool before_value = letter == ',' || letter == '[' || letter == '{';
    strict.most_values += before_value ? 1 : 0;
    after_value = !before_value;
    if (letter != '"') {
      // The parser would take a zero byte for the end of the file.
      strict.text += letter == '\0' ? '?' : letter;
      ++at;
      continue;
    }
    const QuotedText quoted = scan_quoted(original, at);
    if (quoted.has_controls || quoted.has_stray_backslash) {
      append_escaped(strict, original.substr(at, quoted.end - at), quoted.has_stray_backslash);
    } else {
      strict.text += original.substr(at, quoted.end - at);
    }
    at = quoted.end;
  }
  return strict;
}

}  // namespace spritepipe::inline base

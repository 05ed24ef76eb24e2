// Reads and writes the names and numbers of outfit text. A saved fighter is spelled in the same way.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>
#include <string_view>
#include <system_error>

#include "core/outfit_syntax.hpp"

namespace spritepipe::detail::outfit_text {

// Removes what comes before the next `end` from `text`, with that end, and returns it.
inline std::string_view take_until(std::string_view& text, char end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

inline std::string_view without_outer_blanks(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

template <class Number>
bool read_number(std::string_view text, Number& number, int base = 10) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size();
}

// A name without its escapes. One that has none needs no room, so only such a name can be longer than the room is.
class Unescaped {
 public:
  explicit Unescaped(std::string_view text) : name_(without_outer_blanks(text)) {
    if (name_.find(escape) == std::string_view::npos) return;
    std::size_t length = 0;
    for (text = name_; !text.empty() && length < room_.size(); ++length) {
      std::uint8_t byte = 0;
      const bool is_escape = text.size() >= 3 && text[0] == escape && read_number(text.substr(1, 2), byte, 16);
      room_[length] = is_escape ? static_cast<char>(byte) : text[0];
      text.remove_prefix(is_escape ? 3 : 1);
    }
    name_ = {room_.data(), length};
  }
  Unescaped(const Unescaped&) = delete;
  Unescaped& operator=(const Unescaped&) = delete;

  [[nodiscard]] std::string_view get() const { return name_; }

 private:
  std::array<char, 1024> room_{};
  std::string_view name_;
};

// Writes as much as fits, and counts it all.
class Writer {
 public:
  explicit Writer(std::span<char> room) : room_(room) {}

  void add(char letter) {
    if (length_ < room_.size()) room_[length_] = letter;
    ++length_;
  }

  void add_hex(std::uint8_t byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    add(digits[byte >> 4]);
    add(digits[byte & 15]);
  }

  void add_number(std::int64_t number) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit) add(*digit);
  }

  void add_name(std::string_view name) {
    for (std::size_t index = 0; index < name.size(); ++index) {
      const auto byte = static_cast<std::uint8_t>(name[index]);
      const bool is_outer_blank = byte == ' ' && (index == 0 || index + 1 == name.size());
      const bool is_plain =
          byte >= ' ' && !is_outer_blank && escaped_characters.find(name[index]) == std::string_view::npos;
      add(is_plain ? name[index] : escape);
      if (!is_plain) add_hex(byte);
    }
  }

  void start_entry(std::string_view keyword, std::string_view name) {
    add(entry_end);
    add_name(keyword);
    if (!keyword.empty()) add(keyword_end);
    add_name(name);
  }

  // What is left of the room, for other text to be written there. `skip` then counts that text.
  [[nodiscard]] std::span<char> rest() const { return room_.subspan(std::min(length_, room_.size())); }
  void skip(std::size_t length) { length_ += length; }

  std::size_t finish() {
    if (!room_.empty()) room_[std::min(length_, room_.size() - 1)] = '\0';
    return length_;
  }

 private:
  std::span<char> room_;
  std::size_t length_ = 0;
};

}  // namespace spritepipe::detail::outfit_text

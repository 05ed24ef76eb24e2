// nlohmann-json parses, in three steps. First `strict_json_text` mends what people and Aseprite write but the standard
// forbids. Then the library's SAX interface reports each value, and `JsonBuilder` makes a `Json` of it. That interface
// gives no positions, so the builder works each one out from how much of the text the parser has consumed.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

#include "base/diagnostics.hpp"
#include "base/json.hpp"
#include "base/json/strict_text.hpp"
#include "base/limits.hpp"

namespace spritepipe::inline base {
namespace {

// An iterator over the text that counts how far it has been read.
struct WatchedChars {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* next;
  std::size_t* consumed;

  reference operator*() const { return *next; }
  WatchedChars& operator++() {
    ++next;
    ++*consumed;
    return *this;
  }
  bool operator==(const WatchedChars& other) const { return next == other.next; }
};

// Only moves forward, so that placing all the values of a file takes one pass over it.
struct LineCounter {
  std::string_view text;
  std::size_t offset = 0;
  int line = 1;
  int column = 1;

  void advance_to(std::size_t target) {
    for (target = std::min(target, text.size()); offset < target; ++offset) {
      if (text[offset] == '\n' || (text[offset] == '\r' && text.substr(offset + 1, 1) != "\n")) {
        ++line;
        column = 1;
      } else if ((text[offset] & 0xC0) != 0x80) {
        ++column;
      }
    }
  }
};

class JsonBuilder {
 public:
  JsonBuilder(std::string_view original, const StrictJsonText& strict, const std::string& file)
      : strict_(strict), file_(file), position_{original} {}

  Json build() {
    const char* first = strict_.text.data();
    nlohmann::json::sax_parse(WatchedChars{first, &consumed_}, WatchedChars{first + strict_.text.size(), &consumed_},
                              this);
    return std::move(root_);
  }

  // What the parser calls.
  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    key_ = name;
    token_end_ = consumed_;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    const std::string_view message = error.what();
    const std::size_t marker = strict_.text.rfind("<<<<<<<", consumed_);
    if (marker != std::string::npos && marker >= token_end_) {
      refuse(marker, "this is a marker of an unresolved merge conflict",
             "resolve the conflict, or export the file again");
    }
    if (const std::size_t zero = position_.text.find('\0'); zero < 2) {
      refuse(zero, "this is not JSON, or is UTF-16 without a byte-order mark", "save it as UTF-8");
    }
    if (message.find("unexpected end of input") != std::string_view::npos ||
        message.find("missing closing quote") != std::string_view::npos) {
      refuse(strict_.text.size(), "the file ends in the middle of the JSON",
             "it may be cut short, or lack a closing quote or bracket; save it again");
    }
    const std::size_t offset = offending_offset();
    const std::string_view rest =
        position_.text.substr(std::min(strict_.original_offset(offset), position_.text.size()));
    constexpr std::size_t most_quoted = 24;
    const std::string_view found = rest.substr(0, std::min(rest.find_first_of("\r\n"), most_quoted));
    if (message.find("number overflow") != std::string_view::npos) refuse(offset, "this number is too large", "");
    const std::size_t expected = message.rfind("; expected ");
    refuse(offset, fmt::format("not valid JSON at {}", json_text(found)),
           expected == std::string_view::npos ? "" : expectation(message.substr(expected + 11)));
  }

 private:
  static std::string expectation(std::string_view wanted) {
    if (wanted == "string literal") return "a key in double quotes should stand here";
    if (wanted == "end of input") return "the JSON has ended before this; look for a closing bracket too many";
    if (wanted == "']'" || wanted == "'}'") return fmt::format("a comma or {} is missing before this", wanted);
    return wanted == "':'" ? "a colon is missing before this" : "a value should stand here";
  }

  [[nodiscard]] std::size_t next_token() const {
    return std::min(strict_.text.find_first_not_of(" \t\r\n,:", token_end_), strict_.text.size());
  }

  [[nodiscard]] std::size_t offending_offset() const {
    return std::min(next_token(), consumed_ > 0 ? consumed_ - 1 : 0);
  }

  [[noreturn]] void refuse(std::size_t offset, std::string cause, std::string hint) {
    position_.advance_to(strict_.original_offset(offset));
    throw Failure({.file = file_,
                   .line = position_.line,
                   .column = position_.column,
                   .cause = std::move(cause),
                   .hint = std::move(hint)});
  }

  void label(Json& value) {
    position_.advance_to(strict_.original_offset(next_token()));
    value.begin = static_cast<std::uint32_t>(position_.offset);
    value.line = position_.line;
    value.column = position_.column;
    value.key = std::exchange(key_, {});
    // The parser reads one character past a number.
    token_end_ = value.type == Json::Type::number ? consumed_ - 1 : consumed_;
  }

  bool store(Json&& value) {
    value.end = static_cast<std::uint32_t>(strict_.original_offset(token_end_));
    if (open_.empty()) {
      root_ = std::move(value);
    } else {
      open_.back().items.push_back(std::move(value));
    }
    return true;
  }

  bool add(Json value) {
    label(value);
    return store(std::move(value));
  }

  bool open(Json container) {
    if (std::ssize(open_) >= limits::json_depth) {
      refuse(next_token(), fmt::format("arrays and objects are nested deeper than the limit of {}", limits::json_depth),
             "");
    }
    label(container);
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Json container = std::move(open_.back());
    open_.pop_back();
    container.items.shrink_to_fit();
    token_end_ = consumed_;
    return store(std::move(container));
  }

  const StrictJsonText& strict_;
  const std::string& file_;
  LineCounter position_;
  std::size_t consumed_ = 0;
  std::size_t token_end_ = 0;
  std::string key_;
  std::vector<Json> open_;
  Json root_;
};

}  // namespace

Json parse_json(std::string_view text, const std::string& file) {
  limits::check(std::ssize(text), limits::json_bytes, "bytes of JSON", file);
  const StrictJsonText strict = strict_json_text(text);
  if (strict.text.find_first_not_of(" \t\r\n") == std::string::npos) {
    throw Failure({.file = file, .cause = "the file is empty", .hint = "save or export it again"});
  }
  limits::check(static_cast<std::int64_t>(strict.most_values), limits::json_values, "JSON values", file);
  return JsonBuilder(text, strict, file).build();
}

}  // namespace spritepipe::inline base

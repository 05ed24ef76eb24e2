#include "studio/json_splice.hpp"

#include <algorithm>

namespace spritepipe::studio {
namespace {

// Where an item of an array or object stands; `start` is that of its key, if it has one.
struct ItemSpan {
  std::size_t start = 0;
  std::size_t value = 0;
  std::size_t end = 0;
  std::string key{};
};

class JsonScanner {
 public:
  explicit JsonScanner(std::string_view text) : text_(text) {}

  // Past blanks, comments and separators.
  [[nodiscard]] std::size_t next(std::size_t at) const {
    while ((at = text_.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", at)) < text_.size() && text_[at] == '/') {
      at = text_.substr(at, 2) == "//" ? after("\n", at) : after("*/", at + 2);
    }
    return std::min(at, text_.size());
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parser has already limited the depth.
  [[nodiscard]] std::size_t end_of_value(std::size_t at) const {
    if (text_.at(at) == '"') {
      for (++at; text_.at(at) != '"'; ++at) at += text_[at] == '\\' ? 1 : 0;
      return at + 1;
    }
    if (!opens(at)) return std::min(text_.find_first_of(" \t\r\n,/]}", at), text_.size());
    for (at = next(at + 1); !closes(at);) at = next(end_of_value(at));
    return at + 1;
  }

  [[nodiscard]] std::vector<ItemSpan> items(std::size_t container) const {
    std::vector<ItemSpan> items;
    for (std::size_t at = next(container + 1); !closes(at); at = next(items.back().end)) {
      ItemSpan item{at, at, end_of_value(at), std::to_string(items.size())};
      if (text_[container] == '{') {
        item.key = parse_json(bytes_of(text_.substr(at, item.end - at)), {}).string;
        item.value = next(item.end);
        item.end = end_of_value(item.value);
      }
      items.push_back(std::move(item));
    }
    return items;
  }

  [[nodiscard]] bool opens(std::size_t at) const { return text_.at(at) == '{' || text_[at] == '['; }

 private:
  [[nodiscard]] bool closes(std::size_t at) const { return text_.at(at) == '}' || text_[at] == ']'; }

  [[nodiscard]] std::size_t after(std::string_view mark, std::size_t from) const {
    const std::size_t found = text_.find(mark, from);
    return found == std::string_view::npos ? text_.size() : found + mark.size();
  }

  std::string_view text_;
};

// With a space after each comma and colon, as people write it.
// NOLINTNEXTLINE(misc-no-recursion)
std::string spaced(const Json& value) {
  const bool object = value.type == Json::Type::object;
  if (!object && value.type != Json::Type::array) return json_text(value);
  std::string text;
  for (const Json& item : value.items) {
    text += (text.empty() ? "" : ", ") + (object ? json_text(item.key) + ": " : "") + spaced(item);
  }
  return object ? "{" + text + "}" : "[" + text + "]";
}

// The line break and indent before an item that starts a line, or else a space.
std::string spacing_before(const std::string& text, std::size_t start) {
  std::size_t from = text.find_last_not_of(" \t", start - 1);
  if (text[from] != '\n') return " ";
  from -= text[from - 1] == '\r' ? 1 : 0;
  return text.substr(from, start - from);
}

void append_item(std::string& text, std::size_t container, const std::vector<ItemSpan>& items,
                 const std::string& item) {
  if (items.empty()) {
    text.insert(container + 1, item);
  } else {
    text.insert(items.back().end, "," + spacing_before(text, items.back().start) + item);
  }
}

Json nested(JsonPath::const_iterator key, JsonPath::const_iterator end, Json value) {
  while (end != key) value = Json::object({{*--end, std::move(value)}});
  return value;
}

}  // namespace

std::optional<Json> value_at(const std::string& text, const JsonPath& path) {
  const Json root = parse_json(bytes_of(text), {});
  const Json* value = &root;
  for (const std::string& key : path) {
    const bool listed = value->type == Json::Type::array && std::stoul(key) < value->items.size();
    value = listed ? &value->items[std::stoul(key)] : value->find(key);
    if (value == nullptr) return std::nullopt;
  }
  return *value;
}

void splice(std::string& text, const JsonPath& path, const Json& value) {
  const JsonScanner scanner(text);
  std::size_t at = scanner.next(0);
  auto key = path.begin();
  for (; key != path.end() && scanner.opens(at); ++key) {
    const std::vector<ItemSpan> items = scanner.items(at);
    const auto found = std::find_if(items.begin(), items.end(), [&](const ItemSpan& item) { return item.key == *key; });
    if (found == items.end()) {
      const std::string label = text[at] == '{' ? json_text(*key) + ": " : "";
      append_item(text, at, items, label + spaced(nested(key + 1, path.end(), value)));
      return;
    }
    at = found->value;
  }
  text.replace(at, scanner.end_of_value(at) - at, spaced(nested(key, path.end(), value)));
}

}  // namespace spritepipe::studio

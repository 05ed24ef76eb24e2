#include "studio/json_splice.hpp"

#include <iterator>

namespace spritepipe::studio {
namespace {

const Json* child_of(const Json& parent, const std::string& key) {
  if (parent.type != Json::Type::array) return parent.find(key);
  const std::size_t index = std::stoul(key);
  return index < parent.items.size() ? &parent.items[index] : nullptr;
}

// The line break and indent before the last item, if it starts a line; or else a space.
std::string spacing_of_last_item(const std::string& text, const Json& container) {
  const std::size_t count = container.items.size();
  const std::size_t previous_end = count > 1 ? container.items[count - 2].end : container.begin;
  const std::size_t newline = text.rfind('\n', container.items.back().begin);
  if (newline == std::string::npos || newline < previous_end) return " ";
  const std::size_t start = text[newline - 1] == '\r' ? newline - 1 : newline;
  return text.substr(start, text.find_first_not_of(" \t", newline + 1) - start);
}

// `value` inside an object for each of the keys from `first` to `end`, as text.
std::string nested(JsonPath::const_iterator first, JsonPath::const_iterator end, Json value) {
  for (auto key = end; key != first; --key) value = Json::object({{*std::prev(key), std::move(value)}});
  return json_text(value, JsonStyle::line);
}

}  // namespace

std::optional<Json> value_at(const std::string& text, const JsonPath& path) {
  const Json root = parse_json(text, {});
  const Json* value = &root;
  for (const std::string& key : path) {
    value = child_of(*value, key);
    if (value == nullptr) return std::nullopt;
  }
  return *value;
}

void splice(std::string& text, const JsonPath& path, const Json& value) {
  const Json root = parse_json(text, {});
  const Json* reached = &root;
  auto key = path.begin();
  for (; key != path.end() && child_of(*reached, *key) != nullptr; ++key) reached = child_of(*reached, *key);

  const bool is_object = reached->type == Json::Type::object;
  if (key == path.end() || (!is_object && reached->type != Json::Type::array)) {
    text.replace(reached->begin, reached->end - reached->begin, nested(key, path.end(), value));
    return;
  }
  const std::string item = (is_object ? json_text(*key) + ": " : "") + nested(key + 1, path.end(), value);
  if (reached->items.empty()) {
    text.insert(reached->begin + 1, item);
  } else {
    text.insert(reached->items.back().end, "," + spacing_of_last_item(text, *reached) + item);
  }
}

void remove_member(std::string& text, JsonPath path, std::size_t kept_keys) {
  const std::string key = path.back();
  path.pop_back();
  const std::optional<Json> object = value_at(text, path);
  const Json* member = object ? object->find(key) : nullptr;
  if (member == nullptr) return;
  if (object->items.size() == 1 && path.size() > kept_keys) return remove_member(text, path, kept_keys);

  // It goes with the comma before it, or if it is the first, with the one after it.
  const bool is_first = member == object->items.data();
  const std::size_t start = is_first ? object->begin + 1 : (member - 1)->end;
  const std::size_t after = text.find_first_not_of(" \t\r\n", member->end);
  const std::size_t end = is_first && text[after] == ',' ? after + 1 : member->end;
  text.erase(start, end - start);
}

}  // namespace spritepipe::studio

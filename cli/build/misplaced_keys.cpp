#include "build/misplaced_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "build/embedded_files.hpp"

namespace spritepipe::build {
namespace {

// Walks a JSON Schema, and notes the path of each object that takes the key.
class KeySearch {
 public:
  explicit KeySearch(std::string key) : key_(std::move(key)) {}

  void search(const std::string& file, const Json& node, const std::string& path) {
    if (const Json* reference = node.find("$ref")) follow(file, reference->string, path);
    for (const char* word : {"anyOf", "allOf", "oneOf"}) {
      for (const Json& choice : members_of(node, word)) search(file, choice, path);
    }
    if (const Json* item = node.find("items")) search(file, *item, path + "[]");
    const std::string prefix = path.empty() ? "" : path + ".";
    if (const Json* any = node.find("additionalProperties")) search(file, *any, prefix + "NAME");
    for (const Json& property : members_of(node, "properties")) {
      // A list of one needs no brackets, so most places are found both with them and without.
      if (property.key == key_) places.insert(path.empty() ? "the top level" : without_brackets(path));
      search(file, property, prefix + property.key);
    }
  }

  const Json& schema(const std::string& file) {
    if (!schemas_.contains(file)) schemas_[file] = parse_json(text_in(embedded_file(file)), file);
    return schemas_[file];
  }

  std::set<std::string> places;

 private:
  static std::span<const Json> members_of(const Json& node, std::string_view word) {
    const Json* found = node.find(word);
    return found == nullptr ? std::span<const Json>() : found->items;
  }

  static std::string without_brackets(std::string path) {
    std::erase_if(path, [](char letter) { return letter == '[' || letter == ']'; });
    return path;
  }

  // A reference is "FILE#/definitions/NAME", with no FILE for the same schema.
  void follow(const std::string& file, const std::string& reference, const std::string& path) {
    if (contains(followed_, reference)) return;
    const std::string other = reference.starts_with('#') ? file : reference.substr(0, reference.find('#'));
    followed_.push_back(reference);
    for (const Json& definition : members_of(schema(other), "definitions")) {
      if (reference.ends_with("/" + definition.key)) search(other, definition, path);
    }
    followed_.pop_back();
  }

  std::string key_;
  std::map<std::string, Json> schemas_;
  std::vector<std::string> followed_;
};

}  // namespace

void refuse_key(const UnknownKey& fault, const std::string& schema) {
  constexpr std::size_t most_places = 4;  // A key that many objects take is better answered with this one's keys.
  const std::string file = schema + ".schema.json";
  KeySearch search(fault.key);
  search.search(file, search.schema(file), "");
  Diagnostic diagnostic = fault.diagnostic();
  if (!search.places.empty() && search.places.size() <= most_places) {
    const std::string near_name = diagnostic.hint.starts_with("did you mean") ? "; or " + diagnostic.hint : "";
    diagnostic.hint = fmt::format("\"{}\" belongs in {}{}", fault.key, fmt::join(search.places, " or "), near_name);
  }
  throw Failure(diagnostic);
}

}  // namespace spritepipe::build

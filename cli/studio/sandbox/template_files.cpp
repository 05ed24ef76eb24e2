#include "studio/sandbox/template_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "base/unicode.hpp"

namespace spritepipe::studio {
namespace {

// How far a path leads into one template.
struct Descent {
  std::size_t depth = 0;
  bool hides_lower = false;  // It met a list or a single value, which replaces what extended templates say.
};

Descent descend(const Json& from, const JsonPath& path) {
  Descent descent;
  const Json* value = &from;
  for (const std::string& key : path) {
    descent.hides_lower = descent.hides_lower || value->type != Json::Type::object;
    const bool is_list = value->type == Json::Type::array;
    if (is_list && std::stoul(key) >= value->items.size()) break;
    value = is_list ? &value->items[std::stoul(key)] : value->find(key);
    if (value == nullptr) break;
    ++descent.depth;
  }
  return descent;
}

std::pair<std::string, Descent> deepest_layer(const bake::templates::Cascade& cascade, const JsonPath& path) {
  std::pair<std::string, Descent> deepest{cascade.top().key(), {}};
  for (const Field& layer : cascade.fields()) {
    const Descent descent = descend(layer.json(), path);
    if (descent.depth > deepest.second.depth) deepest = {layer.key(), descent};
    if (descent.hides_lower) break;
  }
  return deepest;
}

}  // namespace

TemplateFiles::TemplateFiles(const Files& files, const Path& project) {
  read(files, project);
  const Field root(parse_json(texts_[project].content, text_of(project)), text_of(project));
  const Field key = root.at("templates");
  for (const Field& entry : key.one_or_many()) {
    if (entry.is(Json::Type::object)) {
      const bool is_listed = key.is(Json::Type::array);
      locations_.push_back(
          {project, is_listed ? JsonPath{"templates", std::to_string(locations_.size())} : JsonPath{"templates"}});
    } else {
      locations_.push_back({(project.parent_path() / path_of(entry.text())).lexically_normal(), {}});
      read(files, locations_.back().file);
    }
  }
}

void TemplateFiles::read(const Files& files, const Path& path) {
  const Bytes content = files.read(path);
  const bool is_marked = text_in(content).starts_with(utf8.byte_order_mark);
  texts_[path] = {std::string(is_marked ? utf8.byte_order_mark : ""), peeked_text(content)};
}

std::vector<Field> TemplateFiles::objects() const {
  return mapped(locations_, [&](const Location& location) {
    const std::string file = text_of(location.file);
    Field field(parse_json(texts_.at(location.file).content, file), file);
    for (const std::string& key : location.path)
      field = field.is(Json::Type::array) ? field.items().at(std::stoul(key)) : field.at(key);
    return field;
  });
}

bake::templates::Cascade TemplateFiles::cascade(const std::string& name) const {
  bake::templates::Catalogue catalogue(objects());
  return catalogue.cascade(Field(Json(name), "").among(catalogue.names(), "template"));
}

void TemplateFiles::apply(const TemplateEdit& edit) {
  const std::vector<Field> all = objects();
  const auto holder =
      std::ranges::find_if(all, [&](const Field& object) { return object.find(edit.template_name).has_value(); });
  if (holder == all.end())
    throw Failure({.cause = fmt::format("there is no template \"{}\" any more", edit.template_name)});
  const Location& location = locations_[holder - all.begin()];
  std::string& text = texts_.at(location.file).content;
  JsonPath path = location.path;
  path.push_back(edit.template_name);
  for (const std::string& key : edit.path) {
    const std::optional<Json> reached = value_at(text, path);
    if (reached && reached->type == Json::Type::string) splice(text, path, Json::object({{"clip", *reached}}));
    path.push_back(key);
  }
  splice(text, path, edit.value);
}

std::map<Path, Bytes> TemplateFiles::changes_from(const TemplateFiles& saved) const {
  std::map<Path, Bytes> changes;
  for (const auto& [path, text] : texts_) {
    const auto before = saved.texts_.find(path);
    if (before != saved.texts_.end() && before->second == text) continue;
    const std::string whole = text.mark + text.content;
    const ByteView bytes = bytes_of(whole);
    changes[path].assign(bytes.begin(), bytes.end());
  }
  return changes;
}

std::string owner_of(const bake::templates::Cascade& source, const JsonPath& path) {
  return deepest_layer(source, path).first;
}

bool states(const bake::templates::Cascade& source, const JsonPath& path) {
  return deepest_layer(source, path).second.depth == path.size();
}

}  // namespace spritepipe::studio

#include "bake/templates/templates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

// All templates of a project, before they are checked.
class Catalogue {
 public:
  explicit Catalogue(const std::vector<Field>& objects) {
    for (const Field& object : objects) add_members(object);
    extended_.resize(fields_.size());
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] bool is_extended(std::size_t index) const { return extended_[index]; }

  // The template over all that it extends; of those, a later one lies higher.
  Cascade cascade(std::size_t index) {
    std::vector<std::size_t> lowest_first;
    std::vector<std::size_t> path;
    collect(index, path, lowest_first);
    Cascade all;
    for (const std::size_t ancestor : lowest_first) all = Cascade(fields_[ancestor]).over(all);
    return all;
  }

 private:
  void add_members(const Field& object) {
    for (const Field& member : object.members()) {
      if (member.key() == "$schema") continue;
      if (const auto same = std::find(names_.begin(), names_.end(), member.key()); same != names_.end()) {
        const Origin& first = fields_[same - names_.begin()].origin();
        member.fail(fmt::format("there is already a template \"{}\", at {}:{}", member.key(), first.file, first.line));
      }
      names_.push_back(member.key());
      fields_.push_back(member);
    }
  }

  // Depth first, so that each template comes after all that it extends. `path` is the chain that led here.
  void collect(std::size_t index, std::vector<std::size_t>& path, std::vector<std::size_t>& order) {
    if (contains(order, index)) return;
    path.push_back(index);
    for (const Field& name : fields_[index].one_or_many("extends")) {
      const std::size_t parent = name.among(names_, "template");
      if (contains(path, parent)) {
        name.fail(fmt::format("the template \"{}\" ends up extending itself", name.text()));
      }
      extended_[parent] = true;
      collect(parent, path, order);
    }
    path.pop_back();
    order.push_back(index);
  }

  std::vector<std::string> names_;
  std::vector<Field> fields_;
  std::vector<bool> extended_;
};

baked::Range bake_dyes(const Context& context) {
  const Cascade dyes = context.source.object("dyes");
  std::vector<baked::Number> palettes;
  for (const std::string& ramp : dyes.keys()) palettes.push_back({context.art.palette(dyes.at(ramp), ramp)});
  if (const std::optional<Field> whole = context.source.find("palette"))
    palettes.push_back({context.art.palette(*whole, {})});
  if (palettes.size() > max_dyes) dyes.top().fail(fmt::format("a character can have {} dyes", max_dyes));
  return context.tables.add_all(palettes);
}

baked::Template bake_template(const Context& context, const std::string& name) {
  baked::Template result{.name = context.tables.text(name),
                         .body = static_cast<baked::Index>(context.art.body().index),
                         .parts = bake_parts(context, context.source),
                         .palettes = bake_dyes(context),
                         .root_slice = context.root_slice,
                         .buffer_time = context.source.time("buffer_time", 150),
                         .scene_blend = context.source.time("scene_blend", 500)};
  bake_actions(context);
  bake_controls(context, result);
  bake_locomotion(context, result);
  bake_poses(context, result);
  result.defence = bake_defence(context, result.movement.size);
  return result;
}

}  // namespace

void add_templates(const Field& key, const std::vector<Field>& objects, PackBuilder& builder,
                   Diagnostics& diagnostics) {
  Catalogue catalogue(objects);
  std::vector<Cascade> sources;
  for (std::size_t index = 0; index < catalogue.names().size(); ++index) {
    sources.push_back(catalogue.cascade(index));
    sources.back().allow({"extends", "body",    "wears",    "dyes",       "palette",   "player",      "clips",
                          "masks",   "slices",  "inputs",   "states",     "sequences", "bindings",    "buffer_time",
                          "actions", "hit",     "sets",     "movement",   "defence",   "forgiveness", "limbs",
                          "look_at", "ragdoll", "matching", "scene_blend"});
  }
  const Result<Pack> pack = Pack::adopt(builder.write(), {.verify_checksum = false});
  if (!pack) key.fail(pack.error().message());
  ActionTables tables(builder);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    // One without a body is only there to be extended.
    if (!sources[index].find("body") && catalogue.is_extended(index)) continue;
    tables.add(bake_template(Context(*pack, sources[index], tables, diagnostics), catalogue.names()[index]));
  }
  tables.finish();
}

}  // namespace spritepipe::bake::templates

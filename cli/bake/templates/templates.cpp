#include "bake/templates/templates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bake/templates/actions.hpp"
#include "bake/templates/controls.hpp"
#include "bake/templates/defence.hpp"
#include "bake/templates/locomotion.hpp"
#include "bake/templates/poses.hpp"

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
  Layers layers(std::size_t index) {
    std::vector<std::size_t> lowest_first;
    std::vector<std::size_t> path;
    collect(index, path, lowest_first);
    Layers all;
    for (const std::size_t place : lowest_first) all = Layers(fields_[place]).over(all);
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

  void collect(std::size_t index, std::vector<std::size_t>& path, std::vector<std::size_t>& order) {
    if (std::find(order.begin(), order.end(), index) != order.end()) return;
    path.push_back(index);
    for (const Field& name : fields_[index].one_or_many("extends")) {
      const std::size_t parent = name.among(names_, "template");
      if (std::find(path.begin(), path.end(), parent) != path.end()) {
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

baked::Range bake_dyes(const Workbench& bench) {
  const Layers dyes = bench.source.object("dyes");
  std::vector<baked::Number> palettes;
  for (const std::string& ramp : dyes.keys()) palettes.push_back({bench.art.palette(dyes.at(ramp), ramp)});
  if (const std::optional<Field> whole = bench.source.find("palette"))
    palettes.push_back({bench.art.palette(*whole, {})});
  if (palettes.size() > max_dyes) dyes.top().fail(fmt::format("a character can have {} dyes", max_dyes));
  return bench.output.add_all(palettes);
}

baked::Template bake_template(const Workbench& bench, const std::string& name) {
  baked::Template kind{.name = bench.output.text(name),
                       .body = static_cast<baked::Index>(bench.art.body().index),
                       .parts = bake_parts(bench, bench.source),
                       .palettes = bake_dyes(bench),
                       .root_slice = bench.root_slice,
                       .buffer_time = bench.source.time("buffer_time", 150),
                       .scene_blend = bench.source.time("scene_blend", 500)};
  bake_actions(bench);
  bake_controls(bench, kind);
  bake_locomotion(bench, kind);
  bake_poses(bench, kind);
  kind.defence = bake_defence(bench, kind.movement.size);
  return kind;
}

}  // namespace

void add_templates(const Field& key, const std::vector<Field>& objects, PackBuilder& builder,
                   Diagnostics& diagnostics) {
  Catalogue catalogue(objects);
  std::vector<Layers> sources;
  for (std::size_t index = 0; index < catalogue.names().size(); ++index) {
    sources.push_back(catalogue.layers(index));
    sources.back().allow({"extends", "body",    "wears",    "dyes",       "palette",   "player",      "clips",
                          "masks",   "slices",  "inputs",   "states",     "sequences", "bindings",    "buffer_time",
                          "actions", "hit",     "sets",     "movement",   "defence",   "forgiveness", "limbs",
                          "look_at", "ragdoll", "matching", "scene_blend"});
  }
  const Result<Pack> pack = Pack::adopt(builder.write(), {.verify_checksum = false});
  if (!pack) key.fail(pack.error().message());
  Output output(builder);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    // One without a body is only there to be extended.
    if (!sources[index].find("body") && catalogue.is_extended(index)) continue;
    output.add(bake_template(Workbench(*pack, sources[index], output, diagnostics), catalogue.names()[index]));
  }
  output.finish();
}

}  // namespace spritepipe::bake::templates

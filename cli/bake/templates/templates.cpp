#include "bake/templates/templates.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/templates/catalogue.hpp"
#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

baked::Range bake_dyes(const Context& context) {
  const Cascade dyes = context.source.object("dyes");
  std::vector<baked::Number> palettes;
  for (const std::string& ramp : dyes.keys()) palettes.push_back({context.art.palette(dyes.at(ramp), ramp)});
  if (const std::optional<Field> whole = context.source.find("palette"))
    palettes.push_back({context.art.palette(*whole, {})});
  if (palettes.size() > max_dyes) dyes.top().fail(fmt::format("a character can have {} dyes", max_dyes));
  return context.tables.add_all(palettes);
}

baked::Index first_jump(const Context& context) {
  for (std::size_t number = 0; number < context.actions.size(); ++number) {
    const baked::Index action = context.first_action + static_cast<baked::Index>(number);
    if (context.type_of(action) == baked::Type::jump) return action;
  }
  return baked::none;
}

// A fighter with no reaction or death stands still as it is hit and after it has died, which looks like a fault of the
// library. That matters only if some template has a hit. Naming either as null says that it is meant.
void warn_of_unshown_hits(const Context& context, const std::string& name) {
  const auto is_named = [&](std::string_view key) {
    return std::ranges::any_of(context.source.fields(), [&](const Field& layer) {
      const std::optional<Field> defence = layer.find("defence");
      return defence && defence->is(Json::Type::object) && defence->find(key);
    });
  };
  const bool reacts = is_named("reaction");
  const bool dies = is_named("death") || context.source.find("ragdoll");
  if (reacts && dies) return;
  const std::string_view lacks = reacts ? "death" : dies ? "reaction" : "reaction or death";
  // A notice, so that a project which passed --strict before this was checked still does.
  context.diagnostics.notify(context.source.top().origin().says(
      fmt::format("the fighter \"{}\" can be hit, but has no {} to show", name, lacks),
      "name the actions under \"defence\": {\"reaction\": ..., \"death\": ...}, or give null to do without"));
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
  baked::TemplateExtension extension{.scene_speed = context.source.length("scene_speed", 0),
                                     .scene_jump = first_jump(context),
                                     .ai = bake_ai(context)};
  if (extension.scene_speed == 0) extension.scene_jump = baked::none;
  bake_locomotion(context, result, extension);
  bake_poses(context, result, extension);
  result.defence = bake_defence(context, result.movement.size);
  context.tables.extend(context.tables.all<baked::Template>().size(), extension);
  return result;
}

}  // namespace

void add_templates(const Field& key, const std::vector<Field>& objects, PackBuilder& builder,
                   Diagnostics& diagnostics) {
  Catalogue catalogue(objects);
  std::vector<Cascade> sources;
  for (std::size_t index = 0; index < catalogue.names().size(); ++index) {
    sources.push_back(catalogue.cascade(index));
    sources.back().allow({"extends", "body",    "wears",    "dyes",        "palette",     "player",      "clips",
                          "masks",   "slices",  "inputs",   "states",      "sequences",   "bindings",    "buffer_time",
                          "actions", "hit",     "sets",     "movement",    "defence",     "forgiveness", "limbs",
                          "look_at", "ragdoll", "matching", "scene_blend", "scene_speed", "ai"});
  }
  const Result<Pack> pack = Pack::adopt(builder.write(), {.verify_checksum = false});
  if (!pack) key.fail(pack.error().message());
  ActionTables tables(builder);
  std::vector<std::pair<std::string, Context>> baked_ones;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    // One without a body is only there to be extended.
    if (!sources[index].find("body") && catalogue.is_extended(index)) continue;
    const std::string& name = catalogue.names()[index];
    baked_ones.emplace_back(name, Context(*pack, sources[index], tables, diagnostics));
    tables.add(bake_template(baked_ones.back().second, name));
  }
  if (!tables.all<baked::Hit>().empty()) {
    for (const auto& [name, context] : baked_ones) warn_of_unshown_hits(context, name);
  }
  tables.finish();
}

}  // namespace spritepipe::bake::templates

#include "bake/project/bake_project.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

#include "bake/project/bodies.hpp"
#include "bake/project/ramps.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

void check_clip_rules(const model::Project& project, const IndexedSprites& sprites) {
  model::Patterns patterns;
  for (const model::Markup& markup : project.markups) {
    for (const model::ClipRule& rule : markup.clips) patterns.push_back(rule.name);
  }
  if (patterns.empty()) return;
  std::vector<std::string> names;
  for (const auto& indexed : sprites) {
    for (const model::Clip& clip : indexed->sprite.clips) names.push_back(clip.name);
  }
  static_cast<void>(model::select_names(patterns, names, "clip"));
}

// The sprites that may be wearables of a group: those that it asks for, but never another group's body.
std::vector<std::size_t> wardrobe_candidates(const BodyGroup& group, const std::vector<BodyGroup>& groups,
                                             const IndexedSprites& sprites) {
  std::vector<std::size_t> candidates(sprites.size());
  std::iota(candidates.begin(), candidates.end(), std::size_t{0});
  if (group.wardrobe) candidates = model::select_names(*group.wardrobe, sprite_names(sprites), "sprite");
  for (const BodyGroup& other : groups) {
    for (const BodyArt& art : other.bodies) {
      for (const std::uint32_t id : art.sprites) std::erase(candidates, id);
    }
  }
  return candidates;
}

void add_part(PackBuilder& builder, const Rig& rig, const BoundPart& part) {
  std::vector<record::PartLayer> layers;
  for (const BoundLayer& part_layer : part.layers) {
    layers.push_back({builder.all<record::Sprite>()[part_layer.sprite].layers.first + part_layer.layer.layer,
                      part_layer.layer.place, builder.add_shared(part_layer.frames).first});
  }
  builder.add(record::Part{builder.intern(part.art.name), rig.first_body, part.art.place, builder.add_all(layers)});
}

void add_default_parts(PackBuilder& builder, const BodyGroup& group, const Wardrobe& wardrobe) {
  const std::size_t first_part = builder.count<record::Part>() - wardrobe.parts.size();
  const std::vector<std::string> names = mapped(wardrobe.parts, [](const BoundPart& part) { return part.art.name; });
  std::uint32_t body = group.rig.first_body;
  for (const BodyArt& art : group.bodies) {
    std::map<std::uint32_t, std::size_t> worn;  // The part in each place.
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (wardrobe.parts[i].art.owner == art.body.name.text) worn[wardrobe.parts[i].art.place] = i;
    }
    for (const Name& name : art.body.wears) {
      const std::size_t part = model::position_of(name, names, "part");
      worn[wardrobe.parts[part].art.place] = part;
    }
    std::vector<record::PartRef> parts;

    for (const auto& entry : worn) parts.push_back({static_cast<std::uint32_t>(first_part + entry.second)});
    builder.all<record::Body>()[body++].default_parts = builder.add_all(parts);
  }
}

// All parts' names, by id.
std::vector<std::string> checked_part_names(const std::vector<Wardrobe>& wardrobes, const IndexedSprites& sprites) {
  std::vector<std::string> names;
  std::map<std::string, const Rig*> claimed;
  for (const Wardrobe& wardrobe : wardrobes) {
    for (const BoundPart& part : wardrobe.parts) {
      const std::string& file = sprites[part.art.files.front().sprite]->sprite.file;
      const auto [other, added] = claimed.try_emplace(part.art.name, &wardrobe.rig);
      if (!added) {
        throw Failure({.file = file,
                       .cause = fmt::format(R"("{}" would be a part of both "{}" and "{}")", part.art.name,
                                            other->second->bodies.front(), wardrobe.rig.bodies.front()),
                       .hint = R"(make one body "like" the other, or give each its own "wardrobe")"});
      }
      names.push_back(part.art.name);
      if (names.size() <= record::max_parts) continue;
      throw Failure({.file = file, .cause = fmt::format("a pack holds at most {} parts", record::max_parts)});
    }
  }
  return names;
}

void check_part_rules(const model::Project& project, const std::vector<Wardrobe>& wardrobes,
                      const std::vector<std::string>& parts) {
  std::vector<std::string> slots;
  for (const Wardrobe& wardrobe : wardrobes) append(slots, wardrobe.rig.slots);
  for (const model::PartRule& rule : project.part_rules) {
    if (rule.slot) static_cast<void>(model::position_of(*rule.slot, slots, "slot"));
    static_cast<void>(model::select_names({rule.pattern}, parts, "part"));
  }
}

void add_set(PackBuilder& builder, const model::PartSet& set, const std::vector<std::string>& names) {
  std::vector<record::PartRef> parts;
  for (const std::size_t id : model::select_names(set.parts, names, "part")) {
    const record::Part& part = builder.all<record::Part>()[id];
    for (const record::PartRef earlier : parts) {
      const record::Part& other = builder.all<record::Part>()[earlier.part];
      if (other.body == part.body && other.place != part.place) continue;
      throw Failure(set.name.origin.says(fmt::format(R"("{}" and "{}" cannot be worn together: they are for {})",
                                                     names[earlier.part], names[id],
                                                     other.body == part.body ? "one slot" : "different bodies")));
    }
    parts.push_back({static_cast<std::uint32_t>(id)});
  }
  builder.add(record::Set{builder.intern(set.name.text), builder.add_all(parts)});
}

}  // namespace

BakedProject bake_project(PackBuilder& builder, const model::Project& project, const IndexedSprites& sprites,
                          const BasePack* base, Diagnostics& diagnostics) {
  check_clip_rules(project, sprites);
  std::vector<BodyGroup> groups =
      base == nullptr ? find_groups(project, sprites) : shipped_groups(project, rigs_of_pack(base->pack, base->file));
  BakedProject baked{.files = mapped(sprites, [](const auto& indexed) { return indexed->sprite.file; })};
  for (BodyGroup& group : groups) {
    const std::vector<std::size_t> candidates = wardrobe_candidates(group, groups, sprites);
    std::vector<PartArt> found = find_parts(group.rig, group.bodies, candidates, project.part_rules, sprites);
    if (found.empty() && group.bodies.empty()) continue;
    add_bodies(builder, group, sprites);
    Wardrobe& wardrobe = baked.wardrobes.emplace_back(Wardrobe{group.rig});
    for (PartArt& art : found) {
      wardrobe.parts.push_back(bind_part(std::move(art), group.rig, project.part_rules, sprites, baked.mismatches));
      add_part(builder, group.rig, wardrobe.parts.back());
    }
    add_default_parts(builder, group, wardrobe);
  }
  const std::vector<std::string> parts = checked_part_names(baked.wardrobes, sprites);
  check_part_rules(project, baked.wardrobes, parts);
  for (const model::PartSet& set : project.sets) add_set(builder, set, parts);
  add_project_palettes(builder, project, sprites, base == nullptr ? nullptr : &base->pack, diagnostics);
  return baked;
}

}  // namespace spritepipe::bake

#include "bake/project/bake_project.hpp"

#include <fmt/core.h>

#include <map>
#include <numeric>

#include "bake/project/bodies.hpp"
#include "bake/project/ramps.hpp"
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

// The sprites that may be wearables of a family: those that it asks for, but never another family's body.
std::vector<std::size_t> wardrobe_candidates(const BodyFamily& family, const std::vector<BodyFamily>& families,
                                             const IndexedSprites& sprites) {
  std::vector<std::size_t> candidates(sprites.size());
  std::iota(candidates.begin(), candidates.end(), std::size_t{0});
  if (family.wardrobe) candidates = model::select_names(*family.wardrobe, sprite_names(sprites), "sprite");
  for (const BodyFamily& other : families) {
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
  builder.add(record::Part{builder.intern(part.plan.name), rig.first_body, part.plan.place, builder.add_all(layers)});
}

std::vector<std::string> part_names(const Wardrobe& wardrobe) {
  std::vector<std::string> names;
  names.reserve(wardrobe.parts.size());
  for (const BoundPart& part : wardrobe.parts) names.push_back(part.plan.name);
  return names;
}

void add_default_parts(PackBuilder& builder, const BodyFamily& family, const Wardrobe& wardrobe) {
  const std::size_t first_part = builder.count<record::Part>() - wardrobe.parts.size();
  const std::vector<std::string> names = part_names(wardrobe);
  std::uint32_t body = family.rig.first_body;
  for (const BodyArt& art : family.bodies) {
    std::map<std::uint32_t, std::size_t> worn;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (wardrobe.parts[i].plan.owner == art.body.name.text) worn[wardrobe.parts[i].plan.place] = i;
    }
    for (const Name& name : art.body.wears) {
      const std::size_t part = model::position_of(name, names, "part");
      worn[wardrobe.parts[part].plan.place] = part;
    }
    std::vector<record::PartRef> parts;
    parts.reserve(worn.size());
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
      const std::string& file = sprites[part.plan.files.front().sprite]->sprite.file;
      const auto [other, added] = claimed.try_emplace(part.plan.name, &wardrobe.rig);
      if (!added) {
        throw Failure({.file = file,
                       .cause = fmt::format(R"("{}" would be a part of both "{}" and "{}")", part.plan.name,
                                            other->second->bodies.front(), wardrobe.rig.bodies.front()),
                       .hint = R"(make one body "like" the other, or give each its own "wardrobe")"});
      }
      names.push_back(part.plan.name);
      if (names.size() <= record::max_parts) continue;
      throw Failure({.file = file, .cause = fmt::format("a pack holds at most {} parts", record::max_parts)});
    }
  }
  return names;
}

void check_part_rules(const model::Project& project, const std::vector<Wardrobe>& wardrobes,
                      const std::vector<std::string>& parts) {
  std::vector<std::string> slots;
  for (const Wardrobe& wardrobe : wardrobes)
    slots.insert(slots.end(), wardrobe.rig.slots.begin(), wardrobe.rig.slots.end());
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
  std::vector<BodyFamily> families = base == nullptr ? find_families(project, sprites)
                                                     : shipped_families(project, rigs_of_pack(base->pack, base->file));
  BakedProject baked;
  for (const auto& indexed : sprites) baked.files.push_back(indexed->sprite.file);
  for (BodyFamily& family : families) {
    std::vector<const BodyArt*> bodies;
    for (const BodyArt& art : family.bodies) bodies.push_back(&art);
    std::vector<PartPlan> plans =
        plan_parts(family.rig, bodies, wardrobe_candidates(family, families, sprites), project.part_rules, sprites);
    if (plans.empty() && bodies.empty()) continue;
    add_bodies(builder, family, sprites);
    Wardrobe& wardrobe = baked.wardrobes.emplace_back(Wardrobe{family.rig});
    for (PartPlan& plan : plans) {
      wardrobe.parts.push_back(bind_part(std::move(plan), family.rig, project.part_rules, sprites, baked.mismatches));
      add_part(builder, family.rig, wardrobe.parts.back());
    }
    add_default_parts(builder, family, wardrobe);
  }
  const std::vector<std::string> parts = checked_part_names(baked.wardrobes, sprites);
  check_part_rules(project, baked.wardrobes, parts);
  for (const model::PartSet& set : project.sets) add_set(builder, set, parts);
  add_project_palettes(builder, project, sprites, base == nullptr ? nullptr : &base->pack, diagnostics);
  return baked;
}

}  // namespace spritepipe::bake

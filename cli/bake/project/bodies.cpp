#include "bake/project/bodies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "bake/project/slot_order.hpp"
#include "bake/project/wardrobe.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::bake {
namespace {

std::vector<std::string> slots_of_body(const BodyArt& art, const IndexedSprites& sprites) {
  std::vector<std::string> slots =
      art.body.slots.empty() ? slots_from_layers(art, sprites) : std::vector<std::string>{};
  for (const Name& slot : art.body.slots) {
    if (contains(slots, slot.text)) {
      throw Failure(slot.origin.says(fmt::format("the slot \"{}\" is listed twice", slot.text)));
    }
    slots.push_back(slot.text);
  }
  if (slots.size() > max_slots) {
    throw Failure(
        art.body.name.origin.says(fmt::format("the body has {} slots, and {} is the most", slots.size(), max_slots),
                                  "layers that are named for no slot go to a slot named \"body\""));
  }
  return slots;
}

void add_rig_clips(Rig& rig, const BodyArt& art, const IndexedSprites& sprites) {
  std::map<std::size_t, int> uses;
  for (const Animation& animation : art.animations) {
    std::set<std::pair<std::size_t, bool>> ways;
    for (const FacedView& view : animation.views) ways.emplace(view.clip, view.mirrored);
    for (const auto& way : ways) ++uses[way.first];
  }
  for (const auto& [number, count] : uses) {
    const BodyClip& clip = art.clips[number];
    const model::Sprite& sprite = sprites[clip.sprite]->sprite;
    auto known = std::ranges::find(rig.clips, clip.name, &RigClip::name);
    if (known == rig.clips.end()) {
      const int file_frames = art.sprites.size() == 1 ? sprite.frame_count() : 0;
      known = rig.clips.insert(known, {clip.name, clip.frame_count, 0, sprite.file, clip.from, file_frames});
    }
    known->uses += count;
    if (known->frame_count == clip.frame_count) continue;
    throw Failure({.file = sprite.file,
                   .cause = fmt::format("\"{}\" has {} frames here, but {} in {}", clip.name, clip.frame_count,
                                        known->frame_count, known->file),
                   .hint = "bodies that are like one another share wearables, so their clips must be as long"});
  }
}

void join_group(BodyGroup& group, const model::Body& body, const model::Project& project,
                const IndexedSprites& sprites) {
  BodyArt art = find_body_art(body, group.bodies.empty() ? nullptr : &group.bodies.front(), project, sprites);
  if (group.bodies.empty()) group.rig.slots = slots_of_body(art, sprites);
  for (const model::OrderRule& rule : body.order) check_order_rule(rule, group.rig, art);
  add_rig_clips(group.rig, art, sprites);
  group.rig.bodies.push_back(body.name.text);
  group.bodies.push_back(std::move(art));
}

std::uint32_t add_frame_orders(PackBuilder& builder, const std::vector<record::SlotOrder>& orders, const BodyArt& art) {
  std::vector<record::FrameOrder> frames;
  for (const record::SlotOrder& order : orders) {
    const std::uint32_t number = builder.add_shared(std::vector{order}).first;
    if (number > std::numeric_limits<std::uint16_t>::max()) {
      throw Failure(art.body.name.origin.says("there are more than 65536 different orders of slots"));
    }
    frames.push_back({static_cast<std::uint16_t>(number)});
  }
  return builder.add_shared(frames).first;
}

record::Range add_views(PackBuilder& builder, const Rig& rig, const BodyArt& art, const IndexedSprites& sprites) {
  std::vector<record::View> views;
  for (const Animation& animation : art.animations) {
    for (std::size_t facing = 0; facing < record::facings; ++facing) {
      const FacedView& view = animation.views[facing];
      const BodyClip& clip = art.clips[view.clip];
      const auto orders = slot_orders(rig, art, animation, static_cast<Facing>(facing), sprites);
      views.push_back({builder.name_id<record::AnimationName>(animation.name),
                       builder.all<record::Sprite>()[clip.sprite].clips.first + clip.number, view.mirrored ? 1U : 0U,
                       rig.find_clip(clip.name)->first_pose, add_frame_orders(builder, orders, art)});
    }
  }
  std::ranges::stable_sort(views, {}, &record::View::animation);
  return builder.add_all(views);
}

// A body's own choice must exist; one that it takes from the body that it is like counts where it does.
std::string chosen_name(const std::optional<Name>& own, const std::optional<Name>& taken,
                        const std::vector<std::string>& names, std::string_view what) {
  if (own) return names[model::position_of(*own, names, what)];
  return taken && contains(names, taken->text) ? taken->text : "";
}

std::uint32_t anchor_of(PackBuilder& builder, const BodyArt& art, const BodyArt& first, const IndexedSprites& sprites) {
  std::vector<std::string> slices;
  for (const std::uint32_t id : art.sprites) {
    append(slices, mapped(sprites[id]->sprite.slices, &model::Slice::name));
  }
  const std::string anchor = chosen_name(art.body.anchor, first.body.anchor, slices, "slice");
  return anchor.empty() ? record::none : builder.name_id<record::SliceName>(anchor);
}

std::uint32_t first_animation_of(PackBuilder& builder, const BodyArt& art, const BodyArt& first) {
  const std::vector<std::string> names = mapped(art.animations, &Animation::name);
  const std::string chosen = chosen_name(art.body.start, first.body.start.value_or(Name{"idle"}), names, "animation");
  return builder.name_id<record::AnimationName>(chosen.empty() ? names.front() : chosen);
}

}  // namespace

std::vector<BodyGroup> find_groups(const model::Project& project, const IndexedSprites& sprites) {
  std::vector<BodyGroup> groups;
  std::vector<std::string> firsts;
  for (const model::Body& body : project.bodies) {
    if (body.like) continue;
    join_group(groups.emplace_back(BodyGroup{.wardrobe = body.wardrobe}), body, project, sprites);
    firsts.push_back(body.name.text);
  }
  for (const model::Body& body : project.bodies) {
    if (!body.like) continue;
    join_group(groups[model::position_of(*body.like, firsts, "body with slots of its own")], body, project, sprites);
  }
  for (BodyGroup& group : groups) finish_rig(group.rig);
  return groups;
}

std::vector<BodyGroup> shipped_groups(const model::Project& project, const std::vector<Rig>& base) {
  std::vector<BodyGroup> groups;
  std::vector<std::string> names;
  std::vector<const Rig*> rigs;
  for (const Rig& rig : base) {
    if (project.bodies.empty()) groups.push_back({rig});
    append(names, rig.bodies);
    rigs.resize(names.size(), &rig);
  }
  for (const model::Body& body : project.bodies) {
    groups.push_back({*rigs[model::position_of(body.name, names, "body")], {}, body.wardrobe});
    groups.back().rig.bodies = {body.name.text};
  }
  return groups;
}

void add_bodies(PackBuilder& builder, BodyGroup& group, const IndexedSprites& sprites) {
  Rig& rig = group.rig;
  rig.first_body = builder.count<record::Body>();
  std::vector<record::SlotRef> slots;
  for (const std::string& slot : rig.slots) slots.push_back({SlotId{builder.name_id<record::SlotName>(slot)}});
  record::Body body{builder.intern(rig.bodies.front()), rig.pose_count, rig.signature, builder.add_shared(slots)};
  if (group.bodies.empty()) builder.add(body);
  for (const BodyArt& art : group.bodies) {
    body.name = builder.intern(art.body.name.text);
    body.views = add_views(builder, rig, art, sprites);
    body.default_animation = first_animation_of(builder, art, group.bodies.front());
    body.anchor = anchor_of(builder, art, group.bodies.front(), sprites);
    builder.add(body);
  }
}

}  // namespace spritepipe::bake

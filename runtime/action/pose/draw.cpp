#include "action/data/figure.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action {
namespace {

void offset_slots(detail::SlotPoses& poses, SlotMask slots, Point offset) {
  if (offset == Point{}) return;
  for (std::uint32_t slot = 0; slot < max_slots; ++slot) {
    if ((slots >> slot & 1) != 0)
      poses[slot].offset = {poses[slot].offset.x + offset.x, poses[slot].offset.y + offset.y};
  }
}

}  // namespace

std::array<SlotPose, max_slots> slot_poses(const Templates& templates, const Fighter& fighter) noexcept {
  const detail::Tables& tables = detail::Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  detail::SlotPoses poses{};
  if (kind == nullptr) return poses;
  const detail::Subject subject{tables, *kind, fighter};
  if (fighter.state.pose.ragdoll_count > 0) {
    detail::pose_ragdoll(subject, poses);
    return poses;
  }
  const SlotPose look = detail::look_pose(subject);
  for (std::uint32_t slot = 0; slot < max_slots; ++slot) {
    if ((kind->slots >> slot & 1) != 0) poses[slot] = look;
  }
  const Point drift = detail::root_drift(subject, fighter.character);
  offset_slots(poses, fighter.character.channels[detail::action_channel].slots, {-drift.x, -drift.y});
  offset_slots(poses, all_slots, detail::shake_offset(subject));
  const auto* offset = fighter.state.pose.limbs.data();
  for (const baked::Limb& limb : tables.rows<baked::Limb>(kind->limbs)) {
    offset_slots(poses, limb.slots, {(*offset)[0], (*offset)[1]});
    ++offset;
  }
  return poses;
}

Status draw(DrawList& list, const Templates& templates, const Fighter& fighter, Placement placement) noexcept {
  const Vec3 position = detail::bounded(fighter.body.position);
  const Point place = on_screen(position);
  placement.x += static_cast<float>(place.x * placement.scale);
  placement.y += static_cast<float>(place.y * placement.scale);
  placement.depth += static_cast<float>(position.y) / pixel;
  return list.add(fighter.character, placement, slot_poses(templates, fighter));
}

}  // namespace spritepipe::action

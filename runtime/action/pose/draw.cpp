#include "action/data/art.hpp"
#include "action/pose/pose.hpp"

namespace spritepipe::action {

void detail::offset_slots(SlotPoses& poses, SlotMask slots, Point offset) {
  if (offset == Point{}) return;
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if ((slots >> place & 1) != 0)
      poses[place].offset = {poses[place].offset.x + offset.x, poses[place].offset.y + offset.y};
  }
}

std::array<SlotPose, max_slots> slot_poses(const Templates& templates, const Fighter& fighter) noexcept {
  const detail::Tables& tables = detail::Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  detail::SlotPoses poses{};
  if (kind == nullptr) return poses;
  const detail::ConstActor actor{tables, *kind, fighter};
  if (fighter.state.pose.ragdoll_count > 0) {
    detail::pose_ragdoll(actor, poses);
    return poses;
  }
  const SlotPose look = detail::look_pose(actor);
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if ((kind->slots >> place & 1) != 0) poses[place] = look;
  }
  detail::pose_limbs(actor, poses);
  const Point drift = detail::root_drift(actor, fighter.character);
  detail::offset_slots(poses, fighter.character.channels[detail::action_channel].slots, {-drift.x, -drift.y});
  detail::offset_slots(poses, all_slots, detail::shake_offset(actor));
  return poses;
}

Status draw(DrawList& list, const Templates& templates, const Fighter& fighter, Placement placement) noexcept {
  const Vec3 position = detail::bounded(fighter.body.position);
  const Point screen = on_screen(position);
  const bool snap = placement.transform.snap;
  const float x = snap ? static_cast<float>(screen.x) : static_cast<float>(position.x) / pixel;
  const float y = snap ? static_cast<float>(screen.y) : static_cast<float>(position.y - position.h) / pixel;
  placement.x += x * static_cast<float>(placement.scale);
  placement.y += y * static_cast<float>(placement.scale);
  placement.depth += static_cast<float>(position.y) / pixel;
  return list.add(fighter.character, placement, slot_poses(templates, fighter));
}

}  // namespace spritepipe::action

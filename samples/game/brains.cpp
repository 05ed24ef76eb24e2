#include "brains.hpp"

#include <cstdlib>

namespace demo {

using namespace sp::action;

namespace {

const Fighter* nearest_foe(const World& world, const Fighter& self, Fixed range) {
  const Fighter* nearest = nullptr;
  for (const Fighter& other : world.fighters) {
    const Vec3 gap = other.body.position - self.body.position;
    if (other.team == self.team || other.health <= 0 || std::abs(gap.h) > 24 * pixel || std::abs(gap.x) > range)
      continue;
    nearest = &other;
    range = std::abs(gap.x);
  }
  return nearest;
}

}  // namespace

Intent player_intent(const Templates& templates, const Controls& controls) {
  const auto axis = [&](Button less, Button more) {
    return (controls.held[more] ? 1.0F : 0.0F) - (controls.held[less] ? 1.0F : 0.0F);
  };
  Intent intent{.move = stick(controls.stick_x + axis(left, right), controls.stick_y + axis(up, down))};
  for (std::size_t button = 0; button < button_names.size(); ++button) {
    if (controls.held[button]) intent.held |= templates.input(button_names[button]);
  }
  return intent;
}

Intent computer_intent(const Templates& templates, const World& world, const Fighter& self) {
  const bool shoots = activity(templates, self).template_name == "archer";
  const Fighter* foe = nearest_foe(world, self, (shoots ? 130 : 100) * pixel);
  if (foe == nullptr && self.team != world.hero().team) return {};

  const Vec3 goal = (foe != nullptr ? *foe : world.hero()).body.position;
  const Fixed gap = goal.x - self.body.position.x;
  const Fixed close_enough = (foe == nullptr ? 48 : shoots ? 130 : 26) * pixel;
  Intent intent{.target = goal, .focus = foe != nullptr ? Focus::lock : Focus::none};
  if (std::abs(gap) > close_enough) {
    intent.move = towards(self.body.position, goal);
    if (self.body.velocity.x == 0 && world.tick % 40 == 0) intent.pressed = templates.input("jump");
  } else if (foe != nullptr && (world.tick + 23 * self.id) % 70 == 0) {
    intent.pressed = templates.input("attack");
  }
  return intent;
}

}  // namespace demo

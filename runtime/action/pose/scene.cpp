#include "action/pose/scene.hpp"

#include "action/data/figure.hpp"
#include "action/mover/gait.hpp"
#include "action/mover/mover.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action {
namespace {

using detail::Scene;
using detail::SceneState;
using detail::unit;

std::int32_t scene_progress(const SceneState& scene) { return detail::eased(scene.glide.time, scene.glide.length); }

std::int32_t camera_weight(const SceneState& scene) {
  if (scene.stage == Scene::none) return 0;
  const std::int32_t goal = scene.stage == Scene::leaving ? 0 : unit;
  return scene.first_weight + detail::scaled(goal - scene.first_weight, scene_progress(scene), unit);
}

// The scene's own camera moves only when one scene follows another.
Vec3 camera_mark(const SceneState& scene) {
  return detail::between(scene.first_camera, scene.camera, scene_progress(scene), unit);
}

void leave_scene(Fighter& fighter) {
  SceneState& scene = fighter.state.scene;
  scene.first_weight = camera_weight(scene);
  scene.first_camera = scene.camera = camera_mark(scene);
  scene.stage = Scene::leaving;
  scene.glide.time = 0;
  detail::clear_action(fighter);
}

void walk_to_mark(const detail::Actor& actor, std::int32_t delta) {
  SceneState& scene = actor.self.state.scene;
  Body& body = actor.self.body;
  scene.glide.time = std::min(scene.glide.time + delta, scene.glide.length);
  const Vec3 place = detail::between(scene.glide.from, scene.glide.to, scene_progress(scene), unit);
  body.velocity = detail::scaled(detail::level(place - body.position), detail::second, delta);
  body.position = place;
  actor.turn_to(body.velocity);
  if (scene.glide.time < scene.glide.length) return;
  scene.stage = Scene::playing;
  body.velocity = {};
  actor.self.state.mover.gait = 0;
  face(actor.pack(), actor.self.character, scene.facing);
  if (scene.animation == baked::none) return;
  play(actor.pack(), actor.self.character, detail::id_of<AnimationId>(scene.animation),
       {Loop::once, normal_speed, true, detail::action_channel, all_slots, false});
}

// The fighter goes along with the clip's root, so that it does not jump back at the end.
void play_scripted_clip(const detail::Actor& actor, std::int32_t delta) {
  const Character& character = actor.self.character;
  detail::advance_channel(actor, detail::action_channel, delta);
  const Point drift = detail::root_drift(actor, character);
  const Vec3 way = actor.view == View::side ? pixels(drift.x, 0, -drift.y) : pixels(drift.x, drift.y, 0);
  actor.self.body.position = actor.self.state.scene.glide.to + way;
  if (character.channels[detail::action_channel].playhead.ended) leave_scene(actor.self);
}

}  // namespace

void detail::play_scene(const Actor& actor, std::int32_t delta) {
  const SceneState& scene = actor.self.state.scene;
  if (scene.stage == Scene::entering) {
    walk_to_mark(actor, delta);
  } else if (scene.animation != baked::none) {
    play_scripted_clip(actor, delta);
  }
  show_gait(actor, delta, false);
  advance_channel(actor, base_channel, delta, !actor.covered());
}

std::int32_t detail::return_control(Fighter& fighter, std::int32_t delta) {
  SceneState& scene = fighter.state.scene;
  if (scene.stage != Scene::leaving) return unit;
  scene.glide.time = std::min(scene.glide.time + delta, scene.glide.length);
  const std::int32_t authority = scene_progress(scene);
  if (authority == unit) scene = {};
  return authority;
}

Status begin_scene(const Templates& templates, Fighter& fighter, const Mark& mark) noexcept {
  const baked::Template* kind = detail::Tables::of(templates).template_of(fighter);
  if (kind == nullptr) return Status::stale_handle;
  if (fighter.state.combat.dead || mark.facing > Facing::up_right) return Status::invalid_argument;
  const AnimationId animation = templates.pack().find(mark.animation);
  if (!animation && !mark.animation.empty()) return spritepipe::detail::not_found(mark.animation);
  if (animation && !clip_of(templates.pack(), fighter.character.body, animation, mark.facing).clip) {
    return Status::wrong_body;
  }
  const SceneState last = fighter.state.scene;
  const Vec3 camera = detail::bounded(mark.camera);
  fighter.state.scene = {
      .stage = Scene::entering,
      .facing = mark.facing,
      .animation = static_cast<baked::Index>(animation.index),
      .first_weight = camera_weight(last),
      .glide = {detail::bounded(fighter.body.position), detail::bounded(mark.position), 0, kind->scene_blend},
      .first_camera = last.stage == Scene::none ? camera : camera_mark(last),
      .camera = camera};
  fighter.state.combat.bond = detail::Bond::none;
  detail::clear_action(fighter);
  detail::clear_requests(fighter);
  detail::take_stance(fighter, Stance::ground);
  detail::shove(fighter, {}, 0);
  return Status::ok;
}

Status end_scene(const Templates& templates, Fighter& fighter) noexcept {
  if (detail::Tables::of(templates).template_of(fighter) == nullptr) return Status::stale_handle;
  const Scene stage = fighter.state.scene.stage;
  if (stage == Scene::entering || stage == Scene::playing) leave_scene(fighter);
  return Status::ok;
}

Vec3 scene_camera(const Fighter& fighter, Vec3 usual) noexcept {
  const SceneState& scene = fighter.state.scene;
  return detail::between(detail::bounded(usual), camera_mark(scene), camera_weight(scene), unit);
}

}  // namespace spritepipe::action

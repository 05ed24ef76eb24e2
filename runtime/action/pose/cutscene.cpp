// A cutscene has three stages. While entering, the fighter eases to its mark and the camera to the scene's. While
// playing, it shows the scene's clip or waits. While leaving, the camera and the player's control ease back.

#include "action/pose/cutscene.hpp"

#include "action/data/art.hpp"
#include "action/mover/gait.hpp"
#include "action/mover/mover.hpp"
#include "action/mover/stance.hpp"
#include "action/runner/buffer.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action {
namespace {

using detail::CutsceneStage;
using detail::CutsceneState;
using detail::unit;

std::int32_t scene_progress(const CutsceneState& scene) { return detail::eased(scene.tween.time, scene.tween.length); }

std::int32_t camera_weight(const CutsceneState& scene) {
  if (scene.stage == CutsceneStage::none) return 0;
  const std::int32_t goal = scene.stage == CutsceneStage::leaving ? 0 : unit;
  return scene.first_weight + detail::scaled(goal - scene.first_weight, scene_progress(scene), unit);
}

// The scene's own camera moves only when one scene follows another.
Vec3 camera_mark(const CutsceneState& scene) {
  return detail::between(scene.first_camera, scene.camera, scene_progress(scene), unit);
}

void leave_scene(Fighter& fighter) {
  CutsceneState& scene = fighter.state.scene;
  scene.first_weight = camera_weight(scene);
  scene.first_camera = scene.camera = camera_mark(scene);
  scene.stage = CutsceneStage::leaving;
  scene.tween.time = 0;
  detail::clear_action(fighter);
}

void walk_to_mark(const detail::Actor& actor, std::int32_t delta) {
  CutsceneState& scene = actor.self.state.scene;
  Body& body = actor.self.body;
  scene.tween.time = std::min(scene.tween.time + delta, scene.tween.length);
  const Vec3 position = detail::between(scene.tween.from, scene.tween.to, scene_progress(scene), unit);
  body.velocity = detail::scaled(detail::horizontal(position - body.position), detail::second, delta);
  body.position = position;
  actor.turn_to(body.velocity);
  if (scene.tween.time < scene.tween.length) return;
  scene.stage = CutsceneStage::playing;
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
  actor.self.body.position = actor.self.state.scene.tween.to + way;
  if (character.channels[detail::action_channel].playhead.ended) leave_scene(actor.self);
}

}  // namespace

void detail::play_cutscene(const Actor& actor, std::int32_t delta) {
  const CutsceneState& scene = actor.self.state.scene;
  if (scene.stage == CutsceneStage::entering) {
    walk_to_mark(actor, delta);
  } else if (scene.animation != baked::none) {
    play_scripted_clip(actor, delta);
  }
  show_gait(actor, delta, false);
  advance_channel(actor, base_channel, delta, !actor.base_channel_hidden());
}

std::int32_t detail::return_control(Fighter& fighter, std::int32_t delta) {
  CutsceneState& scene = fighter.state.scene;
  if (scene.stage != CutsceneStage::leaving) return unit;
  scene.tween.time = std::min(scene.tween.time + delta, scene.tween.length);
  const std::int32_t control = scene_progress(scene);
  if (control == unit) scene = {};
  return control;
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
  const CutsceneState last = fighter.state.scene;
  const Vec3 camera = detail::bounded(mark.camera);
  fighter.state.scene = {
      .stage = CutsceneStage::entering,
      .facing = mark.facing,
      .animation = static_cast<baked::Index>(animation.index),
      .first_weight = camera_weight(last),
      .tween = {detail::bounded(fighter.body.position), detail::bounded(mark.position), 0, kind->scene_blend},
      .first_camera = last.stage == CutsceneStage::none ? camera : camera_mark(last),
      .camera = camera};
  fighter.state.combat.pairing = detail::Pairing::none;
  detail::clear_action(fighter);
  detail::clear_requests(fighter);
  detail::take_stance(fighter, Stance::ground);
  detail::start_push(fighter, {}, 0);
  return Status::ok;
}

Status end_scene(const Templates& templates, Fighter& fighter) noexcept {
  if (detail::Tables::of(templates).template_of(fighter) == nullptr) return Status::stale_handle;
  const CutsceneStage stage = fighter.state.scene.stage;
  if (stage == CutsceneStage::entering || stage == CutsceneStage::playing) leave_scene(fighter);
  return Status::ok;
}

Vec3 scene_camera(const Fighter& fighter, Vec3 usual) noexcept {
  const CutsceneState& scene = fighter.state.scene;
  return detail::between(detail::bounded(usual), camera_mark(scene), camera_weight(scene), unit);
}

}  // namespace spritepipe::action

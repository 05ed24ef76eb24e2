// A cutscene has three stages. First the fighter goes to its mark, and the camera eases to the scene's. It either
// walks, through the usual mover and by an intent that the scene makes, or is eased there in a straight line. While
// playing, it shows the scene's clip or waits. While leaving, the camera and the player's control ease back.

#include "action/pose/cutscene.hpp"

#include "action/data/art.hpp"
#include "action/input/inputs.hpp"
#include "action/mind/steering.hpp"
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

void start_playing(const detail::Actor& actor, bool missed_mark) {
  CutsceneState& scene = actor.self.state.scene;
  detail::end_action(actor, true);
  detail::clear_requests(actor.self);
  scene.stage = CutsceneStage::playing;
  scene.tween.to = actor.self.body.position;
  actor.self.body.velocity = {};
  actor.self.state.mover.gait = 0;
  face(actor.pack(), actor.self.character, scene.facing);
  actor.emit_event(EventType::arrived, missed_mark ? 1 : 0);
  if (scene.animation == baked::none) return;
  play(actor.pack(), actor.self.character, actor.animation(scene.animation),
       {Loop::once, normal_speed, true, detail::action_channel, all_slots, false});
}

void ease_to_mark(const detail::Actor& actor, std::int32_t delta) {
  const CutsceneState& scene = actor.self.state.scene;
  Body& body = actor.self.body;
  const Vec3 position = detail::between(scene.tween.from, scene.tween.to, scene_progress(scene), unit);
  body.velocity = detail::scaled(detail::horizontal(position - body.position), detail::second, delta);
  body.position = position;
  actor.turn_to(body.velocity);
  if (scene.tween.time == scene.tween.length) start_playing(actor, false);
}

// The share of its top speed at which it walks. It slows down over the last pixels, so as to stop on the mark.
std::int32_t walking_control(const detail::Actor& actor, Fixed distance) {
  constexpr Fixed slowest = 15 * pixel;
  constexpr int speed_for_each_pixel = 6;
  const Fixed speed =
      std::min(actor.extension().scene_speed, detail::bounded(slowest + std::int64_t{distance} * speed_for_each_pixel));
  return std::min(detail::scaled(speed, unit, std::max(detail::top_speed(actor), pixel)), 16 * unit);
}

void walk_to_mark(const detail::Actor& actor, const detail::Crowd& crowd, std::int32_t delta) {
  constexpr std::int32_t gives_up_after = 3 * detail::second;
  CutsceneState& scene = actor.self.state.scene;
  Body& body = actor.self.body;
  const baked::Index jump = actor.extension().scene_jump;
  const detail::Steering steering = detail::steer_towards(actor, scene.tween.to, jump, scene.detour);
  if (steering.jumps && actor.action() == nullptr) detail::offer(actor, {jump, baked::none, 1});

  const Intent intent{.move = steering.move};
  const detail::Actor walker{actor, actor.self, intent, actor.terrain, actor.output, actor.view, actor.index};
  const Fixed ground_distance = detail::length(actor.over_ground(detail::bounded(scene.tween.to - body.position)));
  // In the air it keeps the speed by which the jump was judged.
  const bool flies = actor.stance() == Stance::air && ground_distance > body.size.x * 2;
  detail::prepare_to_move(walker);
  const detail::ActionMotion motion = detail::advance_action(walker, delta);
  detail::move_fighter(walker, crowd, delta, motion, flies ? unit : walking_control(actor, ground_distance));
  detail::age_requests(walker, delta);

  const Vec3 way = detail::bounded(scene.tween.to - body.position);
  const Fixed distance = detail::length(way);
  scene.stuck_for = distance < scene.nearest ? 0 : detail::bounded(std::int64_t{scene.stuck_for} + delta);
  if (scene.stuck_for == 0) scene.nearest = distance - pixel / 4;
  if (actor.stance() != Stance::ground) return;
  const bool is_there = detail::length(actor.over_ground(way)) <= pixel && std::abs(way.h) <= body.step_height;
  if (is_there) detail::slide_to(actor.terrain, body, body.position + actor.over_ground(way));
  if (is_there || scene.stuck_for >= gives_up_after) start_playing(actor, !is_there);
}

// The fighter goes along with the clip's root, so that it does not jump back at the end.
void play_scripted_clip(const detail::Actor& actor, std::int32_t delta) {
  const Character& character = actor.self.character;
  detail::run_channel(actor, detail::action_channel, delta);
  const Point drift = detail::root_drift(actor, character);
  const Vec3 way = actor.view == View::side ? pixels(drift.x, 0, -drift.y) : pixels(drift.x, drift.y, 0);
  actor.self.body.position = actor.self.state.scene.tween.to + way;
  if (character.channels[detail::action_channel].playhead.ended) leave_scene(actor.self);
}

}  // namespace

void detail::play_cutscene(const Actor& actor, const Crowd& crowd, std::int32_t delta) {
  CutsceneState& scene = actor.self.state.scene;
  scene.tween.time = std::min(scene.tween.time + delta, scene.tween.length);
  if (scene.stage == CutsceneStage::walking) return walk_to_mark(actor, crowd, delta);
  if (scene.stage == CutsceneStage::entering) {
    ease_to_mark(actor, delta);
  } else if (scene.animation != baked::none) {
    play_scripted_clip(actor, delta);
  }
  show_gait(actor, delta, false);
  run_channel(actor, base_channel, delta, !actor.base_channel_hidden());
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
  const bool walks = detail::ConstActor{detail::Tables::of(templates), *kind, fighter}.extension().scene_speed > 0;
  fighter.state.scene = {
      .stage = walks ? CutsceneStage::walking : CutsceneStage::entering,
      .facing = mark.facing,
      .animation = static_cast<baked::Index>(animation.index),
      .nearest = detail::world_limit,
      .first_weight = camera_weight(last),
      .tween = {detail::bounded(fighter.body.position), detail::bounded(mark.position), 0, kind->scene_blend},
      .first_camera = last.stage == CutsceneStage::none ? camera : camera_mark(last),
      .camera = camera};
  fighter.state.combat.pairing = detail::Pairing::none;
  detail::clear_action(fighter);
  detail::clear_requests(fighter);
  if (!walks) detail::take_stance(fighter, Stance::ground);
  detail::start_push(fighter, {}, 0);
  return Status::ok;
}

Status end_scene(const Templates& templates, Fighter& fighter) noexcept {
  if (detail::Tables::of(templates).template_of(fighter) == nullptr) return Status::stale_handle;
  const CutsceneStage stage = fighter.state.scene.stage;
  if (stage != CutsceneStage::none && stage != CutsceneStage::leaving) leave_scene(fighter);
  return Status::ok;
}

Vec3 scene_camera(const Fighter& fighter, Vec3 usual) noexcept {
  const CutsceneState& scene = fighter.state.scene;
  return detail::between(detail::bounded(usual), camera_mark(scene), camera_weight(scene), unit);
}

}  // namespace spritepipe::action

#pragma once

// What a fighter remembers between ticks. It is here only so that Fighter can be plain data: it is no part of the
// interface, and may change in any release. Times are microseconds, and an index of -1 names nothing.

#include <array>
#include <cstdint>

#include "spritepipe/action/intent.hpp"

namespace spritepipe::action::detail {

struct InputState {
  Inputs held = 0;
  std::uint32_t states = 0;
  std::int32_t since_press = 0;
  std::int16_t chosen_set = 0;
  std::int16_t set = 0;
  std::int16_t dressed_set = 0;
  std::uint16_t stick_zones = 0;
  std::array<std::int8_t, 8> history{-1, -1, -1, -1, -1, -1, -1, -1};  // Newest first.
  std::array<std::uint16_t, 8> gaps{};                                 // Milliseconds before each of those presses.
};

struct Request {
  std::int32_t action = -1;
  std::int32_t input = -1;
  std::int32_t life = 0;
};

struct RunState {
  std::int32_t action = -1;
  std::int32_t move = -1;
  std::int32_t time = 0;
  std::int32_t overtime = 0;      // Spent holding the last frame.
  std::uint32_t move_serial = 0;  // Counts the moves begun, so that each can hit a victim once.
  std::int32_t delay = 0;         // Before the clock starts.
  std::uint16_t remainder = 0;
  std::int8_t input = -1;
  std::uint8_t step = 0;
  Facing heading = Facing::right;
  Facing first_facing = Facing::right;
  bool bridging = false;  // A transition's clip plays before the action's own.
  bool root_muted = false;
  bool fired = false;  // What comes with the active phase's start has been done.
  std::uint8_t reported_phase = 0;
  std::array<std::uint16_t, 3> reserved{};
  std::array<Request, 4> buffer{};  // Newest first.
};

// A movement from one position to another over a fixed time.
struct Tween {
  Vec3 from;
  Vec3 to;
  std::int32_t time = 0;
  std::int32_t length = 0;
};

struct MoverState {
  std::uint8_t stance = 0;
  std::uint8_t gait = 0;
  std::uint8_t reserved = 0;
  bool bumped = false;
  std::int32_t below_gait = 0;  // For how long it has been too slow for its gait.
  std::int32_t falling = 0;     // For how long it has lost height in this flight.
  std::int32_t wait = 0;        // Left of a landing's stun, or before it may grab again.
  std::int32_t jump = -1;       // The jump that began this flight.
  std::int32_t until_match = 0;
  Vec3 push;  // The way that a knock-back has still to go.
  std::int32_t push_time_left = 0;
  Vec3 grip;  // The ladder's foot, or the hold.
  Vec3 top;
  Tween tween;
};

// A move that has hit this fighter, and must not do so again.
struct TakenHit {
  std::uint32_t attacker = 0;
  std::uint32_t move_serial = 0;  // 0 in an unused entry.
};

struct Missile {
  Vec3 position;
  Vec3 velocity;
  std::int32_t life = 0;
  std::int32_t hit = -1;
};

// How a fighter is tied to its `partner`.
enum class Pairing : std::uint8_t { none, dragged, executing, executed };

struct CombatState {
  std::int32_t hit_stop_left = 0;
  std::int32_t stop_scale = 0;
  std::int32_t until_restart = 0;  // Before another hit starts the reaction again.
  std::int32_t stunned_for = 0;
  std::int32_t immune_left = 0;
  std::int32_t chain_left = 0;
  std::uint8_t chain = 0;  // Hits taken in quick succession.
  bool dead = false;
  Pairing pairing = Pairing::none;
  std::uint8_t missile_count = 0;
  std::uint32_t partner = 0;
  std::int32_t drag_action = -1;
  Vec3 gap;  // From the attacker that drags it.
  std::array<Missile, 2> missiles{};
  std::array<TakenHit, 8> taken_hits{};
};

struct RagdollPiece {
  Vec3 position;
  Vec3 velocity;
  std::int16_t joint_x = 0;  // In pixels from the pivot, as drawn at the moment of death.
  std::int16_t joint_y = 0;
  std::int32_t angle = 0;
};

struct PoseState {
  std::int32_t shake_left = 0;
  Fixed shake_x = 0;
  Fixed shake_y = 0;
  std::int32_t look_angle = 0;
  std::int32_t ragdoll_left = 0;
  std::int16_t look_frame = -1;
  std::uint8_t ragdoll_count = 0;
  std::int8_t topple = 0;
  std::array<std::array<std::int16_t, 2>, 4> limbs{};
  std::array<RagdollPiece, 8> ragdoll{};
};

enum class CutsceneStage : std::uint8_t { none, entering, playing, leaving };

struct CutsceneState {
  CutsceneStage stage = CutsceneStage::none;
  Facing facing = Facing::right;
  std::uint16_t reserved = 0;
  std::int32_t animation = -1;
  std::int32_t first_weight = 0;  // Of the scene's camera against the game's, when this stage began.
  Tween tween;
  Vec3 first_camera;
  Vec3 camera;
};

struct State {
  InputState input;
  RunState run;
  MoverState mover;
  CombatState combat;
  PoseState pose;
  CutsceneState scene;
  std::int32_t kind = -1;
};

}  // namespace spritepipe::action::detail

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
  std::int32_t overtime = 0;      // Spent holding a frame.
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
  bool was_held = false;  // Its input was down when it began, so letting go of it means something.
  std::uint8_t reserved = 0;
  std::int32_t rate = 0;            // In 16.16, for a reaction that is stretched over a hit's stun; otherwise 0.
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
  std::int8_t jump_input = -1;  // Letting go of it cuts the jump short.
  bool bumped = false;
  std::int32_t below_gait = 0;  // For how long it has been too slow for its gait.
  std::int32_t falling = 0;     // For how long it has lost height in this flight.
  std::int32_t wait = 0;        // Left of a landing's stun, or before it may grab again.
  std::int32_t jump = -1;       // The jump that began this flight.
  std::int32_t until_match = 0;
  std::int32_t coyote_left = 0;  // For how long it may still jump, having walked off an edge.
  Vec3 push;                     // The way that a knock-back has still to go.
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

// The victims of one move that had no room for its TakenHit: a bit for each, by its id.
struct UnlistedVictims {
  std::uint32_t move_serial = 0;
  std::array<std::uint32_t, 3> bits{};
};

struct Missile {
  Vec3 position;
  Vec3 velocity;
  std::int32_t life = 0;
  std::int32_t hit = -1;
  std::int32_t action = -1;
};

// How a fighter is tied to its `partner`.
enum class Pairing : std::uint8_t { none, dragged, executing, executed };

struct CombatState {
  std::int32_t hit_stop_left = 0;
  std::int32_t stop_scale = 0;
  std::int32_t until_restart = 0;  // Before another hit starts the reaction again.
  std::int32_t stunned_for = 0;
  std::int32_t stun_left = 0;  // The reaction does not end before this does.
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
  UnlistedVictims unlisted;
};

struct RagdollPiece {
  Vec3 position;
  Vec3 velocity;
  std::int16_t joint_x = 0;  // In pixels from the pivot, as drawn at the moment of death.
  std::int16_t joint_y = 0;
  std::int32_t angle = 0;
  std::array<std::int8_t, 4> art{};  // Left, top, right and bottom, in pixels from the joint. For a rigid ragdoll.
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
  std::array<std::array<std::int16_t, 2>, 4> limbs{};  // An offset in pixels, or the turns of a limb's two bones.
  Vec3 level_at;                                       // Where the ground under its feet was last looked at.
  std::uint32_t found_level = 0;
  std::array<RagdollPiece, 8> ragdoll{};
};

// A way around an obstacle, seen from above: it sidesteps until the blocked axis is free.
struct Detour {
  bool blocked_along_x = false;
  std::int8_t side = 0;  // -1 or 1 along the other axis, or 0 for no detour.
};

enum class CutsceneStage : std::uint8_t { none, entering, playing, leaving, walking };

struct CutsceneState {
  CutsceneStage stage = CutsceneStage::none;
  Facing facing = Facing::right;
  Detour detour;
  std::int32_t animation = -1;
  Fixed nearest = 0;              // To its mark, so far on this walk.
  std::int32_t stuck_for = 0;     // Since it last came nearer.
  std::int32_t first_weight = 0;  // Of the scene's camera against the game's, when this stage began.
  Tween tween;
  Vec3 first_camera;
  Vec3 camera;
};

struct MindState {
  std::uint32_t target = 0xFFFFFFFF;  // An id: a foe, or the player whom it follows.
  std::uint32_t decisions = 0;        // With the seed and its id, this picks the next random number.
  std::int32_t until_decision = 0;
  std::int32_t choice_left = 0;  // For how long the last choice still holds its input and steers.
  std::int8_t choice = -1;
  bool approaches = false;
  Detour detour;
  std::array<std::uint16_t, 8> cooldowns{};  // In milliseconds, for each choice.
  std::int32_t spare_time = 0;               // What is left over from counting those.
};

// Animations, each as its index plus one, so that 0 marks an unused entry. Those in use come first.
struct ReplacedClip {
  std::uint16_t clip = 0;
  std::uint16_t replacement = 0;
};

struct State {
  InputState input;
  RunState run;
  MoverState mover;
  CombatState combat;
  PoseState pose;
  CutsceneState scene;
  MindState mind;
  std::array<ReplacedClip, 8> replaced_clips{};
  std::int32_t kind = -1;
};

}  // namespace spritepipe::action::detail

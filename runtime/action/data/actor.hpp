#pragma once

// What every stage of a tick works on: one fighter with its template.

#include <vector>

#include "action/data/tables.hpp"
#include "action/space/maths.hpp"
#include "spritepipe/action/arena.hpp"

namespace spritepipe::action::detail {

inline constexpr std::uint32_t base_channel = 0;
inline constexpr std::uint32_t action_channel = 1;
inline constexpr std::uint32_t look_channel = 2;

// A hit shape that was live at some time in this tick.
struct Hitbox {
  std::uint32_t attacker = 0;  // An index into the step's fighters.
  baked::Index action = baked::none;
  baked::Index hit = baked::none;
  std::uint32_t move_serial = 0;
  Facing heading = Facing::right;
  Facing frame = Facing::right;  // That `box` is turned by: the heading, unless it was drawn for that facing.
  Box box;                       // From the attacker's position.

  friend bool operator==(const Hitbox&, const Hitbox&) = default;
};

struct StepOutput {
  std::vector<FighterEvent> events;
  std::vector<Cue> cues;
  std::vector<HitArea> areas;
  std::vector<Hitbox> hitboxes;
};

// A fighter and its template, to be read.
struct ConstActor {
  const Tables& tables;
  const baked::Template& kind;  // `template` is a keyword.
  const Fighter& fighter;

  [[nodiscard]] const Pack& pack() const { return tables.pack; }
  [[nodiscard]] const baked::TemplateExtension& extension() const {
    return tables.extension<baked::TemplateExtension>(fighter.state.kind);
  }
  // The defaults when no action runs.
  [[nodiscard]] const baked::ActionExtension& action_extension() const {
    return tables.extension<baked::ActionExtension>(fighter.state.run.action);
  }
  // What this fighter shows for one of its template's clips.
  [[nodiscard]] AnimationId animation(baked::Index clip) const {
    for (const ReplacedClip& replaced : fighter.state.replaced_clips) {
      if (replaced.clip == 0) break;
      if (replaced.clip - 1 == clip) return id_of<AnimationId>(replaced.replacement - 1);
    }
    return id_of<AnimationId>(clip);
  }
  [[nodiscard]] const baked::Set& set(std::int32_t index) const {
    return tables.rows<baked::Set>(kind.sets)[static_cast<std::uint32_t>(index) < kind.sets.count ? index : 0];
  }
  [[nodiscard]] const baked::Set& set() const { return set(fighter.state.input.set); }
  [[nodiscard]] Stance stance() const { return static_cast<Stance>(fighter.state.mover.stance); }
  [[nodiscard]] Facing facing() const { return fighter.character.facing; }

  // Null when no action runs.
  [[nodiscard]] const baked::Action* action() const {
    const baked::Index index = fighter.state.run.action;
    return index == baked::none ? nullptr : &tables.at<baked::Action>(index);
  }
  // These two need an action.
  [[nodiscard]] const baked::Move& move() const { return tables.at<baked::Move>(fighter.state.run.move); }
  // 0 in the wind-up, 1 in the active phase and 2 in the recovery.
  [[nodiscard]] std::size_t phase_index() const {
    const RunState& run = fighter.state.run;
    if (run.bridging || run.delay > 0 || run.time < move().ends[0]) return 0;
    return run.time < move().ends[1] ? 1 : 2;
  }
  [[nodiscard]] Phase phase() const {
    return action() == nullptr ? Phase::none : static_cast<Phase>(phase_index() + 1);
  }
  // `phases` has a bit for each.
  [[nodiscard]] bool in_phases(std::int32_t phases) const {
    return action() != nullptr && (phases >> phase_index() & 1) != 0;
  }
  [[nodiscard]] bool climbs() const { return stance() >= Stance::mounting; }
  [[nodiscard]] bool runs(baked::Type type) const { return action() != nullptr && action()->type == type; }
  [[nodiscard]] bool reacts() const {
    return action() != nullptr && action()->type >= baked::Type::reaction &&
           action()->type <= baked::Type::four_way_swing;
  }
  [[nodiscard]] bool scripted() const {
    const CutsceneStage stage = fighter.state.scene.stage;
    return stage != CutsceneStage::none && stage != CutsceneStage::leaving;
  }
  // It moves by its intent. One that walks to a scene's mark does too, by an intent that the scene makes.
  [[nodiscard]] bool is_free() const {
    return condition() == Condition::free || fighter.state.scene.stage == CutsceneStage::walking;
  }
  [[nodiscard]] Condition condition() const {
    const CombatState& combat = fighter.state.combat;
    if (scripted()) return Condition::scripted;
    if (combat.pairing == Pairing::executing) return Condition::executing;
    if (combat.pairing == Pairing::executed) return Condition::executed;
    if (combat.dead) return Condition::dead;
    if (runs(baked::Type::knock_down)) return Condition::down;
    return reacts() ? Condition::stunned : Condition::free;
  }
  // Whether an action's clip has taken over all slots.
  [[nodiscard]] bool base_channel_hidden() const {
    return fighter.character.channels[action_channel].slots == all_slots;
  }
};

// The same during a step, with all that is needed to change it. `self` is `fighter`, but writable.
struct Actor : ConstActor {
  Fighter& self;
  const Intent& intent;
  const Terrain& terrain;
  StepOutput& output;
  View view;
  std::uint32_t index;  // In the step's fighters.

  [[nodiscard]] int facings() const { return view == View::side ? 2 : kind.movement.facings; }
  [[nodiscard]] Vec3 over_ground(Vec3 v) const { return {v.x, view == View::side ? 0 : v.y, 0}; }
  // One pixel long for each unit of the stick.
  [[nodiscard]] Vec3 stick() const { return over_ground(pixels(intent.move.x, intent.move.y, 0)); }
  // Where the fighter wants to face.
  [[nodiscard]] Vec3 aim() const {
    return intent.focus == Focus::lock ? over_ground(bounded(intent.target) - self.body.position) : stick();
  }
  void turn_to(Vec3 direction) const {
    const Facing wanted = facing_along(direction, facings(), facing());
    if (wanted != facing()) face(pack(), self.character, wanted);
  }

  void emit_event(EventType type, std::int32_t value = 0, std::string_view name = {},
                  std::uint32_t other = nobody) const {
    output.events.push_back({type, self.id, other, value, name, self.body.position});
  }
  // Sends each of `cues`, with its other fields taken from `details`.
  void emit_cues(baked::Range cues, Cue details) const {
    for (const baked::Cue& cue : tables.rows<baked::Cue>(cues)) {
      details.channel = tables.text(cue.channel);
      details.name = tables.text(cue.name);
      output.cues.push_back(details);
    }
  }
};

// How far a stick is pushed before it counts as a direction.
inline constexpr int stick_threshold = Stick::full / 2;
[[nodiscard]] constexpr int stick_direction(int axis) {
  if (axis > stick_threshold) return 1;
  return axis < -stick_threshold ? -1 : 0;
}

}  // namespace spritepipe::action::detail

#include "action/input/inputs.hpp"

#include <bit>

namespace spritepipe::action::detail {
namespace {

// Gaps are stored as milliseconds in 16 bits.
constexpr std::int32_t longest_gap = 60 * second;

// Entering a direction is a press too, for sequences such as down, forward, attack.
Inputs stick_presses(const Actor& actor) {
  const int across = stick_direction(actor.intent.move.x);
  const int down = stick_direction(actor.intent.move.y);
  // A bit each for right, down, left and up: the order of `stick_inputs` for a fighter that faces right.
  const auto zones =
      static_cast<std::uint16_t>((across > 0 ? 1 : 0) | (down > 0 ? 2 : 0) | (across < 0 ? 4 : 0) | (down < 0 ? 8 : 0));
  const unsigned entered = zones & ~actor.self.state.input.stick_zones;
  actor.self.state.input.stick_zones = zones;
  Inputs presses = 0;
  for (unsigned zone = 0; entered >> zone != 0; ++zone) {
    const bool sideways = zone % 2 == 0;
    const unsigned opposite = (zone + 2) % 4;
    const baked::Index input = actor.kind.stick_inputs[sideways && faces_left(actor.facing()) ? opposite : zone];
    if ((entered >> zone & 1) != 0 && input != baked::none) presses |= Inputs{1} << input;
  }
  return presses;
}

void follow_state_inputs(const Actor& actor, Inputs presses, Inputs changed) {
  InputState& input = actor.self.state.input;
  std::uint32_t bit = 1;
  for (const baked::State& state : actor.tables.rows<baked::State>(actor.kind.states)) {
    if (state.toggles != 0) {
      if (has_bit(presses, state.input)) input.states ^= bit;
    } else if (has_bit(input.held, state.input)) {
      input.states |= bit;
    } else if (has_bit(changed, state.input)) {
      input.states &= ~bit;
    }
    bit <<= 1;
  }
  settle_states(actor, input);
}

bool completes(const ConstActor& actor, const baked::Sequence& sequence) {
  const InputState& input = actor.fighter.state.input;
  const std::uint32_t count = sequence.inputs.count;
  for (std::uint32_t age = 0; age < count; ++age) {
    const std::int32_t gap = input.gaps[age] * 1000;
    if (input.history[age] != actor.tables.rows<baked::Number>(sequence.inputs)[count - 1 - age].value) return false;
    if (age + 1 < count && (gap < sequence.least_gap || gap > sequence.most_gap)) return false;
  }
  return true;
}

// Returns the input that the press stands for: that of a sequence which it completes, or itself.
baked::Index remember_press(const Actor& actor, baked::Index pressed) {
  InputState& input = actor.self.state.input;
  std::shift_right(input.history.begin(), input.history.end(), 1);
  std::shift_right(input.gaps.begin(), input.gaps.end(), 1);
  input.history[0] = static_cast<std::int8_t>(pressed);
  input.gaps[0] = static_cast<std::uint16_t>(input.since_press / 1000);
  input.since_press = 0;
  for (const baked::Sequence& sequence : actor.tables.rows<baked::Sequence>(actor.kind.sequences)) {
    if (!completes(actor, sequence)) continue;
    input.history.fill(-1);
    actor.emit_event(EventType::sequence, 0,
                     actor.tables.text(actor.tables.at<baked::InputName>(sequence.raises).name));
    return sequence.raises;
  }
  return pressed;
}

// Null when nothing is bound; an empty binding has no action.
const baked::Binding* binding_of(const ConstActor& actor, baked::Index input) {
  for (const baked::Binding& binding : actor.tables.rows<baked::Binding>(actor.kind.bindings)) {
    const bool applies = binding.state == baked::none || has_bit(actor.fighter.state.input.states, binding.state);
    if (binding.input == input && applies) return &binding;
  }
  return nullptr;
}

void request_all(const Actor& actor, Inputs presses, Requests& requests) {
  for (; presses != 0; presses &= presses - 1) {
    const baked::Index pressed = std::countr_zero(presses);
    const baked::Index meant = remember_press(actor, pressed);
    const baked::Binding* binding = binding_of(actor, meant);
    if (binding == nullptr) binding = binding_of(actor, pressed);
    if (binding == nullptr || binding->action == baked::none || requests.count == requests.items.size()) continue;
    requests.items[requests.count++] = {in_current_set(actor, binding->action), pressed, actor.kind.buffer_time};
  }
}

}  // namespace

Requests read_intent(const Actor& actor, std::int32_t delta, bool first_substep) {
  InputState& input = actor.self.state.input;
  const Inputs changed = actor.intent.held ^ input.held;
  const Inputs presses = (changed & actor.intent.held) | (first_substep ? actor.intent.pressed : 0);
  input.held = actor.intent.held;
  if ((changed | presses | input.held) != 0) follow_state_inputs(actor, presses, changed);
  Requests requests;
  request_all(actor, stick_presses(actor), requests);
  request_all(actor, presses, requests);
  input.since_press = std::min(input.since_press + delta, longest_gap);
  return requests;
}

void settle_states(const ConstActor& actor, InputState& input) {
  input.set = input.chosen_set;
  baked::Index index = 0;
  for (const baked::State& state : actor.tables.rows<baked::State>(actor.kind.states)) {
    if (state.within != baked::none && !has_bit(input.states, state.within)) input.states &= ~(1U << index);
    if (has_bit(input.states, index) && state.set != baked::none) input.set = static_cast<std::int16_t>(state.set);
    ++index;
  }
}

void dress_for_set(const ConstActor& actor, Fighter& fighter) {
  InputState& input = fighter.state.input;
  const Pack& pack = actor.pack();
  for (const baked::Number& part : actor.tables.rows<baked::Number>(actor.set(input.dressed_set).parts)) {
    const PartId id = id_of<PartId>(part.value);
    const SlotId slot = pack.part(id).slot;
    if (gear(pack, fighter.character, slot) == id) take_off(pack, fighter.character, slot);
  }
  for (const baked::Number& part : actor.tables.rows<baked::Number>(actor.set().parts)) {
    wear(pack, fighter.character, id_of<PartId>(part.value));
  }
  input.dressed_set = input.set;
}

baked::Index in_current_set(const ConstActor& actor, baked::Index action) {
  const auto pairs = actor.tables.rows<baked::Number>(actor.set().replacements);
  for (std::uint32_t index = 0; index < pairs.range.count; index += 2) {
    if (pairs[index].value == action) return pairs[index + 1].value;
  }
  return action;
}

Fixed top_speed(const ConstActor& actor) {
  const baked::Set& set = actor.set();
  Fixed speed = set.rooted != 0 ? 0 : set.speed;
  const auto states = actor.tables.rows<baked::State>(actor.kind.states);
  for (std::uint32_t bits = actor.fighter.state.input.states; bits != 0; bits &= bits - 1) {
    speed = scaled(speed, states[std::countr_zero(bits)].speed, unit);
  }
  const std::int32_t percent = actor.fighter.stats.speed;
  return percent == 100 ? speed : scaled(speed, std::clamp(percent, 0, 1600), 100);
}

}  // namespace spritepipe::action::detail

#include "action/input/inputs.hpp"

#include <bit>

namespace spritepipe::action::detail {
namespace {

constexpr std::int32_t longest_gap = 60 * second;

// Entering a direction is a press too, for sequences such as down, forward, attack.
Inputs stick_presses(const Actor& actor) {
  const int across = pushed(actor.intent.move.x);
  const int down = pushed(actor.intent.move.y);
  const auto zones =
      static_cast<std::uint16_t>((across > 0 ? 1 : 0) | (down > 0 ? 2 : 0) | (across < 0 ? 4 : 0) | (down < 0 ? 8 : 0));
  const unsigned entered = zones & ~actor.self.state.input.stick_zones;
  actor.self.state.input.stick_zones = zones;
  Inputs presses = 0;
  for (unsigned zone = 0; entered >> zone != 0; ++zone) {
    const baked::Index input = actor.kind.stick_inputs[zone % 2 == 0 && faces_left(actor.facing()) ? zone ^ 2 : zone];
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

bool completes(const Subject& subject, const baked::Sequence& sequence) {
  const InputState& input = subject.fighter.state.input;
  const std::uint32_t count = sequence.inputs.count;
  for (std::uint32_t age = 0; age < count; ++age) {
    const std::int32_t gap = input.gaps[age] * 1000;
    if (input.history[age] != subject.tables.rows<baked::Number>(sequence.inputs)[count - 1 - age].value) return false;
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
    actor.tell(EventType::sequence, 0, actor.tables.text(actor.tables.at<baked::InputName>(sequence.raises).name));
    return sequence.raises;
  }
  return pressed;
}

// Null when nothing is bound; an empty binding has no action.
const baked::Binding* binding_of(const Subject& subject, baked::Index input) {
  for (const baked::Binding& binding : subject.tables.rows<baked::Binding>(subject.kind.bindings)) {
    const bool applies = binding.state == baked::none || has_bit(subject.fighter.state.input.states, binding.state);
    if (binding.input == input && applies) return &binding;
  }
  return nullptr;
}

void request_all(const Actor& actor, Inputs presses, Requests& requests) {
  for (; presses != 0; presses &= presses - 1) {
    const baked::Index pressed = std::countr_zero(presses);
    const baked::Binding* binding = binding_of(actor, remember_press(actor, pressed));
    if (binding == nullptr) binding = binding_of(actor, pressed);
    if (binding == nullptr || binding->action == baked::none || requests.count == requests.items.size()) continue;
    requests.items[requests.count++] = {replaced(actor, binding->action), pressed, actor.kind.buffer_time};
  }
}

}  // namespace

Requests read_intent(const Actor& actor, std::int32_t delta, bool taps) {
  InputState& input = actor.self.state.input;
  const Inputs changed = actor.intent.held ^ input.held;
  const Inputs presses = (changed & actor.intent.held) | (taps ? actor.intent.pressed : 0);
  input.held = actor.intent.held;
  if ((changed | presses | input.held) != 0) follow_state_inputs(actor, presses, changed);
  Requests requests;
  request_all(actor, stick_presses(actor), requests);
  request_all(actor, presses, requests);
  input.since_press = std::min(input.since_press + delta, longest_gap);
  return requests;
}

void settle_states(const Subject& subject, InputState& input) {
  input.set = input.chosen_set;
  baked::Index index = 0;
  for (const baked::State& state : subject.tables.rows<baked::State>(subject.kind.states)) {
    if (state.within != baked::none && !has_bit(input.states, state.within)) input.states &= ~(1U << index);
    if (has_bit(input.states, index) && state.set != baked::none) input.set = static_cast<std::int16_t>(state.set);
    ++index;
  }
}

void dress_for_set(const Subject& subject, Fighter& fighter) {
  InputState& input = fighter.state.input;
  const Pack& pack = subject.pack();
  for (const baked::Number& part : subject.tables.rows<baked::Number>(subject.set(input.dressed_set).parts)) {
    const PartId id = id_of<PartId>(part.value);
    const SlotId slot = pack.part(id).slot;
    if (gear(pack, fighter.character, slot) == id) take_off(pack, fighter.character, slot);
  }
  for (const baked::Number& part : subject.tables.rows<baked::Number>(subject.set().parts)) {
    wear(pack, fighter.character, id_of<PartId>(part.value));
  }
  input.dressed_set = input.set;
}

baked::Index replaced(const Subject& subject, baked::Index action) {
  const auto pairs = subject.tables.rows<baked::Number>(subject.set().replacements);
  for (std::uint32_t place = 0; place < pairs.range.count; place += 2) {
    if (pairs[place].value == action) return pairs[place + 1].value;
  }
  return action;
}

Fixed top_speed(const Subject& subject) {
  const baked::Set& set = subject.set();
  Fixed speed = set.rooted != 0 ? 0 : set.speed;
  const auto states = subject.tables.rows<baked::State>(subject.kind.states);
  for (std::uint32_t bits = subject.fighter.state.input.states; bits != 0; bits &= bits - 1) {
    speed = scaled(speed, states[std::countr_zero(bits)].speed, unit);
  }
  return speed;
}

}  // namespace spritepipe::action::detail

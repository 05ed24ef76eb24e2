#include <fmt/format.h>

#include <algorithm>

#include "bake/templates/sections.hpp"
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

constexpr std::string_view no_state = "none";

baked::State bake_state(const Context& context, const std::string& name, baked::Index self) {
  const Cascade source = context.source.object("states").object(name);
  source.allow({"held", "toggle", "within", "set", "speed"});
  if (name == no_state) source.top().fail("\"none\" stands for no state, and cannot name one");
  if (static_cast<std::uint32_t>(self) == baked::max_states) {
    source.top().fail(fmt::format("a template can have {} states, and this is one more", baked::max_states));
  }
  const std::optional<Field> toggle = source.find("toggle");
  if (toggle && source.find("held")) toggle->fail("a state is held or toggled, not both");
  const baked::Index within = context.state(source.find("within"));
  if (within >= self) source.at("within").fail("a state must come after the one that it is within");
  return {context.tables.text(name),
          context.input(toggle ? toggle : source.find("held")),
          toggle ? 1 : 0,
          within,
          context.set(source.find("set")),
          source.factor("speed", 1, 16)};
}

baked::Sequence bake_sequence(const Context& context, const Cascade& sequences, const std::string& name) {
  const Cascade source = sequences.object(name);
  source.allow({"inputs", "least_gap", "most_gap"});
  std::vector<baked::Number> inputs;
  for (const Field& input : source.at("inputs").items()) inputs.push_back({context.input(input)});
  if (inputs.size() < 2 || inputs.size() > baked::max_sequence) {
    source.at("inputs").fail(fmt::format("a sequence has 2 to {} inputs", baked::max_sequence));
  }
  const baked::Sequence sequence{context.input(sequences.key(name)), context.tables.add_all(inputs),
                                 source.time("least_gap", 0), source.time("most_gap", 250)};
  if (sequence.least_gap > sequence.most_gap) source.at("least_gap").fail("this is more than \"most_gap\"");
  return sequence;
}

std::vector<baked::Binding> bake_bindings(const Context& context) {
  const Cascade source = context.source.object("bindings");
  std::vector<std::string> states = context.states;
  states.emplace(states.begin(), no_state);
  std::vector<baked::Binding> bindings;
  for (const std::string& state : source.keys()) {
    const auto number = static_cast<baked::Index>(source.key(state).among(states, "state")) - 1;
    const Cascade pairs = source.object(state);
    for (const std::string& input : pairs.keys()) {
      const Field action = pairs.at(input);
      bindings.push_back(
          {number, context.input(pairs.key(input)), action.text().empty() ? baked::none : context.startable(action)});
    }
  }
  // The bindings of a later state come first, and those of no state last.
  std::ranges::stable_sort(bindings, std::greater{}, &baked::Binding::state);
  return bindings;
}

}  // namespace

void bake_controls(const Context& context, baked::Template& result) {
  std::vector<baked::State> states;
  for (const std::string& name : context.states)
    states.push_back(bake_state(context, name, static_cast<baked::Index>(states.size())));
  result.states = context.tables.add_all(states);

  const Cascade source = context.source.object("sequences");
  auto sequences = mapped(source.keys(), [&](const std::string& name) { return bake_sequence(context, source, name); });
  // A long sequence must not lose to a short one that it ends with.
  std::ranges::stable_sort(sequences, std::greater{}, [](const baked::Sequence& one) { return one.inputs.count; });
  result.sequences = context.tables.add_all(sequences);
  const std::vector<baked::Binding> bindings = bake_bindings(context);
  result.bindings = context.tables.add_all(bindings);

  // Only directions that the template uses count as presses; the others would break its sequences.
  std::vector<baked::Index> used = mapped(bindings, &baked::Binding::input);
  for (const baked::Sequence& sequence : sequences) {
    for (std::uint32_t index = sequence.inputs.first; index < sequence.inputs.end(); ++index) {
      used.push_back(context.tables.all<baked::Number>()[index].value);
    }
  }
  for (std::size_t way = 0; way < stick_input_names.size(); ++way) {
    for (const baked::Index input : used) {
      if (context.tables.text_of_input(input) == stick_input_names[way]) result.stick_inputs[way] = input;
    }
  }
}

}  // namespace spritepipe::bake::templates

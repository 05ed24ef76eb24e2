#include "bake/templates/controls.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace spritepipe::bake::templates {
namespace {

constexpr std::string_view no_state = "none";

baked::State bake_state(const Workbench& bench, const std::string& name, baked::Index place) {
  const Layers source = bench.source.object("states").object(name);
  source.allow({"held", "toggle", "within", "set", "speed"});
  if (name == no_state) source.top().fail("\"none\" stands for no state, and cannot name one");
  if (static_cast<std::uint32_t>(place) == baked::max_states) {
    source.top().fail(fmt::format("a template can have {} states, and this is one more", baked::max_states));
  }
  const std::optional<Field> toggle = source.find("toggle");
  if (toggle && source.find("held")) toggle->fail("a state is held or toggled, not both");
  const baked::Index within = bench.state(source.find("within"));
  if (within >= place) source.at("within").fail("a state must come after the one that it is within");
  return {bench.output.text(name),
          bench.input(toggle ? toggle : source.find("held")),
          toggle ? 1 : 0,
          within,
          bench.set(source.find("set")),
          source.factor("speed", 1, 16)};
}

baked::Sequence bake_sequence(const Workbench& bench, const Layers& sequences, const std::string& name) {
  const Layers source = sequences.object(name);
  source.allow({"inputs", "least_gap", "most_gap"});
  std::vector<baked::Number> inputs;
  for (const Field& input : source.at("inputs").items()) inputs.push_back({bench.input(input)});
  if (inputs.size() < 2 || inputs.size() > baked::max_sequence) {
    source.at("inputs").fail(fmt::format("a sequence has 2 to {} inputs", baked::max_sequence));
  }
  const baked::Sequence sequence{bench.input(sequences.key(name)), bench.output.add_all(inputs),
                                 source.time("least_gap", 0), source.time("most_gap", 250)};
  if (sequence.least_gap > sequence.most_gap) source.at("least_gap").fail("this is more than \"most_gap\"");
  return sequence;
}

std::vector<baked::Binding> bake_bindings(const Workbench& bench) {
  const Layers source = bench.source.object("bindings");
  std::vector<std::string> states = bench.states;
  states.emplace(states.begin(), no_state);
  std::vector<baked::Binding> bindings;
  for (const std::string& state : source.keys()) {
    const auto place = static_cast<baked::Index>(source.key(state).among(states, "state")) - 1;
    const Layers pairs = source.object(state);
    for (const std::string& input : pairs.keys()) {
      const Field action = pairs.at(input);
      bindings.push_back(
          {place, bench.input(pairs.key(input)), action.text().empty() ? baked::none : bench.deed(action)});
    }
  }
  std::stable_sort(bindings.begin(), bindings.end(),
                   [](const baked::Binding& a, const baked::Binding& b) { return a.state > b.state; });
  return bindings;
}

}  // namespace

void bake_controls(const Workbench& bench, baked::Template& kind) {
  std::vector<baked::State> states;
  for (const std::string& name : bench.states)
    states.push_back(bake_state(bench, name, static_cast<baked::Index>(states.size())));
  kind.states = bench.output.add_all(states);

  const Layers source = bench.source.object("sequences");
  std::vector<baked::Sequence> sequences;
  for (const std::string& name : source.keys()) sequences.push_back(bake_sequence(bench, source, name));
  // A long sequence must not lose to a short one that it ends with.
  std::stable_sort(sequences.begin(), sequences.end(),
                   [](const baked::Sequence& a, const baked::Sequence& b) { return a.inputs.count > b.inputs.count; });
  kind.sequences = bench.output.add_all(sequences);
  const std::vector<baked::Binding> bindings = bake_bindings(bench);
  kind.bindings = bench.output.add_all(bindings);

  // Only directions that the template uses count as presses; the others would break its sequences.
  std::vector<baked::Index> used;
  for (const baked::Binding& binding : bindings) used.push_back(binding.input);
  for (const baked::Sequence& sequence : sequences) {
    for (std::uint32_t index = sequence.inputs.first; index < sequence.inputs.end(); ++index) {
      used.push_back(bench.output.all<baked::Number>()[index].value);
    }
  }
  for (std::size_t way = 0; way < stick_input_names.size(); ++way) {
    for (const baked::Index input : used) {
      if (bench.output.text_of_input(input) == stick_input_names[way]) kind.stick_inputs[way] = input;
    }
  }
}

}  // namespace spritepipe::bake::templates

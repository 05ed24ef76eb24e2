#include "studio/sandbox/bindings.hpp"

#include <fmt/format.h>

#include <string_view>

#include "bake/templates/context.hpp"
#include "base/lists.hpp"
#include "base/nearest_name.hpp"

namespace spritepipe::studio {
namespace {

using bake::templates::Cascade;

std::string unknown(std::string_view kind, const std::string& name, const std::vector<std::string>& known) {
  const std::string hint = nearest_name_hint(name, known);
  return fmt::format("there is no {} \"{}\"{}{}", kind, name, hint.empty() ? "" : "; ", hint);
}

std::string state_of_input(const Cascade& source, const std::string& input) {
  const Cascade states = source.object("states");
  for (const std::string& name : states.keys()) {
    for (const char* key : {"held", "toggle"}) {
      const std::optional<Field> given = states.object(name).find(key);
      if (given && given->json().string == input) return name;
    }
  }
  return {};
}

std::string fault_of(const Cascade& source, const Controls& controls, const std::string& state,
                     const std::string& input, const Field& action) {
  std::vector<std::string> states = source.object("states").keys();
  states.emplace_back("none");
  std::vector<std::string> inputs = controls.buttons;
  append(inputs, source.object("sequences").keys());
  inputs.insert(inputs.end(), bake::templates::stick_input_names.begin(), bake::templates::stick_input_names.end());
  if (!contains(states, state)) return unknown("state", state, states);
  if (!contains(inputs, input)) return unknown("input", input, inputs);
  if (!action.is(Json::Type::string)) return "this is not the name of an action";
  if (action.text().empty() || contains(controls.actions, action.text())) return {};
  if (source.object("actions").find(action.text())) return "only a hit can start this action";
  return unknown("action", action.text(), controls.actions);
}

}  // namespace

Controls controls_of(const Cascade& source) {
  Controls controls;
  for (auto layer = source.fields().rbegin(); layer != source.fields().rend(); ++layer) {
    for (const Field& name : layer->one_or_many("inputs")) {
      if (!contains(controls.buttons, name.text())) controls.buttons.push_back(name.text());
    }
  }
  const Cascade actions = source.object("actions");
  for (const std::string& name : actions.keys()) {
    if (!bake::templates::is_inflicted(bake::templates::type_in(actions.object(name))))
      controls.actions.push_back(name);
  }
  const Cascade bindings = source.object("bindings");
  std::vector<std::string> states = bindings.keys();
  std::erase(states, "none");
  states.insert(states.begin(), "none");
  for (const std::string& state : states) {
    const Cascade pairs = bindings.object(state);
    for (const std::string& input : pairs.keys()) {
      const Field action = pairs.at(input);
      const std::string name =
          action.is(Json::Type::string) ? action.text() : json_text(action.json(), JsonStyle::line);
      controls.bindings.push_back({state, input, name, fault_of(source, controls, state, input, action)});
    }
    for (const std::string& button : controls.buttons) {
      if (state == "none" && !pairs.find(button))
        controls.bindings.push_back({.state = state, .input = button, .enters = state_of_input(source, button)});
    }
  }
  return controls;
}

}  // namespace spritepipe::studio

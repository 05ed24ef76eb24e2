#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/templates/cascade.hpp"

namespace spritepipe::studio {

/// One row of a template's table of bindings.
struct BindingRow {
  std::string state;
  std::string input;
  std::optional<std::string> action;  ///< Nothing for an input that has no binding. Empty is bound to do nothing.
  std::string fault;                  ///< Why the build refuses it, or empty.
  std::string enters;                 ///< The state that the input holds or toggles, or empty.
};

/// What a template's text says about its controls, whether or not it builds.
struct Controls {
  std::vector<std::string> buttons;  ///< The inputs that it lists, in their order.
  std::vector<std::string> actions;  ///< Those that an input can start.
  std::vector<BindingRow> bindings;  ///< By state. The state "none" has a row for every button.
};

[[nodiscard]] Controls controls_of(const bake::templates::Cascade& source);

}  // namespace spritepipe::studio

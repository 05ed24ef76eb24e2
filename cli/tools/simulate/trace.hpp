#pragma once

#include "tools/simulate/simulation.hpp"

namespace spritepipe::tools::simulate {

/// One tick, in the form of schemas/simulate.schema.json.
[[nodiscard]] Json trace_of(const action::Templates& templates, const Scenario& scenario, const TickState& tick);

[[nodiscard]] const char* name_of(action::Phase phase);
[[nodiscard]] const char* name_of(action::Stance stance);
[[nodiscard]] const char* name_of(action::Condition condition);

}  // namespace spritepipe::tools::simulate

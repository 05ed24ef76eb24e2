#pragma once

#include "commands/simulate/simulation.hpp"

namespace spritepipe::commands::simulate {

/// One tick, in the form of schemas/simulate.schema.json.
[[nodiscard]] formats::Json trace_of(const action::Templates& templates, const Scenario& scenario,
                                     const Moment& moment);

[[nodiscard]] const char* name_of(action::Phase phase);
[[nodiscard]] const char* name_of(action::Stance stance);
[[nodiscard]] const char* name_of(action::Condition condition);

}  // namespace spritepipe::commands::simulate

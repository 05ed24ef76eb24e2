#pragma once

#include "commands/simulate/simulation.hpp"

namespace spritepipe::commands::simulate {

/// The scenario as a GIF, with boxes over the fighters and a line below for each one's phases and buffered inputs.
/// `file` is for messages. Throws model::Failure if it would be too large.
[[nodiscard]] formats::Bytes film_of(const action::Templates& templates, const Scenario& scenario, int scale,
                                     const std::string& file);

}  // namespace spritepipe::commands::simulate

#pragma once

#include "tools/simulate/simulation.hpp"

namespace spritepipe::tools::simulate {

/// The scenario as a GIF, with boxes over the fighters and a line below for each one's phases and buffered inputs.
/// `file` is for messages. Throws Failure if it would be too large.
[[nodiscard]] Bytes film_of(const action::Templates& templates, const Scenario& scenario, int scale,
                            const std::string& file);

}  // namespace spritepipe::tools::simulate

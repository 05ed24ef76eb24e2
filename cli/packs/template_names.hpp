#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "spritepipe/action/arena.hpp"

namespace spritepipe::packs {

// What a pack's fighter templates call things, in the order of their numbers.

[[nodiscard]] std::vector<std::string> template_names(const action::Templates& templates);
[[nodiscard]] std::vector<std::string> input_names(const action::Templates& templates);
[[nodiscard]] std::vector<std::string> state_names(const action::Templates& templates, std::uint32_t template_index);

[[nodiscard]] bool has_ai(const action::Templates& templates, std::uint32_t template_index);

/// The state, the input and the action of each binding. Those of the state "none" come first.
[[nodiscard]] std::vector<std::array<std::string, 3>> binding_names(const action::Templates& templates,
                                                                    std::uint32_t template_index);

}  // namespace spritepipe::packs

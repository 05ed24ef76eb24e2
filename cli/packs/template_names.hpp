#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "spritepipe/action/arena.hpp"

namespace spritepipe::packs {

// What a pack's fighter templates call things, in the order of their numbers.

[[nodiscard]] std::vector<std::string> template_names(const action::Templates& templates);
[[nodiscard]] std::vector<std::string> input_names(const action::Templates& templates);
[[nodiscard]] std::vector<std::string> state_names(const action::Templates& templates, std::uint32_t template_index);

}  // namespace spritepipe::packs

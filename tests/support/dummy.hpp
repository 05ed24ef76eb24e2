#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "spritepipe/action/templates.hpp"

namespace spritepipe::testing {

/// Bakes the text of "fighters.json" for a body "dummy" whose figures are round; dummy.cpp lists its clips. The text
/// may extend "base", which walks, runs, swings on "attack", flinches, falls and dies. Throws Failure.
[[nodiscard]] std::vector<std::byte> dummy_pack(const std::string& templates, Diagnostics& diagnostics);
/// The same, opened. A warning throws too.
[[nodiscard]] action::Templates dummy_templates(const std::string& templates);

}  // namespace spritepipe::testing

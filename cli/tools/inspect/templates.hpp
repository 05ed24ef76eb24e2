#pragma once

#include <string>

#include "base/json.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::inspect {

// The frame data of a pack's fighter templates. Times are as they are played, with their rates applied.

/// A list with an entry for each template. Empty for a pack whose templates are damaged.
[[nodiscard]] Json templates_json(const Pack& pack);
/// A table for the template of this name. Throws Failure with the nearest name; `file` is for that message.
[[nodiscard]] std::string template_text(const std::string& file, const Pack& pack, const std::string& name);

}  // namespace spritepipe::tools::inspect

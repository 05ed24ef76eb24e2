#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "model/requests.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::verify {

/// Redraws every frame of a pack, and reports each sprite that differs from its source, lacks one, or is missing.
/// `file` is the pack's name in messages. Throws UsageError and Failure.
void verify_pack(const Files& files, const Pack& pack, const std::string& file, const model::BuildRequest& sources,
                 Diagnostics& diagnostics);

}  // namespace spritepipe::tools::verify

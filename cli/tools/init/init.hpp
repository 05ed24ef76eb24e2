#pragma once

#include <optional>
#include <string>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "model/import_options.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::init {

struct Request {
  std::string folder{};
  model::ImportOptions import{};
  int jobs = 0;
  bool force = false;  ///< Replaces a project file that is there.
};

/// Guesses a project for the art in a folder, and delivers it with its schemas. Returns the pack that it builds, or
/// nothing when `diagnostics` has failed. Throws Failure.
[[nodiscard]] std::optional<Pack> propose_project(const Files& files, const Request& request, const Deliver& deliver,
                                                  Diagnostics& diagnostics);

}  // namespace spritepipe::tools::init

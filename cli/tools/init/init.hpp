#pragma once

#include <optional>
#include <string>
#include <vector>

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

struct Proposal {
  Pack pack{};                           ///< What the project builds.
  std::vector<std::string> questions{};  ///< What only the artist can know, a line each.
};

/// Guesses a project for the art in a folder, and delivers it with its schemas. Returns nothing when
/// `diagnostics` has failed. Throws Failure.
[[nodiscard]] std::optional<Proposal> propose_project(const Files& files, const Request& request,
                                                      const Deliver& deliver, Diagnostics& diagnostics);

}  // namespace spritepipe::tools::init

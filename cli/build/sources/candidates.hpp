#pragma once

#include <string>
#include <vector>

#include "build/sources.hpp"
#include "build/sources/kind.hpp"

namespace spritepipe::build {

/// A file that may be a source.
struct Candidate {
  std::string name{};
  Path file{};
  SourceKind kind = SourceKind::unknown;
  bool named_by_user = false;
  std::vector<FoundSheet> sheets{};
};

/// Finds each export's sheets. Leaves out those sheets, other programs' JSON and XML, all but one export of a
/// multi-pack, and exports of an .aseprite file that is there itself.
void resolve_exports(const Files& files, std::vector<Candidate>& candidates, Diagnostics& diagnostics);

}  // namespace spritepipe::build

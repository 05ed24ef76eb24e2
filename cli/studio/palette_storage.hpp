// Where ramps are kept between one run and the next: in the project, or else in a folder beside the art.
//
// Each reader gives the pack's ramps, with what only the files know of them. Each writer adds to `pending` what differs
// from `saved`, leaves the rest of each file as it is, and throws Failure. All look at the files afresh for each call.
#pragma once

#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "studio/pending_files.hpp"
#include "studio/ramps.hpp"

namespace spritepipe::studio {

/// The "ramps" of a project file, and the palette files that they name.
[[nodiscard]] Ramps ramps_of_project(const model::Project& project, const Pack& pack);
void write_project_ramps(const Path& project, const Ramps& saved, const Ramps& edited, PendingFiles& pending);

/// For a project that is being started, with all colours in it.
[[nodiscard]] Json ramps_json(const Ramps& ramps);

/// `root` has a folder for each ramp, with the drawn colours in a palette file named `base`, a file for each variant,
/// and the entries' names and order in `entries.txt`. No build depends on these, so they are added to `watched`.
[[nodiscard]] Ramps read_folder_ramps(const Files& files, const Path& root, const Pack& pack,
                                      std::vector<Path>& watched, Diagnostics& diagnostics);
void write_folder_ramps(const Path& root, const Ramps& saved, const Ramps& edited, PendingFiles& pending);

}  // namespace spritepipe::studio

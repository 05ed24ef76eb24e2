#pragma once

#include <memory>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "studio/pending_files.hpp"
#include "studio/ramps.hpp"

namespace spritepipe::studio {

/// Where ramps are kept between one run and the next. It looks at the disk afresh for each call.
class PaletteHome {
 public:
  virtual ~PaletteHome() = default;

  /// The pack's ramps, with what only the files know. Adds to `watched` what the build does not already depend on.
  [[nodiscard]] virtual Ramps read(const Pack& pack, std::vector<Path>& watched, Diagnostics& diagnostics) const = 0;
  /// Writes what differs from `saved`, and leaves the rest of each file as it is. Throws Failure.
  virtual void write(const Ramps& saved, const Ramps& edited, PendingFiles& pending) const = 0;
};

/// The "ramps" of a project file, and the palette files that they name.
[[nodiscard]] std::unique_ptr<PaletteHome> project_home(const Files& files, const Path& project);

/// For art with no project: a folder for each ramp, with the drawn colours in a palette file named `base`, a file for
/// each variant, and the entries' names and order in `entries.txt`.
[[nodiscard]] std::unique_ptr<PaletteHome> folder_home(const Files& files, const Path& folder);

}  // namespace spritepipe::studio

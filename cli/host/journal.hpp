#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "host/system.hpp"

namespace spritepipe::host {

inline constexpr const char* journal_folder = ".spritepipe-unfinished";

/// The two hidden files that stand beside a file while it is replaced. The leading dot keeps them out of builds.
struct Temporaries {
  Path staged;  ///< The new content, until it is renamed into place.
  Path backup;  ///< A second name for the old content. It is empty where there was no file.
};

/// `run` is a random word that keeps runs apart.
[[nodiscard]] Temporaries temporaries_of(const Path& target, const std::string& run);

/// The record of a change to the user's own files, from which a later run can undo it if this one is killed.
///
/// The journal is a file in the hidden folder `.spritepipe-unfinished`, and is locked for as long as its run lives. It
/// grows in three steps, each of which reaches the disk before the work that it describes begins:
///   1. The files that may change. Then their new contents are staged.
///   2. A hash of each new content. Then each file gets a backup, and is replaced.
///   3. The word that all are replaced. Then the backups and the journal are removed.
/// A later run that finds it unlocked and without step 3 puts the backups back. It undoes rather than completes,
/// because people run the same command again, and a swap of two colours applied twice is no swap at all.
class Journal {
 public:
  /// Step 1. `folder` should hold all `targets`, which have no links in them. Throws Failure, as do the other steps.
  Journal(const Path& folder, const std::string& run, const std::vector<Path>& targets);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal();

  void record_contents(const std::map<Path, std::uint64_t>& hashes);
  void record_end();

  /// Leaves the journal for a later run, when this one could not undo its own work.
  void keep() { kept_ = true; }

 private:
  void append(const std::string& records);
  [[nodiscard]] std::string name_of(const Path& target) const;

  Path folder_;
  Path path_;
  std::optional<system::LockedFile> file_;
  bool kept_ = false;
};

/// Undoes each change whose journal lies in `folder` and whose run is dead, or with `only_report` just says so. A file
/// that was edited since is left as it is.
void undo_unfinished_changes(const Path& folder, bool only_report, Diagnostics& diagnostics);

}  // namespace spritepipe::host

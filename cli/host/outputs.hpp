#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "host/disk.hpp"
#include "host/interruption.hpp"
#include "host/journal.hpp"

namespace spritepipe::host {

/// The only way to write files: many at once, all or none, by the rule in overwrite_rule.hpp.
///
/// Until `commit`, each file is staged under a hidden name beside its place. Without a commit, those files and the
/// folders made for them are removed, also after Ctrl+C. A symbolic link is written through, and a replaced file keeps
/// its permissions.
class Outputs {
 public:
  /// `replacing` applies to files that take an older one's place: `on_disk` makes that safe from a power cut too, at
  /// the price of a wait for each file.
  explicit Outputs(const Disk& disk, system::Durability replacing = system::Durability::on_disk);
  Outputs(const Outputs&) = delete;
  Outputs& operator=(const Outputs&) = delete;
  ~Outputs();

  /// Names the user's own files that this run was asked to change. Staging one of them replaces it unless it is
  /// read-only, and a journal lets the next run undo the change if this one is killed. Call it once, before staging.
  void allow_edits(const std::vector<Path>& paths);

  /// Safe to call from many threads. Throws Failure.
  void stage(const Path& path, ByteView content);
  /// For a dry run: refuses an input or a read-only file as `stage` would, and writes nothing.
  void rehearse(const Path& path);

  /// Puts every file in its place, and warns of those that were set aside. If one cannot be placed, it puts back those
  /// already replaced and throws Failure. Does nothing and returns false when `diagnostics` has failed.
  bool commit(Diagnostics& diagnostics);

 private:
  struct Staged {
    Path target;
    Temporaries temporaries;
    std::uint64_t mark = 0;
    bool replaces = false;
    bool is_edit = false;
    bool sets_aside = false;
    Path aside{};  // Where the old file went.
    bool has_backup = false;
    bool placed = false;
  };

  void hold_signals();
  void write_staged(const Staged& file, const Path& path, ByteView content);
  std::error_code make_folders(const Path& folder);
  void place(Staged& file, bool is_last);
  void undo();
  void remove_temporaries();

  const Disk& disk_;
  system::Durability replacing_;
  std::string run_;
  std::optional<HeldInterruption> held_;  // While there is something to clean up, so it outlives the journal.
  std::map<Path, Path> edits_;            // Each path that may be edited, and the file that it leads to.
  std::optional<Journal> journal_;
  std::mutex mutex_;
  std::vector<Staged> staged_;
  std::vector<Path> rehearsed_;
  std::vector<Path> made_folders_;  // Parents first.
};

/// One output by itself, unless `diagnostics` has failed. Returns whether it was written. Throws Failure.
bool write_output(const Disk& disk, const Path& path, ByteView content, Diagnostics& diagnostics);

/// Changes or makes these files of the user's, all or none. Throws Failure.
void write_edits(const Disk& disk, const std::map<Path, Bytes>& contents);

}  // namespace spritepipe::host

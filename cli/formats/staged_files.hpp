#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "formats/files.hpp"
#include "formats/interruption.hpp"
#include "formats/system.hpp"

namespace spritepipe::formats {

/// Writes many files, all or none. Until `commit`, each is a hidden file beside its place; without one, they and the
/// folders made for them are removed, also after Ctrl+C. A symbolic link is written through, and a replaced file keeps
/// its permissions.
class StagedFiles {
 public:
  /// `replacing` applies to files that take an older one's place: `on_disk` makes that safe from a power cut too, at
  /// the price of a wait for each file.
  explicit StagedFiles(system::Durability replacing = system::Durability::cached) : replacing_(replacing) {}
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Safe to call from many threads. Throws model::Failure.
  void stage(const Path& path, ByteView content);

  /// Puts every file in its place. If one cannot be, puts back those already replaced and throws model::Failure.
  void commit();

 private:
  struct Staged {
    Path target;
    Path temporary;
    bool replaces = false;
    Path backup{};
  };

  std::error_code make_folders(const Path& folder);
  void undo(std::size_t placed);

  system::Durability replacing_;
  std::optional<HeldInterruption> held_;  // While there is something to clean up.
  std::mutex mutex_;
  std::vector<Staged> staged_;
  std::vector<Path> made_folders_;  // Parents first.
};

}  // namespace spritepipe::formats

#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <shared_mutex>
#include <unordered_set>

#include "base/diagnostics.hpp"
#include "base/files.hpp"

namespace spritepipe::host {

/// The real file system. It remembers what was read, so that `Outputs` can spare it. Before it first reads in a folder,
/// it undoes any change in place that a killed run left unfinished there.
class Disk : public Files {
 public:
  [[nodiscard]] Bytes read_any(const Path& path) const override;
  [[nodiscard]] Bytes peek(const Path& path, std::size_t most) const override;
  [[nodiscard]] Listing list(const Path& folder) const override;
  [[nodiscard]] Stamp stamp(const Path& path) const override;
  [[nodiscard]] Path absolute(const Path& path) const override;
  [[nodiscard]] Path resolved(const Path& path) const override;
  [[nodiscard]] Stamp stamp_of_input(const Path& path) const override;
  [[nodiscard]] std::unique_ptr<ChangeFeed> change_feed() const override;
  [[nodiscard]] Bytes cached(const Path& folder, const std::string& name) const override;
  [[nodiscard]] std::error_code keep_cached(const Path& folder, const std::string& name,
                                            ByteView content) const override;

  /// Whether the file with this stamp is an input: it was read under any of its names, and has not changed since.
  [[nodiscard]] bool was_read(const Stamp& stamp) const;

  /// From now on nothing of the user's is changed: an unfinished change is only reported, and nothing is set aside.
  void begin_dry_run() { dry_run_ = true; }
  [[nodiscard]] bool is_dry_run() const { return dry_run_; }

  /// Hands over what there is to say about unfinished changes.
  void report_to(Diagnostics& diagnostics) const;

 private:
  struct Inputs {
    std::mutex mutex;
    std::unordered_set<std::uint64_t> versions;  // A hash of each one's identity and time.
  };

  void recover_folder(const Path::string_type& folder) const;
  [[nodiscard]] bool note_as_whole(const Path& folder) const;

  bool dry_run_ = false;
  mutable std::array<Inputs, 64> inputs_;  // Shared out by hash, so that threads seldom wait for one another.
  mutable std::shared_mutex recovery_mutex_;
  mutable std::unordered_set<Path::string_type> recovered_;  // Folders, as they were spelt and from the root.
  mutable Diagnostics said_;
};

/// For our own files, which may be missing or damaged: one that cannot be read counts as empty.
[[nodiscard]] Bytes content_or_nothing(const Path& path);

}  // namespace spritepipe::host

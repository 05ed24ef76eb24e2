#pragma once

#include <future>
#include <optional>

#include "build/live_build.hpp"
#include "studio/file_access.hpp"
#include "studio/palette_storage.hpp"

namespace spritepipe::studio {

/// The files as they were at one moment.
struct LoadedArt {
  std::optional<Pack> pack;  ///< Nothing when `diagnostics` has failed.
  Ramps ramps;
  Diagnostics diagnostics;
  /// For a project with fighter templates: its file, and all else that it baked. Both are there if only they failed.
  Path project;
  std::shared_ptr<const bake::PackBuilder> without_templates;
};

/// Loads a pack, a project or plain sources, loads them again whenever they change, and saves their palettes.
class ArtLoader {
 public:
  ArtLoader(FileAccess access, model::BuildRequest request);

  [[nodiscard]] const model::BuildRequest& request() const { return request_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Path& folder() const { return folder_; }

  /// The first reading, on this thread. Throws UsageError.
  [[nodiscard]] LoadedArt read();
  /// The art after a change, once it has been read. Never waits: the work is done on another thread.
  [[nodiscard]] std::optional<LoadedArt> poll();

  /// Writes how `edited` differs from `saved`, all or nothing, and says which files it wrote. Throws Failure.
  std::vector<Path> save(const Ramps& saved, const Ramps& edited);

 private:
  [[nodiscard]] std::optional<Path> project_file() const;
  std::optional<Pack> read_pack(build::Pipeline& pipeline, Diagnostics& diagnostics);

  FileAccess access_;
  const Files& files_;
  model::BuildRequest request_;
  std::string name_;
  Path folder_;
  build::LiveBuild live_;
  bool saved_since_reading_began_ = false;
  std::future<LoadedArt> reading_;  // Last, so that it ends before what it uses.
};

}  // namespace spritepipe::studio

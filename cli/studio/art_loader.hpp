#pragma once

#include <future>
#include <optional>

#include "build/live_build.hpp"
#include "studio/file_access.hpp"
#include "studio/palette_storage.hpp"
#include "studio/project_editor.hpp"

namespace spritepipe::studio {

/// The files as they were at one moment.
struct LoadedArt {
  std::optional<Pack> pack;  ///< Nothing when `diagnostics` has failed.
  Ramps ramps;
  Diagnostics diagnostics;
  Path project;              ///< Empty for a pack or plain sources.
  std::string project_text;  ///< As it is on the disk, if that builds.
  /// For a project with fighter templates, all else that it baked. It is there if only they failed.
  std::shared_ptr<const bake::PackBuilder> without_templates;
};

/// Loads a pack, a project or plain sources, loads them again whenever they change, and saves what was edited.
class ArtLoader {
 public:
  ArtLoader(FileAccess access, model::BuildRequest request);

  [[nodiscard]] const model::BuildRequest& request() const { return request_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Path& folder() const { return folder_; }

  /// The first reading, on this thread. Throws UsageError.
  [[nodiscard]] LoadedArt read() { return read_with({}); }
  /// The art after a change, once it has been read. Never waits: the work is done on another thread.
  [[nodiscard]] std::optional<LoadedArt> poll();

  /// Starts a reading in which these are laid over the project file, as they are in all later ones.
  void try_edits(ProjectEdits edits);
  /// Whether the art that was last handed out lacks something that is on its way.
  [[nodiscard]] bool is_behind() const { return is_outdated_ || reading_.valid(); }

  /// Writes those edits and how `edited` differs from `saved`, all or nothing, and says which files it wrote.
  /// Throws Failure.
  std::vector<Path> save(const Ramps& saved, const Ramps& edited);

  [[nodiscard]] std::optional<Path> project_file() const;
  /// Where `start_project` writes. Throws Failure for a pack.
  [[nodiscard]] Path place_for_a_project() const;
  /// Writes a project that builds what the plain sources do, with these ramps. Throws Failure.
  void start_project(const Ramps& ramps) const;

 private:
  [[nodiscard]] LoadedArt read_with(const ProjectEdits& edits);
  std::optional<Pack> read_pack(build::Pipeline& pipeline, Diagnostics& diagnostics);

  FileAccess access_;
  const Files& files_;
  model::BuildRequest request_;
  std::string name_;
  Path folder_;
  build::LiveBuild live_;
  ProjectEdits edits_;
  bool is_outdated_ = false;        // Something was saved or edited since the last reading began.
  std::future<LoadedArt> reading_;  // Last, so that it ends before what it uses.
};

}  // namespace spritepipe::studio

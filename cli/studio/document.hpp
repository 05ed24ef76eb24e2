#pragma once

#include <future>
#include <memory>
#include <optional>

#include "build/live_build.hpp"
#include "studio/palette_home.hpp"
#include "studio/storage.hpp"

namespace spritepipe::studio {

/// The files as they were at one moment.
struct Edition {
  std::optional<Pack> pack;  ///< Nothing when `diagnostics` has failed.
  Ramps ramps;
  Diagnostics diagnostics;
};

/// A pack, a project or plain sources on disk, which it reads again whenever they change.
class Document {
 public:
  Document(Storage storage, model::BuildRequest request);

  [[nodiscard]] const model::BuildRequest& request() const { return request_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Path& folder() const { return folder_; }

  /// The first reading, on this thread. Throws UsageError.
  [[nodiscard]] Edition read();
  /// A newer edition, once one is ready. Never waits: the work is done on another thread.
  [[nodiscard]] std::optional<Edition> poll();

  /// Writes how `edited` differs from `saved`, all or nothing, and says which files it wrote. Throws Failure.
  std::vector<Path> save(const Ramps& saved, const Ramps& edited);

 private:
  [[nodiscard]] std::unique_ptr<PaletteHome> home() const;
  std::optional<Pack> read_pack(build::Pipeline& pipeline, Diagnostics& diagnostics);

  Storage storage_;
  const Files& files_;
  model::BuildRequest request_;
  std::string name_;
  Path folder_;
  build::LiveBuild live_;
  bool saved_since_reading_began_ = false;
  std::future<Edition> reading_;  // Last, so that it ends before what it uses.
};

}  // namespace spritepipe::studio

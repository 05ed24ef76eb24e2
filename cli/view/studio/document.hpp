#pragma once

#include <future>
#include <memory>
#include <optional>

#include "commands/pipeline.hpp"
#include "formats/watcher.hpp"
#include "view/studio/palette_home.hpp"

namespace spritepipe::view {

/// The files as they were at one moment.
struct Edition {
  std::optional<Pack> pack;  ///< Nothing when `diagnostics` has failed.
  Ramps ramps;
  model::Diagnostics diagnostics;
};

/// A pack, a project or plain sources on disk, which it reads again whenever they change.
class Document {
 public:
  explicit Document(commands::BuildFlags flags);

  [[nodiscard]] const commands::BuildFlags& flags() const { return flags_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const formats::Path& folder() const { return folder_; }

  /// The first reading, on this thread. Throws UsageError.
  [[nodiscard]] Edition read();
  /// A newer edition, once one is ready. Never waits: the work is done on another thread.
  [[nodiscard]] std::optional<Edition> poll();

  /// Writes how `edited` differs from `saved`, all or nothing, and says which files it wrote. Throws model::Failure.
  std::vector<formats::Path> save(const Ramps& saved, const Ramps& edited);

 private:
  [[nodiscard]] std::unique_ptr<PaletteHome> home() const;
  std::optional<Pack> read_pack(std::vector<formats::Path>& watched, model::Diagnostics& diagnostics);

  commands::BuildFlags flags_;
  std::string name_;
  formats::Path folder_;
  commands::Pipeline pipeline_;
  formats::Watcher watcher_;
  bool saved_since_reading_began_ = false;
  std::future<Edition> reading_;  // Last, so that it ends before what it uses.
};

}  // namespace spritepipe::view

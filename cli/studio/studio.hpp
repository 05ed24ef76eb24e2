#pragma once

#include <memory>
#include <random>
#include <string>
#include <vector>

#include "packs/scene.hpp"
#include "studio/art_loader.hpp"
#include "studio/palette_editor.hpp"
#include "studio/sandbox/sandbox.hpp"

namespace spritepipe::studio {

/// All that the viewer does, without its window. What fails throws Failure and changes nothing.
class Studio {
 public:
  explicit Studio(FileAccess access) : access_(std::move(access)) {}

  packs::Figure figure;
  PaletteEditor editor;
  std::string whole_palette;         ///< One of the pack's that belong to no ramp, laid over everything.
  std::vector<Swap> typed_swaps;     ///< From the command line. They come before the editor's.
  std::unique_ptr<Sandbox> sandbox;  ///< Null until `enter_sandbox`. It then stays, with its edits.
  bool shows_sandbox = false;

  /// Adds to `said` all that the build says; when that has failed, what was open stays open.
  void open(const model::BuildRequest& request, Diagnostics& said);
  /// Opens straight into the sandbox with a template to play, even if broken bindings keep the project from building.
  void open_sandbox(const model::BuildRequest& request, const std::string& player, Diagnostics& said);
  /// Throws Failure if what is open has no fighter templates.
  void enter_sandbox();
  /// With the import flags of what is open now.
  void open(const std::vector<Path>& paths);
  /// Takes over the files' changes, keeping the outfit, the clip and unsaved edits. True when there were any.
  bool poll();
  /// Shows what the flags ask for. Also throws UsageError.
  void show_scene(model::SceneRequest scene);

  [[nodiscard]] const Files& files() const { return *access_.files; }
  [[nodiscard]] std::string name() const { return loader_ ? loader_->name() : ""; }
  [[nodiscard]] Path folder() const { return loader_ ? loader_->folder() : ""; }
  [[nodiscard]] std::string title() const;
  /// Of the latest reading. If that failed, the figure is still of the last good one.
  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  /// A line about what last happened.
  [[nodiscard]] const std::string& status_message() const { return status_message_; }

  /// Also opens a ramp that has to do with them.
  void show(const std::vector<SpriteId>& sprites);
  void randomize_outfit_and_colors(std::mt19937& random);
  void reset_outfit_and_colors();

  /// Selects the entry that colours a pixel. Where no ramp has it, the sprite's loose colours become one.
  void pick(const Picked& picked, bool adding);
  [[nodiscard]] std::string describe(const Picked& picked) const;

  /// Of palettes and templates alike.
  [[nodiscard]] bool unsaved() const;
  void save();
  [[nodiscard]] bool takes_as_palette(const Path& path) const;
  void import_palette(const Path& path);
  void export_palette(const Path& path);

 private:
  void take_over(std::unique_ptr<ArtLoader> loader, LoadedArt loaded);
  void update_sandbox(const LoadedArt& loaded);
  [[nodiscard]] std::string_view slot_of(const Picked& picked) const;
  void open_loose_colors(SpriteId sprite, std::string_view slot);
  void wear_palette(const std::string& name);

  FileAccess access_;
  std::unique_ptr<ArtLoader> loader_;
  Diagnostics diagnostics_;
  LoadedArt playable_;  // The last reading that a sandbox could start from.
  std::string status_message_;
};

}  // namespace spritepipe::studio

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

  void tell(std::string message) { status_message_ = std::move(message); }

  /// Also opens a ramp that has to do with them.
  void show(const std::vector<SpriteId>& sprites);
  void randomize_outfit_and_colors(std::mt19937& random);
  void reset_outfit_and_colors();

  /// Selects the entry that colours a pixel. Where no ramp has it, the sprite's loose colours become one.
  void pick(const Picked& picked, bool adding);
  [[nodiscard]] std::string describe(const Picked& picked) const;

  // Taking what is shown elsewhere. These are in sharing.cpp.

  /// The body, its items and all colours, the editor's too. The figure must be a character.
  [[nodiscard]] std::string outfit_text() const;
  /// Takes an outfit's text, or the name of one of the project's.
  void wear_outfit(const std::string& outfit);
  /// Puts it among the project's "outfits", and saves.
  void save_outfit(const std::string& name);
  /// The commands that draw the present clip.
  [[nodiscard]] std::string command_line() const;
  [[nodiscard]] std::string credits() const;
  /// A .gif of the present clip at this scale, or a .png with a row for each clip and facing, and its JSON.
  void export_shown(const Path& path, int scale);

  // Editing the project

  [[nodiscard]] bool has_project() const { return loader_ && loader_->project_file(); }
  [[nodiscard]] Path place_for_a_project() const { return loader_->place_for_a_project(); }
  /// Writes one for plain sources, and goes on with that.
  void start_project();
  [[nodiscard]] const ProjectEditor& project() const { return project_; }
  /// The figure shows the change once it has been built, which `poll` reports.
  void change_project(const std::function<void(ProjectEditor&)>& change);
  [[nodiscard]] bool is_building() const { return loader_ && loader_->is_behind(); }

  /// Of palettes, the project and templates alike.
  [[nodiscard]] bool unsaved() const;
  void save();
  [[nodiscard]] bool takes_as_palette(const Path& path) const;
  void import_palette(const Path& path);
  void export_palette(const Path& path);
  /// Moves the open ramp's colours onto those of a palette file.
  void snap_to_palette(const Path& path, PaletteEditor::Scope scope);

 private:
  void take_over(std::unique_ptr<ArtLoader> loader, LoadedArt loaded);
  void update_sandbox(const LoadedArt& loaded);
  [[nodiscard]] std::string_view slot_of(const Picked& picked) const;
  void open_loose_colors(SpriteId sprite, std::string_view slot);
  void wear_palette(PaletteId palette);
  void hand_dyes_to_editor();
  [[nodiscard]] model::SceneRequest shown_scene() const;

  FileAccess access_;
  std::unique_ptr<ArtLoader> loader_;
  ProjectEditor project_;
  Diagnostics diagnostics_;
  LoadedArt playable_;  // The last reading that a sandbox could start from.
  std::string status_message_;
};

}  // namespace spritepipe::studio

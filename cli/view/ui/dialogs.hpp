#pragma once

#include <functional>
#include <string>

#include "view/ui/file_chooser.hpp"
#include "view/ui/frame_context.hpp"

namespace spritepipe::view {

/// Questions and messages, one at a time, over everything else. Enter accepts and Escape cancels.
class Dialogs {
 public:
  void draw(FrameContext& context);

  void tell(const std::string& title, const std::string& text);
  void list_keys();
  /// Asks first whether to save, if there is anything to lose.
  void confirm_leaving(FrameContext& context, const FrameContext::Change& then);

  void open_art(const studio::Studio& studio);
  void import_palette(const studio::Studio& studio);
  void export_palette(const studio::Studio& studio);
  void snap_to_palette(const studio::Studio& studio, studio::PaletteEditor::Scope scope);
  /// `extension` is ".gif" for the clip, and ".png" for a sheet.
  void export_shown(const FrameContext& context, const std::string& extension);
  void name_variant(const studio::PaletteEditor& editor);
  void name_outfit(FrameContext& context);
  /// Offers first to start a project file, if there is none.
  void need_project(FrameContext& context, const FrameContext::Change& then);

 private:
  /// True when the dialog is done.
  using Body = std::function<bool(FrameContext&)>;

  void show(const std::string& title, Body body);
  void choose_file(const std::string& title, FileChooser chooser,
                   std::function<void(studio::Studio&, const Path&)> use);
  void ask_name(const std::string& title, const char* verb, std::string name,
                std::function<void(studio::Studio&, const std::string&)> use);

  std::string title_;
  Body body_;
  Body next_;
};

}  // namespace spritepipe::view

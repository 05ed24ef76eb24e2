#pragma once

#include <functional>
#include <string>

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
  void name_variant(const studio::PaletteEditor& editor);

 private:
  /// True when the dialog is done.
  using Body = std::function<bool(FrameContext&)>;

  void show(const std::string& title, Body body);

  std::string title_;
  Body body_;
  Body next_;
};

}  // namespace spritepipe::view

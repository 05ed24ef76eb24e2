#pragma once

// Each panel fills the ImGui window that is open when it is drawn, and keeps only what the studio need not know.

#include <array>
#include <optional>
#include <random>
#include <string>

#include "packs/texture_contents.hpp"
#include "view/ui/dialogs.hpp"
#include "view/ui/frame_context.hpp"
#include "view/ui/sandbox/panels.hpp"
#include "view/ui/viewport.hpp"

namespace spritepipe::view {

class WardrobePanel {
 public:
  void draw(FrameContext& context);

 private:
  void outfit_buttons(FrameContext& context);
  void slot_list(FrameContext& context, const packs::Figure& posed, SlotId slot, bool starts_open);
  void slots(FrameContext& context);
  void sprites(FrameContext& context);

  std::string query_;
  std::mt19937 random_{std::random_device{}()};
};

class StagePanel {
 public:
  void draw(FrameContext& context);

 private:
  void toolbar(FrameContext& context);
  void point_at(FrameContext& context, Point pixel);

  Viewport viewport_;
  Size fitted_canvas_;
};

/// The pivot, slices and events, over a figure that fills `bounds`.
void draw_markup(const packs::Figure& figure, Rect bounds, const ViewTransform& transform, const Display& display);

class TimelinePanel {
 public:
  void draw(FrameContext& context);

 private:
  void clip_list(FrameContext& context);

  std::string query_;
};

class PalettePanel {
 public:
  void draw(FrameContext& context, Dialogs& dialogs);

 private:
  void entry_fields(FrameContext& context, const studio::Ramp& ramp);
  void adjustments(FrameContext& context);

  std::string name_;
  std::string hex_;
  studio::Shift shift_;
  std::array<float, 4> overlay_{1, 0.55F, 0.15F, 0};
  bool only_selection_ = false;
};

/// The pages and the LUT.
class TexturesPanel {
 public:
  TexturesPanel() = default;
  TexturesPanel(const TexturesPanel&) = delete;
  TexturesPanel& operator=(const TexturesPanel&) = delete;
  ~TexturesPanel();

  void draw_pages(FrameContext& context);
  void draw_lut(FrameContext& context);

 private:
  void follow(const Pack& pack);
  void upload_page(const Pack& pack);
  void point_at(FrameContext& context, Point texel) const;

  std::optional<std::uint64_t> contents_hash_;  // Of the pack that `contents_` describes.
  packs::TextureContents contents_;
  int page_ = 0;
  int uploaded_page_ = -1;
  int stretch_ = 1;
  Size size_;
  unsigned texture_ = 0;
  Viewport viewport_;
};

/// The whole of the window: where each panel stands, and the notices between them.
class MainWindow {
 public:
  void draw(FrameContext& context, Dialogs& dialogs);

 private:
  void middle(FrameContext& context);
  void sandbox(FrameContext& context, const Area& area);

  WardrobePanel wardrobe_;
  StagePanel stage_;
  TexturesPanel textures_;
  TimelinePanel timeline_;
  PalettePanel palette_;
  RoomPanel room_;
  MovesPanel moves_;
};

/// The menu bar, and the keys of its commands. True when the user asks to quit.
[[nodiscard]] bool run_menus(FrameContext& context, Dialogs& dialogs);

}  // namespace spritepipe::view

#pragma once

// Each panel fills the ImGui window that is open when it is drawn, and keeps only what the studio need not know.

#include <array>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <tuple>

#include "packs/texture_contents.hpp"
#include "studio/dressing_room.hpp"
#include "view/ui/dialogs.hpp"
#include "view/ui/frame_context.hpp"
#include "view/ui/sandbox/panels.hpp"
#include "view/ui/viewport.hpp"

namespace spritepipe::view {

/// A character's items and colours, slot by slot.
class ShelvesList {
 public:
  void draw(FrameContext& context, const std::string& query);

 private:
  void follow(const studio::Studio& studio, const std::string& query);
  void cards(FrameContext& context, const studio::Shelf& shelf);

  // Working these out takes too long for every frame, so they are kept while all that they come from is the same.
  std::tuple<std::uint64_t, BodyId, decltype(Character::outfit), std::string> made_for_;
  std::vector<studio::Shelf> shelves_;
  std::map<std::uint32_t, studio::Thumbnail> thumbnails_;  // By part, as they come into view.
};

class WardrobePanel {
 public:
  void draw(FrameContext& context, Dialogs& dialogs);

 private:
  void outfit_buttons(FrameContext& context, Dialogs& dialogs);
  void sprites(FrameContext& context);

  ShelvesList shelves_;
  std::string query_;
  std::mt19937 random_{std::random_device{}()};
};

/// The mouse on the stage while editing: it drags the pivot, and draws, moves and resizes boxes and points.
class PictureEditor {
 public:
  /// Call it while the viewport is ImGui's last item.
  void draw(FrameContext& context, const ViewTransform& transform);

 private:
  // What was taken hold of. Each of a box's sides follows the mouse, or stays.
  struct Grip {
    bool is_pivot = false;
    Rect box{};
    bool left = false, top = false, right = false, bottom = false;
    bool is_new = false;
    Point from{};
  };

  [[nodiscard]] static Grip grip_at(FrameContext& context, const ViewTransform& transform, Point pixel);
  [[nodiscard]] static Rect dragged(const Grip& grip, Point to);
  static void let_go(FrameContext& context, const Grip& grip, Point to);

  std::optional<Grip> grip_;
  Point mouse_;  // It stays where it was let go until the edit has been built.
  bool is_held_ = false;
};

/// The present frame's duration, events, boxes and points.
class FramePanel {
 public:
  void draw(FrameContext& context);

 private:
  std::string duration_;
  std::string events_;
};

class StagePanel {
 public:
  void draw(FrameContext& context, Dialogs& dialogs);

 private:
  void toolbar(FrameContext& context, Dialogs& dialogs);
  void point_at(FrameContext& context, Point pixel);

  Viewport viewport_;
  PictureEditor editor_;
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
  void adjustments(FrameContext& context, Dialogs& dialogs);

  std::string name_;
  std::string hex_;
  model::Shift shift_;
  std::array<std::array<float, 4>, 3> stops_{{{0.1F, 0.06F, 0.25F, 1}, {0.75F, 0.25F, 0.5F, 1}, {1, 0.88F, 0.7F, 1}}};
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
  void middle(FrameContext& context, Dialogs& dialogs);
  void sandbox(FrameContext& context, const Area& area);

  WardrobePanel wardrobe_;
  StagePanel stage_;
  TexturesPanel textures_;
  TimelinePanel timeline_;
  PalettePanel palette_;
  FramePanel frame_;
  RoomPanel room_;
  MovesPanel moves_;
};

/// The menu bar, and the keys of its commands. True when the user asks to quit.
[[nodiscard]] bool run_menus(FrameContext& context, Dialogs& dialogs);

}  // namespace spritepipe::view

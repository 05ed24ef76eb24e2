#pragma once

// Each panel fills the ImGui window that is open when it is drawn, and keeps only what the studio need not know.

#include <array>
#include <optional>
#include <random>
#include <string>

#include "packs/texture_contents.hpp"
#include "view/ui/desk.hpp"
#include "view/ui/dialogs.hpp"
#include "view/ui/viewport.hpp"

namespace spritepipe::view {

class WardrobePanel {
 public:
  void draw(Desk& desk);

 private:
  void outfit_buttons(Desk& desk);
  void slot_list(Desk& desk, const packs::Figure& posed, SlotId slot, bool starts_open);
  void slots(Desk& desk);
  void sprites(Desk& desk);

  std::string query_;
  std::mt19937 random_{std::random_device{}()};
};

class StagePanel {
 public:
  void draw(Desk& desk);

 private:
  void toolbar(Desk& desk);
  void point_at(Desk& desk, Point pixel);

  Viewport viewport_;
  Size fitted_canvas_;
};

/// The pivot, slices and events, over a figure that fills `bounds`.
void draw_markup(const packs::Figure& figure, Rect bounds, const Lens& lens, const Display& display);

class TimelinePanel {
 public:
  void draw(Desk& desk);

 private:
  void clip_list(Desk& desk);

  std::string query_;
};

class PalettePanel {
 public:
  void draw(Desk& desk, Dialogs& dialogs);

 private:
  void entry_fields(Desk& desk, const studio::Ramp& ramp);
  void adjustments(Desk& desk);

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

  void draw_pages(Desk& desk);
  void draw_lut(Desk& desk);

 private:
  void follow(const Pack& pack);
  void upload_page(const Pack& pack);
  void point_at(Desk& desk, Point texel) const;

  std::optional<std::uint64_t> contents_hash_;  // Of the pack that `contents_` describes.
  packs::TextureContents contents_;
  int page_ = 0;
  int uploaded_page_ = -1;
  int stretch_ = 1;
  Size size_;
  unsigned texture_ = 0;
  Viewport viewport_;
};

}  // namespace spritepipe::view

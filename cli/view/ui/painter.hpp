#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "studio/live_palettes.hpp"
#include "studio/studio.hpp"
#include "view/paint_options.hpp"
#include "view/ui/widgets.hpp"

namespace spritepipe::view {

/// How the art lies on the screen.
struct ViewTransform {
  ImVec2 origin;  ///< Of the art's (0, 0).
  float zoom = 1;

  [[nodiscard]] ImVec2 to_screen(int x, int y) const { return origin + vector_of(x, y) * zoom; }
  [[nodiscard]] ImVec2 to_art(ImVec2 screen) const { return (screen - origin) * (1 / zoom); }
  [[nodiscard]] Area to_screen(Rect rect) const {
    return {to_screen(rect.x, rect.y), to_screen(rect.x + rect.width, rect.y + rect.height)};
  }
};

/// Centres `bounds` at the largest whole zoom that fits, or shrinks them if none does.
[[nodiscard]] ViewTransform fitting(Rect bounds, const Area& area, float largest_zoom);

/// Draws figures among the widgets with the game's own renderer, called from within ImGui's command list.
class Painter {
 public:
  /// `options` must outlive it. Throws Failure.
  Painter(const Pack& pack, const PaintOptions& options);

  /// Takes the studio's present colours; with `flag_selection`, a signal colour for the selected entries.
  void start_frame(const studio::Studio& studio, bool flag_selection);
  void draw(const packs::Figure& figure, const Area& area, const ViewTransform& transform, Color tint = white);
  /// With `focus` in the middle of the area; or if that is empty, all of the figure.
  void thumbnail(const packs::Figure& figure, Rect focus, const Area& area);
  void fog(const Area& canvas, float zoom);

  [[nodiscard]] Rect bounds(const packs::Figure& figure);
  /// Over the whole of its clip.
  [[nodiscard]] Rect clip_bounds(packs::Figure figure);
  [[nodiscard]] std::optional<Picked> pick(const packs::Figure& figure, ImVec2 art);

 private:
  using Job = std::function<void(const gl::Target&, const Camera&)>;

  // Runs when ImGui's commands reach this point, with a target cut to the present clip rectangle.
  void defer(const Area& area, const ViewTransform& transform, Job job);

  const PaintOptions& options_;
  studio::LivePalettes palettes_;
  gl::Renderer renderer_;
  std::optional<gl::FogRenderer> fog_;
  DrawList shown_;
  DrawList scratch_;
  std::deque<std::function<void()>> jobs_;
};

}  // namespace spritepipe::view

#pragma once

#include <optional>

#include "view/ui/painter.hpp"

namespace spritepipe::view {

struct FrameContext;

/// A picture on a checkerboard, zoomed by whole numbers with the wheel and moved with the right or middle button.
class Viewport {
 public:
  /// The next `draw` fits its `content` in.
  void refit() { zoom_ = 0; }

  /// The buttons that zoom, and their keys.
  void zoom_controls(const FrameContext& context);
  /// Fills the rest of the window, and leaves itself as ImGui's last item.
  void draw(const std::function<Rect()>& content, bool light);
  void shade_around(Rect picture) const;

  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] ViewTransform transform() const;
  /// The pixel of the picture under the mouse.
  [[nodiscard]] std::optional<Point> hovered() const { return hovered_; }

 private:
  void step_zoom(int steps, ImVec2 about);

  Area area_;
  ImVec2 offset_;  // Of the picture's origin from the middle of the area.
  float zoom_ = 0;
  float wheel_ = 0;
  std::optional<Point> hovered_;
};

}  // namespace spritepipe::view

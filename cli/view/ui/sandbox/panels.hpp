#pragma once

#include <array>
#include <optional>
#include <string>

#include "view/ui/frame_context.hpp"

namespace spritepipe::view {

// The sandbox's panels. Each needs the studio to have a sandbox.

/// The colours of wind-up, active and recovery.
inline constexpr std::array<ImU32, 3> phase_colors{IM_COL32(240, 200, 70, 255), IM_COL32(240, 70, 60, 255),
                                                   IM_COL32(110, 140, 240, 255)};

/// Who fights, and the table of bindings. It also reads the keys that play.
void draw_controls_panel(FrameContext& context);

/// The fight itself, with the buttons that pause, step and rewind it.
class RoomPanel {
 public:
  RoomPanel() = default;
  RoomPanel(const RoomPanel&) = delete;
  RoomPanel& operator=(const RoomPanel&) = delete;
  ~RoomPanel();

  void draw(FrameContext& context);

 private:
  void toolbar(FrameContext& context);

  unsigned texture_ = 0;
  bool shows_boxes_ = true;
};

/// A timeline for each clip of the player's actions.
class MovesPanel {
 public:
  void draw(FrameContext& context);

 private:
  class Row;

  /// What is being dragged, as it was when the drag began. Each edit of the drag starts from this.
  struct Drag {
    studio::MoveRow row;
    double from = 0;  ///< The time under the handle.
    double last = 0;  ///< The time that the last edit was made for.
  };

  std::optional<Drag> drag_;
  std::string refusal_;  // Why the drag's last edit was not taken.
  float span_ = 1200;    // The milliseconds across the timeline.
  std::string playing_;
};

}  // namespace spritepipe::view

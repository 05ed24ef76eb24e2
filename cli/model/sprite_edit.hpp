// Corrections that a project makes to one sprite, so that its art need not change. The viewer writes them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/origin.hpp"
#include "model/sprite.hpp"

namespace spritepipe::model {

/// What is absent stays as the art has it.
struct FrameEdit {
  Origin origin{};
  std::string clip{};  ///< Empty when `frame` counts from the sprite's first.
  int frame = 0;
  std::optional<Microseconds> duration{};
  std::optional<std::vector<std::string>> events{};  ///< In place of all that the frame has.
  std::map<std::string, Rect> slices{};  ///< On the canvas, for this frame alone. An empty one is not there.
};

struct SpriteEdit {
  Origin origin{};
  Point pivot_shift{};
  std::vector<FrameEdit> frames{};
};

/// Throws Failure if the sprite lacks the clip or the frame.
void apply_frame_edit(Sprite& sprite, const FrameEdit& edit);

}  // namespace spritepipe::model

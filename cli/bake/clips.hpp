#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "bake/pack_builder.hpp"
#include "model/playing_order.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake {

/// Unrolls clips into steps with their events. Clips that play alike share one Timing.
class ClipWriter {
 public:
  explicit ClipWriter(PackBuilder& builder) : builder_(builder) {}

  /// The sprite's tags, and last its timeline. Throws Failure.
  record::Range add_clips(const model::Sprite& sprite, std::uint32_t sprite_index);

 private:
  using FrameEvents = std::vector<std::vector<record::StepEvent>>;

  FrameEvents events_by_frame(const model::Sprite& sprite);
  std::uint32_t add_timing(const model::Sprite& sprite, const model::Clip& clip, const model::PlayingOrder& order,
                           const FrameEvents& events);

  PackBuilder& builder_;
  std::unordered_map<std::string, std::uint32_t> timings_;
};

}  // namespace spritepipe::bake

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "model/sprite.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::fuzz {

struct Target {
  std::string_view name;
  /// Returns when the input is accepted and throws Failure when it is refused. All else is a finding.
  void (*run)(ByteView input);
  /// Inputs that `run` accepts.
  std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::span<const Target> all_targets();

/// Whether the input was accepted.
bool try_input(const Target& target, ByteView input);

/// Throws std::logic_error unless it holds.
void require(bool holds, const char* what);

/// Refuses art that is within the product's limits, but would slow fuzzing to a crawl.
void refuse_if_slow(std::int64_t pixels);

/// Requires all that model::Sprite promises to later stages.
void require_sound(const model::Sprite& sprite);

/// Queries, plays, dresses and draws what the pack holds, and lets its fighters fight.
void use_pack(const Pack& pack);

[[nodiscard]] Target aseprite_target();
[[nodiscard]] Target export_target();
[[nodiscard]] Target png_target();
[[nodiscard]] Target gif_target();
[[nodiscard]] Target bmp_target();
[[nodiscard]] Target tga_target();
[[nodiscard]] Target animated_png_target();
[[nodiscard]] Target palette_target();
[[nodiscard]] Target pack_target();
[[nodiscard]] Target project_target();
[[nodiscard]] Target wardrobe_target();
[[nodiscard]] Target outfit_target();
[[nodiscard]] Target fighter_target();
[[nodiscard]] Target credits_target();
[[nodiscard]] Target file_name_target();

}  // namespace spritepipe::fuzz

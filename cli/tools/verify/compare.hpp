#pragma once

#include <optional>
#include <string>

#include "model/sprite.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::verify {

struct Mismatch {
  std::string place;
  std::string cause;
};

/// The first difference in the canvas, pivot, durations, layers, clips, slices or user data.
[[nodiscard]] std::optional<Mismatch> compare_facts(const Pack& pack, SpriteId baked, const model::Sprite& source);

/// The first pixel that differs, with each layer drawn alone and then all together. The facts must agree.
[[nodiscard]] std::optional<Mismatch> compare_pixels(const Pack& pack, SpriteId baked, const model::Sprite& source);

}  // namespace spritepipe::tools::verify

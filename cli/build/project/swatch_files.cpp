#include "build/project/swatch_files.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "build/sources.hpp"

namespace spritepipe::build {
namespace {

// A chart has no clear pixel, or is one pixel thick, or has each colour as one filled rectangle.
bool is_chart(const model::Image& image, Size canvas) {
  std::unordered_map<std::uint32_t, std::pair<Rect, int>> patches;  // The bounds of each colour, and its pixels.
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      auto& [bounds, pixels] = patches[model::visible_key(image.at(x, y))];
      bounds = model::enclosing(bounds, {x, y, 1, 1});
      ++pixels;
    }
  }
  const bool has_clear_pixels = patches.erase(0) > 0 || Size{image.width, image.height} != canvas;
  const auto is_filled = [](const auto& entry) {
    const auto& [bounds, pixels] = entry.second;
    return bounds.width * bounds.height == pixels;
  };
  return !has_clear_pixels || canvas.width == 1 || canvas.height == 1 || std::ranges::all_of(patches, is_filled);
}

bool is_drawn(const model::Sprite& sprite) {
  const auto has_a_drawing = [&](const model::Layer& layer) {
    return std::ranges::any_of(
        layer.cels, [&](const model::Cel& cel) { return cel.image && !is_chart(*cel.image, sprite.canvas); });
  };
  return sprite.frame_count() > 1 || std::ranges::any_of(sprite.layers, has_a_drawing);
}

}  // namespace

bool is_art_too(const Files& files, const Path& path) try {
  Diagnostics unheard;  // Reading it as a palette, or as a source, says the same again.
  const std::vector<Source> sources = sources_among(files, folder_of(path), {path}, {}, unheard);
  return !sources.empty() && std::ranges::any_of(load_source(files, sources.front(), unheard).sprites, is_drawn);
} catch (const Failure&) {
  return false;
}

}  // namespace spritepipe::build

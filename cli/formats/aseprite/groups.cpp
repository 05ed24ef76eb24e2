#include "formats/aseprite/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "base/limits.hpp"

namespace spritepipe::formats {
namespace {

/// Layers as the editor stacks them.
struct StackedLayers {
  model::Sprite sprite;
  std::vector<model::Stacking> stackings;
};

// The number of the first layer after the group's own.
int end_of_group(const std::vector<AsepriteLayer>& layers, int group) {
  int end = group + 1;
  while (end < std::ssize(layers) && layers[end].depth > layers[group].depth) ++end;
  return end;
}

void fade_cels(model::Layer& layer, int opacity, std::int64_t& pixels_made, const std::string& file) {
  std::map<std::shared_ptr<const model::Image>, std::shared_ptr<model::Image>> faded;
  for (model::Cel& cel : layer.cels) {
    if (!cel.image) continue;
    std::shared_ptr<model::Image>& image = faded[cel.image];
    if (!image) {
      pixels_made += std::ssize(cel.image->pixels);
      limits::check(pixels_made, limits::sprite_pixels, "pixels in all groups", file);
      image = std::make_shared<model::Image>(*cel.image);
      model::fade(*image, opacity);
    }
    cel.image = image;
  }
}

void make_one_layer(StackedLayers& members, const AsepriteLayer& group, int number, Diagnostics& diagnostics) {
  if (members.stackings.size() > 1) {
    diagnostics.warn({.file = members.sprite.file,
                      .place = fmt::format("group \"{}\"", group.name),
                      .cause = "it is blended as a whole, so its layers become one and cannot be swapped apart",
                      .hint = "give the opacity, blend mode or z-index to layers outside any group instead"});
  }
  members.sprite.layers = {model::merged_layers(members.sprite, members.stackings)};
  members.stackings = {{.mode = group.mode, .index = number}};
}

// Afterwards all the layers blend normally, so they no longer reach what lies below the group.
void keep_blending_inside(StackedLayers& members, Diagnostics& diagnostics) {
  model::flatten_layers(members.sprite, members.stackings, diagnostics);
  members.stackings.resize(members.sprite.layers.size());
  for (model::Stacking& stacking : members.stackings) stacking.mode = model::BlendMode::normal;
}

}  // namespace

void composite_groups(const AsepriteDocument& document, model::Sprite& sprite, std::vector<model::Stacking>& stackings,
                      Diagnostics& diagnostics) {
  const auto blends = [](const model::Stacking& layer) { return layer.mode != model::BlendMode::normal; };
  const auto has_z_index = [](const model::Stacking& layer) { return !layer.z_indices.empty(); };
  const auto position_of = [&](int number) {
    return std::ranges::lower_bound(stackings, number, {}, &model::Stacking::index) - stackings.begin();
  };
  std::int64_t pixels_made = 0;
  // A group stands before all that it holds, so from the end the inner groups come first.
  for (int number = static_cast<int>(document.layers.size()) - 1; number >= 0; --number) {
    const AsepriteLayer& group = document.layers[number];
    if (group.kind != AsepriteLayer::Kind::group) continue;
    const auto first = position_of(number);
    const auto end = position_of(end_of_group(document.layers, number));
    const bool has_own_look = group.opacity < 255 || group.mode != model::BlendMode::normal;
    const bool holds_blending = std::any_of(stackings.begin() + first, stackings.begin() + end, blends);
    if (first == end || !(has_own_look || holds_blending)) continue;

    StackedLayers members{{.file = sprite.file, .canvas = sprite.canvas, .durations = sprite.durations},
                          {stackings.begin() + first, stackings.begin() + end}};
    members.sprite.layers.assign(sprite.layers.begin() + first, sprite.layers.begin() + end);
    if (has_own_look || std::ranges::any_of(members.stackings, has_z_index)) {
      make_one_layer(members, group, number, diagnostics);
      fade_cels(members.sprite.layers.front(), group.opacity, pixels_made, sprite.file);
    } else {
      keep_blending_inside(members, diagnostics);
    }
    sprite.layers.erase(sprite.layers.begin() + first, sprite.layers.begin() + end);
    sprite.layers.insert(sprite.layers.begin() + first, members.sprite.layers.begin(), members.sprite.layers.end());
    stackings.erase(stackings.begin() + first, stackings.begin() + end);
    stackings.insert(stackings.begin() + first, members.stackings.begin(), members.stackings.end());
  }
}

}  // namespace spritepipe::formats

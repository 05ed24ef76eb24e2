#include "tools/diff/pixels.hpp"

#include <algorithm>

#include "model/color_census.hpp"
#include "packs/pack_names.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::tools::diff {
namespace {

std::uint64_t differing_pixels(const Both<model::Image>& pictures) {
  std::uint64_t count = 0;
  for (std::size_t pixel = 0; pixel < pictures.before.pixels.size(); ++pixel)
    count += pictures.before.pixels[pixel] != pictures.after.pixels[pixel] ? 1 : 0;
  return count;
}

/// Follows what becomes of each colour. One whose pixels all turn into one other colour was replaced. Otherwise it was
/// removed if no pixel has it any more, and a new colour that replaced nothing was added.
class ColorTracker {
 public:
  void add(const Both<model::Image>& pictures) {
    for (std::size_t pixel = 0; pixel < pictures.before.pixels.size(); ++pixel) {
      const Color before = pictures.before.pixels[pixel];
      const Color after = pictures.after.pixels[pixel];
      if (after.a != 0) after_.add(after);
      if (before.a == 0) continue;
      const std::size_t number = before_.add(before);
      if (number == replacements_.size()) replacements_.emplace_back(after);
      if (replacements_[number] != after) replacements_[number].reset();
    }
  }

  std::vector<ColorChange> changes() && {
    std::vector<ColorChange> changes;
    const std::size_t after_count = after_.size();
    std::vector<bool> explained(after_count + before_.size());
    for (std::size_t number = 0; number < replacements_.size(); ++number) {
      const Color color = before_.colors()[number];
      // Adding no pixels looks a colour up. One that the new pictures lack gets a number from `after_count` on.
      const std::size_t in_after = after_.add(color, 0);
      explained[in_after] = true;
      const std::optional<Color> replacement = replacements_[number];
      if (replacement && *replacement != color && replacement->a != 0) {
        explained[after_.add(*replacement, 0)] = true;
        changes.push_back({{color, replacement}, before_.counts()[number]});
      } else if (in_after >= after_count) {
        changes.push_back({{color, std::nullopt}, before_.counts()[number]});
      }
    }
    for (std::size_t number = 0; number < after_count; ++number) {
      if (!explained[number]) changes.push_back({{std::nullopt, after_.colors()[number]}, after_.counts()[number]});
    }
    std::ranges::stable_sort(changes, std::greater{}, &ColorChange::pixels);
    return changes;
  }

 private:
  model::ColorCensus before_;
  model::ColorCensus after_;
  std::vector<std::optional<Color>>
      replacements_;  // For each old colour: what all its pixels became, if that is one thing.
};

}  // namespace

SpritePair::Side::Side(const Pack& pack, const std::string& name)
    : list(pack), id(pack.find<SpriteId>(name)), info(pack.sprite(id)) {}

Rect SpritePair::Side::prepare(std::uint32_t frame, const std::string& layer) {
  packs::fill_with_frame(list, id, frame, layer.empty() ? LayerId{} : list.pack().find_layer(id, layer));
  const Rect bounds = packs::quad_bounds(list);
  return {bounds.x - origin.x, bounds.y - origin.y, bounds.width, bounds.height};
}

model::Image SpritePair::Side::drawn(Rect area) const {
  return packs::drawn_area(list, {area.x + origin.x, area.y + origin.y, area.width, area.height});
}

SpritePair::SpritePair(const Both<Pack>& packs, const std::string& name)
    : before_(packs.before, name), after_(packs.after, name) {
  if (before_.info.canvas == after_.info.canvas) return;
  before_.origin = before_.info.pivot;
  after_.origin = after_.info.pivot;
}

Both<model::Image> SpritePair::pictures(std::uint32_t frame, const std::string& layer) {
  Rect first = before_.prepare(frame, layer);
  Rect second = after_.prepare(frame, layer);
  if (first.width == 0) first = second;
  if (second.width == 0) second = first;
  // Pivots may lie far outside their canvases; such pictures are set side by side rather than that far apart.
  const int reach = first.width + first.height + second.width + second.height;
  const Point excess{second.x - first.x - std::clamp(second.x - first.x, -reach, reach),
                     second.y - first.y - std::clamp(second.y - first.y, -reach, reach)};
  const Rect area = model::enclosing(first, {second.x - excess.x, second.y - excess.y, second.width, second.height});
  return {before_.drawn(area), after_.drawn({area.x + excess.x, area.y + excess.y, area.width, area.height})};
}

std::vector<std::string> SpritePair::common_layers() const {
  std::vector<std::string> layers =
      packs::names_in(before_.list.pack(), Kind::layer, before_.info.first_layer.index, before_.info.layer_count);
  std::erase_if(layers, [&](const std::string& name) { return !after_.list.pack().find_layer(after_.id, name); });
  return layers;
}

void SpritePair::compare_pixels(Change& change) {
  const std::uint32_t most_layers = std::max(before_.info.layer_count, after_.info.layer_count);
  const std::vector<std::string> layers = most_layers > 1 ? common_layers() : std::vector<std::string>();
  // A layer's own colours tell more than the blends of the whole picture.
  const bool by_layer = layers.size() == most_layers;
  ColorTracker colors;
  for (std::uint32_t frame = 0; frame < std::min(before_.info.frame_count, after_.info.frame_count); ++frame) {
    const Both<model::Image> whole = pictures(frame);
    FrameChange found{frame, differing_pixels(whole)};
    if (!by_layer) colors.add(whole);
    for (const std::string& layer : layers) {
      const Both<model::Image> alone = pictures(frame, layer);
      if (by_layer) colors.add(alone);
      if (alone.before != alone.after) found.layers.push_back(layer);
    }
    if (found.pixels > 0 || !found.layers.empty()) change.frames.push_back(std::move(found));
  }
  change.colors = std::move(colors).changes();
}

}  // namespace spritepipe::tools::diff

#include <fmt/format.h>

#include <algorithm>

#include "tools/diff/pixels.hpp"
#include "tools/diff/report.hpp"
#include "tools/pictures/comparison_sheet.hpp"

namespace spritepipe::tools::diff {
namespace {

constexpr std::size_t most_cells = 240;  // A change to a shared palette can touch thousands of frames.

Comparison compared(std::string label, const Both<model::Image>& pictures) {
  const Rect part = area_worth_showing(pictures.before, pictures.after);
  const model::Image before = model::cropped(pictures.before, part);
  const model::Image after = model::cropped(pictures.after, part);
  model::Image marks = after;
  for (std::size_t pixel = 0; pixel < marks.pixels.size(); ++pixel) {
    Color& mark = marks.pixels[pixel];
    mark = mark == before.pixels[pixel] ? Color{mark.r, mark.g, mark.b, static_cast<std::uint8_t>(mark.a / 4)}
                                        : Color{255, 0, 128, 255};
  }
  return {std::move(label), {before, after, std::move(marks)}};
}

// Those that changed most, and then those that one side lacks; equal frames once.
void add_sprite_cells(const Both<Pack>& packs, const Change& change, std::size_t most, std::vector<Comparison>& cells) {
  SpritePair pair(packs, change.name);
  std::vector<FrameChange> frames = change.frames;
  std::ranges::stable_sort(frames, std::greater{}, &FrameChange::pixels);
  const auto [before_count, after_count] = pair.frame_counts();
  for (auto frame = std::min(before_count, after_count); frame < std::max(before_count, after_count); ++frame)
    frames.push_back({frame});
  const auto first = std::ssize(cells);
  const std::size_t end = cells.size() + (change.fate == Fate::changed ? most : 1);
  for (auto frame = frames.begin(); frame != frames.end() && cells.size() < end; ++frame) {
    const std::string layer = frame->pixels == 0 && !frame->layers.empty() ? frame->layers.front() : "";
    const Both<model::Image> pictures = pair.pictures(frame->frame, layer);
    if (pictures.before == pictures.after) continue;
    Comparison cell =
        compared(fmt::format("{}, {}frame {}", change.name, layer.empty() ? "" : layer + ", ", frame->frame), pictures);
    const auto repeats = [&](const Comparison& other) { return other.pictures == cell.pictures; };
    if (std::none_of(cells.begin() + first, cells.end(), repeats)) cells.push_back(std::move(cell));
  }
}

Both<model::Image> swatches_of(const Both<Palettes>& palettes, const std::string& name) {
  constexpr std::size_t columns = 4;
  constexpr int side = 4;
  const Both<PaletteDesc> desc{palettes.before.get(name), palettes.after.get(name)};
  const std::size_t count = std::max({desc.before.swaps.size(), desc.after.swaps.size(), std::size_t{1}});
  const auto drawn = [&](const PaletteDesc& palette) {
    model::Image image(columns * side, static_cast<int>((count + columns - 1) / columns) * side);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const std::size_t entry = y / side * columns + x / side;
        if (palette.swaps.empty() && palette.overlay.a != 0) image.at(x, y) = palette.overlay;
        if (entry < palette.swaps.size()) image.at(x, y) = overlaid(palette.swaps[entry].to, palette.overlay);
      }
    }
    return image;
  };
  return {drawn(desc.before), drawn(desc.after)};
}

}  // namespace

model::Image changes_picture(const Both<Pack>& packs, const std::vector<Change>& changes) {
  const auto repainted = std::ranges::count_if(changes, [](const Change& change) { return !change.frames.empty(); });
  // About two dozen frames in all, shared among the sprites, but at least one for each.
  const auto most_frames = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(24 / (repainted + 1), 1, 12));
  const Both<Palettes> palettes{Palettes(packs.before), Palettes(packs.after)};
  std::vector<Comparison> cells;
  std::string heading = "From left to right: old, new, and the pixels that differ";
  for (const Change& change : changes) {
    if (cells.size() >= most_cells) {
      heading += fmt::format(". Changes from \"{}\" on are left out", change.name);
      break;
    }
    if (change.kind == "sprite") add_sprite_cells(packs, change, most_frames, cells);
    if (change.kind == "palette")
      cells.push_back(compared("palette " + change.name, swatches_of(palettes, change.name)));
  }
  return comparison_sheet(cells.empty() ? "No pixel changed" : heading, cells);
}

}  // namespace spritepipe::tools::diff

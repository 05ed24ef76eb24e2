#include "formats/recolor/aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

#include "base/diagnostics.hpp"
#include "formats/recolor/aseprite_blocks.hpp"
#include "formats/recolor/aseprite_rewrite.hpp"
#include "formats/zlib/compress.hpp"

namespace spritepipe::formats::recolor {
namespace {

constexpr int cel_level = 6;

/// Calls `visit` with each pixel in scope.
template <class Visit>
void for_each_in_scope(const Block& block, Bytes& pixels, std::size_t unit, Visit visit) {
  for (std::int64_t y = block.scope.y; y < block.scope.y + block.scope.height; ++y) {
    std::uint8_t* pixel = pixels.data() + (y * block.pixels.width + block.scope.x) * unit;
    for (int left = block.scope.width; left > 0; --left, pixel += unit) visit(pixel);
  }
}

/// What sprites of all colour modes share.
class Sprite : public RecolorFile {
 public:
  [[nodiscard]] const model::ColorCensus& census() const override { return census_; }
  [[nodiscard]] std::vector<std::vector<std::string>> layer_paths() const override { return found_.layer_paths; }

 protected:
  Sprite(AsepriteFile file, const RecolorScope& scope)
      : file_(std::move(file)), found_(find_blocks(file_, scope)), is_whole_(scope.layers.empty() && !scope.area) {}

  void store(const Block& block, const Bytes& pixels, bool recolored, AsepriteEdits& edits) const {
    if (recolored && block.shared_tileset) {
      throw Failure({.file = file_.file,
                     .place = fmt::format("tileset \"{}\"", *block.shared_tileset),
                     .cause = "its tiles cannot change in one layer or rectangle alone",
                     .hint = "name all the layers that use it, with no --rect, or none of them"});
    }
    Bytes& stored = edits.pixels[block.chunk_offset];
    if (block.pixels.compressed) {
      append_zlib(stored, pixels, cel_level);
    } else {
      stored = pixels;
    }
  }

  AsepriteFile file_;
  Blocks found_;
  bool is_whole_;
  model::ColorCensus census_;
};

class DirectSprite : public Sprite {
 public:
  DirectSprite(AsepriteFile file, const RecolorScope& scope) : Sprite(std::move(file), scope) {
    for (const Block& block : found_.blocks) {
      Bytes pixels = inflate_pixels(file_, block.pixels);
      for_each_in_scope(block, pixels, file_.pixel_size(), [&](const std::uint8_t* pixel) {
        if (const Color color = read(pixel, file_.pixel_size()); color.a != 0) census_.add(color);
      });
    }
  }

  [[nodiscard]] Result recolored(const model::ColorMap& map) override {
    std::vector<Color> targets;
    for (const Color source : census_.colors()) targets.push_back(map.apply(source));
    AsepriteEdits edits;
    edits.becomes_rgba = file_.color_mode == AsepriteColorMode::grayscale &&
                         std::any_of(targets.begin(), targets.end(), [](Color c) { return c.r != c.g || c.r != c.b; });
    for (const Block& block : found_.blocks) recolor_block(block, targets, edits);
    // The palette only offers colours to the artist here, who still needs the old ones if some pixels keep them.
    if (is_whole_ && (file_.color_mode == AsepriteColorMode::rgba || edits.becomes_rgba)) {
      edits.palette = [&](std::vector<Color> colors) {
        for (Color& color : colors) {
          if (const Color target = map.apply(color); target.a != 0) color = target;
        }
        return colors;
      };
    }
    return {rewritten(file_, edits), edits.becomes_rgba};
  }

 private:
  static Color read(const std::uint8_t* pixel, std::size_t unit) {
    return unit == 4 ? Color{pixel[0], pixel[1], pixel[2], pixel[3]} : Color{pixel[0], pixel[0], pixel[0], pixel[1]};
  }

  static Bytes as_rgba(const Bytes& greys) {
    Bytes pixels;
    for (std::size_t at = 0; at < greys.size(); at += 2) {
      pixels.insert(pixels.end(), {greys[at], greys[at], greys[at], greys[at + 1]});
    }
    return pixels;
  }

  void recolor_block(const Block& block, const std::vector<Color>& targets, AsepriteEdits& edits) {
    Bytes pixels = inflate_pixels(file_, block.pixels);
    if (edits.becomes_rgba) pixels = as_rgba(pixels);
    const std::size_t unit = edits.becomes_rgba ? 4 : file_.pixel_size();
    bool changed = false;
    for_each_in_scope(block, pixels, unit, [&](std::uint8_t* pixel) {
      const Color source = read(pixel, unit);
      if (source.a == 0) return;
      const Color target = targets[census_.add(source, 0)];
      changed = changed || target != source;
      std::memcpy(pixel, &target, unit - 1);
      pixel[unit - 1] = target.a;
    });
    if (changed || edits.becomes_rgba) store(block, pixels, changed, edits);
  }
};

class IndexedSprite : public Sprite {
 public:
  IndexedSprite(AsepriteFile file, const RecolorScope& scope) : Sprite(std::move(file), scope) {
    for (const std::vector<Color>& palette : found_.palettes) length_ = std::max(length_, palette.size());
    for (const Block& block : found_.blocks) count(block);
  }

  [[nodiscard]] Result recolored(const model::ColorMap& map) override {
    // An entry changes where it stands, unless pixels out of scope need it too: those in scope then get a new one.
    std::vector<std::size_t> taken;
    std::array<std::uint8_t, 256> moved_to{};
    std::iota(moved_to.begin(), moved_to.end(), 0);
    for (std::size_t index = 0; index < length_; ++index) {
      if (!inside_[index] || !outside_[index] || !changes(index, map)) continue;
      moved_to[index] = static_cast<std::uint8_t>(place_for(index, taken));
    }
    AsepriteEdits edits;
    for (const Block& block : found_.blocks) move_indices(block, moved_to, edits);
    edits.palette = [&](std::vector<Color> colors) {
      const std::vector<Color> old = colors;
      for (std::size_t index = 0; index < std::min<std::size_t>(colors.size(), 256); ++index) {
        const bool spare = is_whole_ && static_cast<int>(index) != file_.transparent_index;
        if (!outside_[index] && (inside_[index] || spare)) colors[index] = map.apply(old[index]);
      }
      for (std::size_t index = 0; index < std::min<std::size_t>(old.size(), 256); ++index) {
        if (moved_to[index] == index) continue;
        colors.resize(std::max<std::size_t>(colors.size(), moved_to[index] + 1));
        colors[moved_to[index]] = map.apply(old[index]);
      }
      return colors;
    };
    return {rewritten(file_, edits)};
  }

 private:
  [[nodiscard]] bool shows(const Block& block, std::size_t index) const {
    return block.background || static_cast<int>(index) != file_.transparent_index;
  }

  void count(const Block& block) {
    Bytes pixels = inflate_pixels(file_, block.pixels);
    std::array<std::uint64_t, 256> all{};
    std::array<std::uint64_t, 256> in_scope{};
    for (const std::uint8_t index : pixels) ++all[index];
    for_each_in_scope(block, pixels, 1, [&](const std::uint8_t* index) { ++in_scope[*index]; });
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (all[index] == 0 || !shows(block, index)) continue;
      outside_[index] = outside_[index] || all[index] > in_scope[index] || block.shared_tileset;
      if (in_scope[index] == 0) continue;
      inside_[index] = true;
      for (const std::size_t number : block.palettes) {
        const std::vector<Color>& palette = found_.palettes[number];
        if (index < palette.size() && palette[index].a != 0) census_.add(palette[index], in_scope[index]);
      }
    }
  }

  [[nodiscard]] bool changes(std::size_t index, const model::ColorMap& map) const {
    return std::any_of(found_.palettes.begin(), found_.palettes.end(), [&](const std::vector<Color>& palette) {
      return index < palette.size() && map.apply(palette[index]) != palette[index];
    });
  }

  /// Past the palette's end while there is room, and then in entries that no pixel uses.
  std::size_t place_for(std::size_t index, std::vector<std::size_t>& taken) const {
    for (std::size_t step = 0; step < 256; ++step) {
      const std::size_t place = length_ + step < 256 ? length_ + step : 255 - step;
      if (inside_[place] || outside_[place] || static_cast<int>(place) == file_.transparent_index) continue;
      if (std::find(taken.begin(), taken.end(), place) == taken.end()) return taken.emplace_back(place);
    }
    throw Failure({.file = file_.file,
                   .place = fmt::format("palette entry {}", index),
                   .cause = "it must change in some pixels and stay in others, but all 256 entries are in use",
                   .hint = "convert the sprite to RGB colour"});
  }

  void move_indices(const Block& block, const std::array<std::uint8_t, 256>& moved_to, AsepriteEdits& edits) const {
    Bytes pixels = inflate_pixels(file_, block.pixels);
    bool changed = false;
    for_each_in_scope(block, pixels, 1, [&](std::uint8_t* index) {
      if (!shows(block, *index) || moved_to[*index] == *index) return;
      *index = moved_to[*index];
      changed = true;
    });
    if (changed) store(block, pixels, true, edits);
  }

  std::size_t length_ = 0;  // Of the longest palette.
  // Which indices are seen in scope, and which out of it.
  std::array<bool, 256> inside_{};
  std::array<bool, 256> outside_{};
};

}  // namespace

std::unique_ptr<RecolorFile> open_aseprite(AsepriteFile file, const RecolorScope& scope) {
  if (file.color_mode == AsepriteColorMode::indexed) return std::make_unique<IndexedSprite>(std::move(file), scope);
  return std::make_unique<DirectSprite>(std::move(file), scope);
}

}  // namespace spritepipe::formats::recolor

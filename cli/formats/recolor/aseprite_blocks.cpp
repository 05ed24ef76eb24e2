#include "formats/recolor/aseprite_blocks.hpp"

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "formats/aseprite/document.hpp"
#include "formats/aseprite/palette_track.hpp"
#include "model/naming.hpp"

namespace spritepipe::formats::recolor {
namespace {

class BlockFinder {
 public:
  BlockFinder(const AsepriteFile& file, const RecolorScope& scope)
      : file_(file), scope_(scope), document_(read_aseprite_document(file)) {}

  Blocks find() && {
    choose_layers();
    PaletteTrack track(file_);
    for (const AsepriteFrame& frame : file_.frames) {
      for (const AsepriteChunk& chunk : frame.chunks) {
        track.apply(chunk);
        if (chunk.type == AsepriteChunkType::cel) add_cel(chunk);
        if (chunk.type == AsepriteChunkType::tileset) add_tileset(chunk);
      }
      end_frame(track.colors());
    }
    note_palettes();
    return std::move(found_);
  }

 private:
  void choose_layers() {
    std::vector<std::string> path;
    for (const AsepriteLayer& layer : document_.layers) {
      path.resize(std::min<std::size_t>(path.size(), layer.depth));
      path.push_back(layer.name);
      found_.layer_paths.push_back(path);
      chosen_.push_back(!layer.reference && model::passes({.include = scope_.layers}, path));
      if (layer.kind != AsepriteLayer::Kind::group) path.pop_back();
    }
  }

  void add(Block block) {
    pixel_count_ += block.pixels.count();
    limits::check(pixel_count_, limits::sprite_pixels, "pixels", file_.file);
    if (block.pixels.count() > 0) found_.blocks.push_back(std::move(block));
  }

  void add_cel(const AsepriteChunk& chunk) {
    const AsepriteCel cel = read_cel_chunk(file_, chunk);
    if (cel.kind == AsepriteCel::Kind::linked || cel.kind == AsepriteCel::Kind::tilemap) return;
    Rect scope{0, 0, static_cast<int>(cel.pixels.width), static_cast<int>(cel.pixels.height)};
    if (const std::optional<Rect> area = scope_.area) {
      scope =
          model::intersection(scope, {area->x - cel.position.x, area->y - cel.position.y, area->width, area->height});
    }
    add({chunk.offset, cel.pixels, chosen_[cel.layer] ? scope : Rect{}, document_.layers[cel.layer].background});
  }

  void add_tileset(const AsepriteChunk& chunk) {
    const AsepriteTileset tileset = read_tileset_chunk(file_, chunk);
    if (!tileset.pixels) return;
    Block block{chunk.offset, *tileset.pixels};
    bool wanted = scope_.layers.empty() && !scope_.area;
    for (std::size_t number = 0; number < document_.layers.size(); ++number) {
      const AsepriteLayer& layer = document_.layers[number];
      if (layer.kind != AsepriteLayer::Kind::tilemap || layer.tileset != tileset.id) continue;
      wanted = wanted || chosen_[number];
      block.background = block.background || layer.background;
      if (!chosen_[number] || scope_.area) block.shared_tileset = tileset.name;
    }
    if (wanted)
      block.scope = {0, 0, tileset.tile.width, static_cast<int>(std::min(block.pixels.height, limits::sprite_pixels))};
    add(std::move(block));
  }

  void end_frame(std::span<const Color> colors) {
    colors =
        colors.first(file_.color_mode == AsepriteColorMode::indexed ? std::min<std::size_t>(colors.size(), 256) : 0);
    if (found_.palettes.empty() || !std::ranges::equal(found_.palettes.back(), colors)) {
      found_.palettes.emplace_back(colors.begin(), colors.end());
    }
    palette_of_frame_.push_back(found_.palettes.size() - 1);
  }

  void note_palettes() {
    std::map<std::size_t, std::set<std::size_t>> by_offset;
    for (const std::map<int, AsepriteCel>& cels : document_.cels) {
      for (const auto& [frame, cel] : cels) by_offset[cel.pixels.offset].insert(palette_of_frame_[frame]);
    }
    for (Block& block : found_.blocks) {
      block.palettes = by_offset[block.pixels.offset];
      if (block.palettes.empty()) block.palettes.insert(palette_of_frame_.begin(), palette_of_frame_.end());
    }
  }

  const AsepriteFile& file_;
  const RecolorScope& scope_;
  AsepriteDocument document_;
  std::vector<bool> chosen_;
  std::vector<std::size_t> palette_of_frame_;
  std::int64_t pixel_count_ = 0;
  Blocks found_;
};

}  // namespace

Blocks find_blocks(const AsepriteFile& file, const RecolorScope& scope) { return BlockFinder(file, scope).find(); }

}  // namespace spritepipe::formats::recolor

#include "formats/aseprite/cel_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"
#include "base/limits.hpp"

namespace spritepipe::formats {
namespace {

/// Reads stored pixels of one colour mode.
struct PixelSource {
  const Bytes& bytes;
  AsepriteColorMode mode;
  const IndexColors& palette;

  [[nodiscard]] Color at(std::size_t number) const {
    const std::uint8_t* pixel = bytes.data() + number * static_cast<std::size_t>(mode);
    if (mode == AsepriteColorMode::indexed) return palette[*pixel];
    if (mode == AsepriteColorMode::grayscale) return {pixel[0], pixel[0], pixel[0], pixel[1]};
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
  }
};

/// `corner` is where the image starts within the cel.
void paint_plain_cel(const PixelSource& source, std::int64_t stored_width, Point corner, model::Image& image) {
  for (int y = 0; y < image.height; ++y) {
    const auto start = static_cast<std::size_t>((corner.y + y) * stored_width + corner.x);
    Color* row = image.row(y);
    for (int x = 0; x < image.width; ++x) row[x] = source.at(start + x);
  }
}

Color pixel_of_tile(const PixelSource& source, const AsepriteTileset& tileset, const AsepriteCel::TileMasks& masks,
                    std::uint32_t tile, Point within) {
  const std::uint32_t id = (tile & masks.id) >> std::countr_zero(masks.id);
  if (id >= tileset.tile_count || (id == 0 && tileset.first_is_empty)) return {};
  const auto [width, height] = tileset.tile;
  // A tile is transposed first and flipped second, so this undoes them the other way round.
  if ((tile & masks.x_flip) != 0) within.x = width - 1 - within.x;
  if ((tile & masks.y_flip) != 0) within.y = height - 1 - within.y;
  if ((tile & masks.diagonal_flip) != 0) std::swap(within.x, within.y);
  if (within.x >= width || within.y >= height) return {};
  return source.at((std::size_t{id} * height + within.y) * width + within.x);
}

void paint_tilemap(const PixelSource& source, const AsepriteTileset& tileset, const AsepriteCel& cel, const Bytes& map,
                   Point corner, model::Image& image) {
  const auto [width, height] = tileset.tile;
  for (int y = corner.y; y < corner.y + image.height; ++y) {
    for (int x = corner.x; x < corner.x + image.width; ++x) {
      const std::uint8_t* stored = map.data() + (y / height * cel.pixels.width + x / width) * cel.pixels.unit;
      const std::uint32_t tile = little_endian({stored, cel.pixels.unit});
      image.at(x - corner.x, y - corner.y) = pixel_of_tile(source, tileset, cel.masks, tile, {x % width, y % height});
    }
  }
}

}  // namespace

const AsepriteTileset& CelPainter::tileset_of(const AsepriteCel& cel) const {
  const AsepriteLayer& layer = document_.layers[cel.layer];
  const auto found = document_.tilesets.find(layer.tileset);
  if (found != document_.tilesets.end() && found->second.pixels) return found->second;
  Diagnostic fault{.file = file_.file,
                   .place = fmt::format("layer \"{}\"", layer.name),
                   .cause = fmt::format("its tileset {} is not in the file", layer.tileset),
                   .hint = "convert the tilemap to an ordinary layer, or exclude it"};
  if (found != document_.tilesets.end() && found->second.external_file) {
    const auto name = document_.external_names.find(*found->second.external_file);
    if (name != document_.external_names.end()) fault.cause += fmt::format(" but in \"{}\"", name->second);
  }
  throw Failure(fault);
}

void CelPainter::spend(std::int64_t pixels) {
  pixels_ += pixels;
  limits::check(pixels_, limits::sprite_pixels, "pixels in all cels", file_.file);
}

model::Cel CelPainter::request(const AsepriteCel& cel, int frame) {
  const AsepriteLayer& layer = document_.layers[cel.layer];
  const AsepriteTileset* tileset = cel.kind == AsepriteCel::Kind::tilemap ? &tileset_of(cel) : nullptr;
  const Size unit = tileset != nullptr ? tileset->tile : Size{1, 1};
  const Rect whole{cel.position.x, cel.position.y, static_cast<int>(cel.pixels.width * unit.width),
                   static_cast<int>(cel.pixels.height * unit.height)};
  Job job{.cel = &cel,
          .area = model::intersection(whole, {0, 0, file_.canvas.width, file_.canvas.height}),
          .palette = document_.palette_of_frame[frame]};
  if (!copies_indices(file_, document_) && !layer.background) {
    job.opacity = model::times_fraction(cel.opacity, layer.opacity);
  }
  if (job.area.width == 0 || job.opacity == 0) return {.frame = frame, .user_data = cel.user_data};

  const JobKey key{cel.pixels.offset, cel.position.x, cel.position.y, job.opacity, job.palette};
  const auto [entry, is_new] = jobs_.try_emplace(key, job);
  if (is_new) {
    spend(std::max(cel.pixels.count(), std::int64_t{job.area.width} * job.area.height));
    if (tileset != nullptr && !tiles_.contains(tileset->id)) {
      spend(tileset->pixels.value_or(StoredPixels{}).count());
      tiles_[tileset->id] = {};
    }
    entry->second.image = std::make_shared<model::Image>();
  }
  return {frame, {job.area.x, job.area.y}, entry->second.image, cel.user_data};
}

void CelPainter::paint_all() {
  for (auto& [id, bytes] : tiles_)
    bytes = inflate_pixels(file_, document_.tilesets.at(id).pixels.value_or(StoredPixels{}));
  for (const auto& [key, job] : jobs_) paint(job);
}

void CelPainter::paint(const Job& job) {
  const AsepriteCel& cel = *job.cel;
  IndexColors palette = document_.palettes[job.palette];
  if (!document_.layers[cel.layer].background) palette[file_.transparent_index] = {};
  const Bytes stored = inflate_pixels(file_, cel.pixels);
  const Point corner{job.area.x - cel.position.x, job.area.y - cel.position.y};
  model::Image& image = *job.image;
  image = model::Image(job.area.width, job.area.height);
  if (cel.kind == AsepriteCel::Kind::tilemap) {
    const AsepriteTileset& tileset = tileset_of(cel);
    paint_tilemap({tiles_.at(tileset.id), file_.color_mode, palette}, tileset, cel, stored, corner, image);
  } else {
    paint_plain_cel({stored, file_.color_mode, palette}, cel.pixels.width, corner, image);
  }
  if (job.opacity < 255) model::fade(image, job.opacity);
}

}  // namespace spritepipe::formats

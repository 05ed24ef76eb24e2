#include "bake/indexed_sprite.hpp"

#include <cstring>
#include <map>
#include <span>

#include "bake/color_numbering.hpp"
#include "base/content_hash.hpp"

namespace spritepipe::bake {
namespace {

// A tile of this side cannot have more colours than 16 bits can number.
constexpr int wide_tile_side = 255;

// Indexes the cels of one layer, in frame order. Cels share one palette until it is full, and then start the next.
class LayerIndexer {
 public:
  LayerIndexer(int frame_count, std::size_t cels, bool index_map)
      : kept_bits_(std::bit_cast<std::uint32_t>(index_map ? Color{255, 0, 0, 255} : white)) {
    drawing_.frame_count = frame_count;
    drawing_.placed.reserve(cels);
    start_palette();
  }

  void add(const model::Cel& cel) {
    // Only linked cels share an image, so no other is worth remembering.
    const auto known = by_image_.find(cel.image.get());
    if (known == by_image_.end()) find_shapes(*cel.image);
    if (known == by_image_.end() && cel.image.use_count() > 1) by_image_.emplace(cel.image.get(), found_);
    for (const PlacedShape& placed : known == by_image_.end() ? found_ : known->second) {
      drawing_.placed.push_back(
          {cel.frame, {cel.position.x + placed.position.x, cel.position.y + placed.position.y}, placed.shape});
    }
  }

  IndexedLayer finish() { return indexed_layer(std::move(drawing_), std::move(row_)); }

 private:
  void find_shapes(const model::Image& image) {
    const Rect bounds = model::visible_bounds(image, {0, 0, image.width, image.height});
    found_.clear();
    if (bounds.width == 0 || add_shape(image, bounds, ColorNumbering::narrow)) return;
    for (int y = 0; y < bounds.height; y += wide_tile_side) {
      for (int x = 0; x < bounds.width; x += wide_tile_side) {
        const Rect tile = model::visible_bounds(
            image, model::intersection(bounds, {bounds.x + x, bounds.y + y, wide_tile_side, wide_tile_side}));
        if (tile.width > 0) add_shape(image, tile, ColorNumbering::wide);
      }
    }
  }

  // False when the area has more colours than `most`.
  bool add_shape(const model::Image& image, Rect area, std::size_t most) {
    gather(image, area);
    const ContentId content = content_id_of(std::span(pixels_), static_cast<std::uint64_t>(area.width));
    auto known = by_content_.find(content);
    if (known == by_content_.end()) {
      Shape shape{area.width, area.height, 0, std::vector<std::uint16_t>(pixels_.size())};
      if (!number(shape, most)) return false;
      known = by_content_.emplace(content, static_cast<std::uint32_t>(drawing_.shapes.size())).first;
      drawing_.shapes.push_back(std::move(shape));
    }
    found_.push_back({0, {area.x, area.y}, known->second});
    return true;
  }

  // Copies an area to `pixels_`, with 0 for every transparent pixel. Of an index map only red and alpha count.
  void gather(const model::Image& image, Rect area) {
    pixels_.resize(static_cast<std::size_t>(area.width) * area.height);
    const std::uint32_t kept = kept_bits_;
    for (int y = 0; y < area.height; ++y) {
      std::uint32_t* row = &pixels_[static_cast<std::size_t>(y) * area.width];
      std::memcpy(row, image.row(area.y + y) + area.x, area.width * sizeof(Color));
      for (int x = 0; x < area.width; ++x) row[x] = row[x] >> 24 == 0 ? 0 : row[x] & kept;
    }
  }

  // Tries the present palette first, and starts the next one when the shape's colours do not fit it.
  bool number(Shape& shape, std::size_t most) {
    if (!numbering_.number(pixels_, shape.indices, ColorNumbering::narrow)) {
      if (numbering_.colors().size() > 1) start_palette();
      if (!numbering_.number(pixels_, shape.indices, most)) return false;
    }
    shape.palette = palette_start_;
    row_.resize(palette_start_);
    row_.insert(row_.end(), numbering_.colors().begin(), numbering_.colors().end());
    return true;
  }

  void start_palette() {
    numbering_.reset();
    palette_start_ = static_cast<std::uint32_t>(row_.size());
    row_.emplace_back();
  }

  std::uint32_t kept_bits_;
  Drawing drawing_;
  std::vector<Color> row_;
  ColorNumbering numbering_;
  std::uint32_t palette_start_ = 0;
  std::vector<std::uint32_t> pixels_;
  std::vector<PlacedShape> found_;  // In the last image.
  std::map<const model::Image*, std::vector<PlacedShape>> by_image_;
  std::map<ContentId, std::uint32_t> by_content_;
};

}  // namespace

IndexedLayer indexed_layer(Drawing drawing, std::vector<Color> row) {
  drawing.palette_size = static_cast<std::uint32_t>(row.size());
  std::uint64_t hash = hash_of(std::span(drawing.placed), static_cast<std::uint64_t>(drawing.frame_count));
  for (const Shape& shape : drawing.shapes) hash = hash_of(std::span(shape.indices), hash);
  return {std::make_shared<const Drawing>(std::move(drawing)), std::move(row), hash};
}

IndexedSprite index_sprite(model::Sprite sprite) {
  IndexedSprite indexed;
  for (model::Layer& layer : sprite.layers) {
    LayerIndexer indexer(sprite.frame_count(), layer.cels.size(), !sprite.index_palette.empty());
    for (const model::Cel& cel : layer.cels) {
      if (cel.image) indexer.add(cel);
    }
    indexed.layers.push_back(indexer.finish());
    std::erase_if(layer.cels, [](const model::Cel& cel) { return cel.user_data == model::UserData{}; });
    layer.cels.shrink_to_fit();
    for (model::Cel& cel : layer.cels) cel.image.reset();
  }
  indexed.sprite = std::move(sprite);
  return indexed;
}

}  // namespace spritepipe::bake

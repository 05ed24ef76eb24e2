#include "packs/texture_contents.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "core/sampler.hpp"

namespace spritepipe::packs {
namespace {

int usual_pixels_a_byte(const TextureContents& contents, std::uint32_t page) {
  std::array<std::int64_t, 4> area_by_depth{};
  for (const StoredCel& cel : contents.cels) {
    if (cel.quad.page == page) area_by_depth[std::min(cel.quad.depth_log2(), 3U)] += cel.quad.width * cel.quad.height;
  }
  return 1 << (std::max_element(area_by_depth.rbegin(), area_by_depth.rend()) - area_by_depth.rbegin());
}

}  // namespace

Rect StoredCel::place() const { return {quad.u, quad.v, ((quad.width << quad.depth_log2()) + 7) / 8, quad.height}; }

TextureContents texture_contents(const Pack& pack) {
  std::map<std::tuple<int, int, int>, StoredCel> cels;
  std::map<std::uint32_t, LutRow> rows;
  DrawList list(pack);
  for (LayerId layer{0}; layer.index < pack.count(Kind::layer); ++layer.index) {
    const SpriteId sprite = pack.layer(layer).sprite;
    std::set<std::uint32_t> own_rows;
    for (std::uint32_t frame = 0; frame < pack.sprite(sprite).frame_count; ++frame) {
      list.clear();
      list.add(sprite, frame, {}, {.layer = layer});
      for (const Quad& quad : list.quads()) {
        cels.try_emplace({quad.page, quad.v, quad.u}, StoredCel{quad, layer, frame}).first->second.uses += 1;
        LutRow& row = rows.try_emplace(quad.palette, LutRow{quad.palette, 0, layer}).first->second;
        row.size = std::max(row.size, quad.last_index + 1U);
        row.layers += own_rows.insert(quad.palette).second ? 1 : 0;
      }
    }
  }
  TextureContents contents;
  for (const auto& [place, cel] : cels) contents.cels.push_back(cel);
  for (const auto& [offset, row] : rows) contents.rows.push_back(row);
  return contents;
}

PagePicture picture_of_page(const Pack& pack, const TextureContents& contents, std::uint32_t page, int widest) {
  const Pages pages = pack.pages();
  const auto width = static_cast<int>(pages.width);
  int stretch = usual_pixels_a_byte(contents, page);
  while (stretch > 1 && width * stretch > widest) stretch /= 2;
  model::Image image(width * stretch, static_cast<int>(pages.height));
  for (const StoredCel& cel : contents.cels) {
    if (cel.quad.page != page) continue;
    Quad stored = cel.quad;
    stored.x = stored.y = 0;
    stored.flags &= Quad::depth_mask;
    const detail::Sampler sampler(pages, stored);
    const Rect place = cel.place();
    for (int y = 0; y < place.height; ++y) {
      for (int x = 0; x < place.width * stretch; ++x) {
        const int column = x * 8 / stretch >> stored.depth_log2();
        const std::uint32_t entry = sampler.entry_at(static_cast<float>(column), static_cast<float>(y));
        if (entry < pack.lut().size()) image.at(place.x * stretch + x, place.y + y) = pack.lut()[entry];
      }
    }
  }
  return {std::move(image), stretch};
}

}  // namespace spritepipe::packs

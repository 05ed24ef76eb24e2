#include "packs/storage.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "packs/record_lists.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

void measure_texels(const Pack& pack, std::vector<StoredFamily>& families) {
  std::set<std::tuple<int, int, int>> stored;
  for (std::uint32_t index = 0; index < families.size(); ++index) {
    const auto& drawing = at<record::Drawing>(pack, index);
    StoredFamily& family = families[index];
    family.colors = std::max(drawing.palette_size, 1U) - 1;
    for (const record::Piece& piece : pieces_of(pack, drawing.cels)) {
      const int depth_log2 = piece.flags & Quad::depth_mask;
      family.bits = std::max(family.bits, 1U << depth_log2);
      family.palette_per_cel = family.palette_per_cel || piece.palette != 0;
      const bool is_new = stored.emplace(piece.page, piece.v, piece.u).second;
      if (is_new) family.texel_bytes += ((std::uint64_t{piece.width} << depth_log2) + 7) / 8 * piece.height;
    }
  }
}

}  // namespace

Storage storage_of(const Pack& pack) {
  Storage storage{std::vector<StoredFamily>(detail::table<record::Drawing>(pack).size()),
                  std::vector<std::uint64_t>(pack.count(Kind::sprite))};
  measure_texels(pack, storage.families);
  std::set<std::uint32_t> rows;
  for (LayerId id{0}; id.index < pack.count(Kind::layer); ++id.index) {
    const auto& layer = at<record::Layer>(pack, id.index);
    StoredFamily& family = storage.families[layer.drawing];
    const std::uint64_t row_bytes = rows.insert(layer.row).second ? (family.colors + 1) * sizeof(Color) : 0;
    storage.sprite_bytes[layer.sprite] += row_bytes + (family.members.empty() ? family.texel_bytes : 0);
    family.lut_bytes += row_bytes;
    family.members.push_back(id);
    const SpriteInfo sprite = pack.sprite({layer.sprite});
    storage.rgba_bytes += sizeof(Color) * sprite.canvas.width * sprite.canvas.height * sprite.frame_count;
  }
  storage.palette_rows = static_cast<std::uint32_t>(rows.size());
  std::erase_if(storage.families, [](const StoredFamily& family) { return family.members.empty(); });
  return storage;
}

}  // namespace spritepipe::packs

#include "bake/project/art_budget.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "bake/texels.hpp"
#include "core/tables.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::bake {
namespace {

using detail::at;
using PageSpot = std::array<std::uint16_t, 3>;

const record::Layer& layer_of(const Pack& pack, std::uint32_t sprite, PlacedLayer placed) {
  return at<record::Layer>(pack, at<record::Sprite>(pack, sprite).layers.first + placed.layer);
}

void tally_clips(PartBudget& budget, const BoundPart& part, const Rig& rig) {
  for (std::size_t i = 0; i < rig.clips.size(); ++i) {
    const ClipCover& cover = part.cover[i];
    const int wanted = rig.clips[i].frame_count;
    const FrameTally frames{cover.drawn, std::max(0, cover.frames - cover.drawn), std::max(0, wanted - cover.frames)};
    const bool fits = cover.frames == wanted && !cover.lacking;
    budget.clips.push_back({frames, fits ? std::nullopt : std::optional(cover.filled)});
    budget.frames = {budget.frames.drawn + frames.drawn, budget.frames.blank + frames.blank,
                     budget.frames.missing + frames.missing};
    budget.drawn_clips += frames.drawn > 0 ? 1 : 0;
  }
}

// `owners` holds the first part that showed each piece.
void weigh_pictures(PartBudget& budget, const BoundPart& part, const Pack& pack,
                    std::map<PageSpot, std::string>& owners) {
  std::map<std::size_t, std::vector<PageSpot>> by_pose;
  for (const BoundLayer& part_layer : part.layers) {
    const record::Range cels =
        at<record::Drawing>(pack, layer_of(pack, part_layer.sprite, part_layer.layer).drawing).cels;
    for (std::size_t pose = 0; pose < part_layer.frames.size(); ++pose) {
      if (part_layer.frames[pose].frame >= cels.count) continue;
      const std::uint32_t cel = cels.first + part_layer.frames[pose].frame;
      for (auto i = at<record::Cel>(pack, cel).first_piece; i < at<record::Cel>(pack, cel + 1).first_piece; ++i) {
        const auto& piece = at<record::Piece>(pack, i);
        const PageSpot spot{piece.page, piece.u, piece.v};
        by_pose[pose].push_back(spot);
        const auto [owner, is_new] = owners.try_emplace(spot, budget.name);
        const std::uint64_t width_in_bytes = row_bytes(piece.width, piece.flags & Quad::depth_mask);
        if (is_new) budget.bytes += width_in_bytes * piece.height;
        if (budget.shares_with.empty()) budget.shares_with = owner->second;
      }
    }
  }
  if (budget.bytes > 0) budget.shares_with.clear();
  std::set<std::vector<PageSpot>> pictures;
  for (const auto& pose : by_pose) pictures.insert(pose.second);
  budget.pictures = static_cast<int>(pictures.size());
}

int count_variants(const BoundPart& part, const Pack& pack) {
  std::set<std::uint32_t> colors;
  for (const BoundLayer& part_layer : part.layers) {
    const record::Layer& layer = layer_of(pack, part_layer.sprite, part_layer.layer);
    const auto* base = detail::try_at<record::Palette>(pack, at<record::Sprite>(pack, part_layer.sprite).base_palette);
    for (const Color color : pack.lut().subspan(layer.row, at<record::Drawing>(pack, layer.drawing).palette_size)) {
      if (color.a == 0 || (base != nullptr && color.r >= base->swaps.count)) continue;
      colors.insert(
          model::opaque_key(base == nullptr ? color : at<record::Swap>(pack, base->swaps.first + color.r).to));
    }
  }
  int variants = 0;
  for (std::uint32_t id = 0; id < pack.count(Kind::palette); ++id) {
    const auto& palette = at<record::Palette>(pack, id);
    bool changes = false;
    for (std::uint32_t i = palette.swaps.first; i < palette.swaps.end() && !changes; ++i) {
      const auto& swap = at<record::Swap>(pack, i);
      changes = swap.from != swap.to && colors.contains(model::opaque_key(swap.from));
    }
    variants += changes && palette.name != 0 ? 1 : 0;
  }
  return variants;
}

}  // namespace

int WardrobeBudget::parts_drawn_in(std::size_t clip) const {
  const auto is_drawn = [&](const PartBudget& part) { return part.clips[clip].frames.drawn > 0; };
  return static_cast<int>(std::ranges::count_if(parts, is_drawn));
}

std::vector<WardrobeBudget> art_budget(const BakedProject& baked, const Pack& pack) {
  std::vector<WardrobeBudget> budgets;
  std::map<PageSpot, std::string> owners;
  for (const Wardrobe& wardrobe : baked.wardrobes) {
    WardrobeBudget& all = budgets.emplace_back(WardrobeBudget{wardrobe.rig});
    for (const BoundPart& part : wardrobe.parts) {
      PartBudget& one = all.parts.emplace_back(PartBudget{part.art.name, wardrobe.rig.slots[part.art.place]});
      for (const PartFile& file : part.art.files) one.files.push_back(baked.files[file.sprite]);
      tally_clips(one, part, wardrobe.rig);
      weigh_pictures(one, part, pack, owners);
      one.variants = count_variants(part, pack);
    }
  }
  return budgets;
}

}  // namespace spritepipe::bake

#include "core/appearance_cache.hpp"

#include <algorithm>
#include <array>

#include "core/hash.hpp"
#include "core/item_rules.hpp"

namespace spritepipe::detail {
namespace {

// A cache of this many entries takes well under a megabyte, and is not worth emptying.
constexpr std::size_t tolerated_size = 8192;
// How many frames' worth the cache may hold. It is more than one because a game may clear one list for each of several
// passes, and then each pass counts as a frame while the appearances of all stay in use.
constexpr std::size_t frames_kept = 6;

// The palettes that reach one layer, strongest first: at most every dye, and the slot's own palette.
class PaletteChain {
 public:
  void add(const StoredPalette* palette) {
    if (palette != nullptr) palettes_[size_++] = palette;
  }
  [[nodiscard]] std::span<const StoredPalette* const> span() const { return {palettes_.data(), size_}; }

 private:
  std::array<const StoredPalette*, max_dyes + 1> palettes_{};
  std::size_t size_ = 0;
};

bool ramp_reaches(const Pack& pack, RampId id, SlotId slot) {
  const auto* ramp = try_at<record::Ramp>(pack, id.index);
  if (ramp == nullptr) return false;
  for (std::uint32_t index = ramp->slots.first; index < ramp->slots.end(); ++index) {
    if (at<record::SlotRef>(pack, index).slot == slot) return true;
  }
  return ramp->slots.count == 0;
}

// Whether a palette gives new colours to just the entries of a ramp, as one from Palettes::create does.
bool is_made_for(const Pack& pack, const StoredPalette* palette, RampId ramp) {
  if (palette == nullptr || !ramp || palette->swaps.empty() || palette->swaps.size() != pack.ramp(ramp).entry_count)
    return false;
  for (std::uint32_t entry = 0; entry < palette->swaps.size(); ++entry) {
    if (palette->swaps[entry].from != pack.ramp_entry(ramp, entry).color) return false;
  }
  return true;
}

}  // namespace

AppearanceCache::AppearanceCache(std::shared_ptr<const PaletteStore> palettes)
    : palettes_(std::move(palettes)),
      group_ramps_(palettes_->pack().count(Kind::ramp)),
      lut_(palettes_->pack().lut().begin(), palettes_->pack().lut().end()),
      stamp_(palettes_->pack().hash()) {
  const Table<record::Item> items = table<record::Item>(palettes_->pack());
  for (std::uint32_t index = 0; index < items.size(); ++index) {
    if (items[index].ramp != record::none) group_ramps_[items[index].ramp] = true;
  }
}

std::size_t AppearanceCache::size() const {
  return lut_.size() - palettes_->pack().lut().size() + appearances_.size() + layers_.size();
}

void AppearanceCache::start_frame() {
  largest_growth_ = std::max(largest_growth_, size() - size_at_frame_start_);
  size_at_frame_start_ = size();
  calls_this_frame_ = 0;
  if (size() <= frames_kept * largest_growth_ + tolerated_size) return;
  size_at_frame_start_ = largest_growth_ = 0;
  appearances_.clear();
  layers_.clear();
  lut_.resize(palettes_->pack().lut().size());
  appearances_by_key_.clear();
  rows_by_content_.clear();
  stamp_ = palettes_->pack().hash();
}

const Appearance& AppearanceCache::appearance_of(SpriteId sprite, std::span<const PaletteId> palettes) {
  std::array<Dye, max_dyes> room{};
  for (std::size_t index = 0; index < palettes.size(); ++index) room[index].palette = palettes[index];
  const std::span<const Dye> dyes(room.data(), palettes.size());
  return find({hash_of(dyes, {}), sprite.index, true, dyes, {}});
}

const Appearance& AppearanceCache::find(const Key& key) {
  while (calls_this_frame_ >= last_frame_results_.size()) last_frame_results_.push_back(HashIndex::none);
  std::uint32_t& index = last_frame_results_[calls_this_frame_];
  ++calls_this_frame_;
  if (index >= appearances_.size() || !key.matches(appearances_[index])) index = find_or_add(key);
  Appearance& appearance = appearances_[index];
  if (appearance.revision != palettes_->revision()) refresh(appearance, key);
  return appearance;
}

std::uint32_t AppearanceCache::find_or_add(const Key& key) {
  const std::uint64_t hash = mix(key.hash, key.owner);
  std::uint32_t index =
      appearances_by_key_.find(hash, [&](std::uint32_t other) { return key.matches(appearances_[other]); });
  if (index != HashIndex::none) return index;

  index = static_cast<std::uint32_t>(appearances_.size());
  appearances_by_key_.insert(hash, index);
  appearances_.push_back({key.hash, key.owner, key.is_sprite});
  build(appearances_.back(), key);
  return index;
}

// Some palette has changed; only the appearances that use it are built again.
void AppearanceCache::refresh(Appearance& appearance, const Key& key) {
  const auto changed = [&](PaletteId id) {
    const StoredPalette* palette = palettes_->find(id);
    // An id that finds nothing may have been destroyed since.
    return palette != nullptr ? palette->changed > appearance.revision : static_cast<bool>(id);
  };
  bool affected = std::any_of(key.dyes.begin(), key.dyes.end(), [&](Dye dye) { return changed(dye.palette); }) ||
                  std::any_of(key.worn.begin(), key.worn.end(), [&](Worn worn) { return changed(worn.palette); });
  const Pack& pack = palettes_->pack();
  for (std::uint32_t index = appearance.layers.first; index < appearance.layers.end() && !affected; ++index) {
    const std::uint32_t source = layers_[index].source;
    const std::uint32_t layer = key.is_sprite ? source : at<record::PartLayer>(pack, source).layer;
    const auto& sprite = at<record::Sprite>(pack, at<record::Layer>(pack, layer).sprite);
    affected = changed({sprite.base_palette});
  }
  if (affected) build(appearance, key);
  appearance.revision = palettes_->revision();
}

void AppearanceCache::build(Appearance& appearance, const Key& key) {
  const Pack& pack = palettes_->pack();
  const auto stale = [&](const auto& user) { return user.palette && palettes_->find(user.palette) == nullptr; };
  appearance.stale_palette =
      std::any_of(key.dyes.begin(), key.dyes.end(), stale) || std::any_of(key.worn.begin(), key.worn.end(), stale);
  appearance.revision = palettes_->revision();
  appearance.layers.first = static_cast<std::uint32_t>(layers_.size());
  if (key.is_sprite) {
    PaletteChain chain;
    for (const Dye dye : key.dyes) chain.add(palettes_->find(dye.palette));
    const record::Range layers = at<record::Sprite>(pack, key.owner).layers;
    for (std::uint32_t layer = layers.first; layer < layers.end(); ++layer)
      layers_.push_back({layer, row_of(layer, chain.span())});
  }
  if (!key.is_sprite) add_parts(key);
  appearance.layers.count = static_cast<std::uint32_t>(layers_.size()) - appearance.layers.first;
}

void AppearanceCache::add_parts(const Key& key) {
  const Pack& pack = palettes_->pack();
  const auto first = static_cast<std::ptrdiff_t>(layers_.size());
  const DrawnParts drawn = drawn_parts(pack, {key.owner}, key.dyes, key.worn);
  for (std::uint32_t place = 0; place < key.worn.size(); ++place) {
    if (drawn.parts[place]) add_part(key, place, drawn.parts[place], (drawn.mixed >> place & 1) != 0);
  }
  const auto height_of = [&](ColoredLayer layer) {
    const record::LayerDepth depth = depth_of(pack, layer.source);
    return std::tuple(depth.place, depth.side, layer.source);
  };
  std::sort(layers_.begin() + first, layers_.end(),
            [&](ColoredLayer a, ColoredLayer b) { return height_of(a) < height_of(b); });
}

void AppearanceCache::add_part(const Key& key, std::uint32_t place, PartId part, bool mixed) {
  const Pack& pack = palettes_->pack();
  const RampId group{item_of(pack, part).ramp};
  const StoredPalette* own_palette = palettes_->find(key.worn[place].palette);
  if (is_made_for(pack, own_palette, group)) part = part_in_ramp_colors(pack, part, {key.owner});

  PaletteChain chain;
  const bool has_whole_body_dye = !key.dyes.empty() && !key.dyes.front().ramp;
  if (has_whole_body_dye) chain.add(palettes_->find(key.dyes.front().palette));
  chain.add(own_palette);
  const SlotId slot = pack.body({key.owner}).slots[place];
  for (const Dye dye : key.dyes) {
    const bool of_a_group = dye.ramp.index < group_ramps_.size() && group_ramps_[dye.ramp.index];
    const bool reaches = of_a_group ? mixed && dye.ramp == group : ramp_reaches(pack, dye.ramp, slot);
    if (reaches) chain.add(palettes_->find(dye.palette));
  }
  const record::Range layers = at<record::Part>(pack, part.index).layers;
  for (std::uint32_t part_layer = layers.first; part_layer < layers.end(); ++part_layer) {
    layers_.push_back({part_layer, row_of(at<record::PartLayer>(pack, part_layer).layer, chain.span())});
  }
}

std::uint32_t AppearanceCache::row_of(std::uint32_t layer_index, std::span<const StoredPalette* const> palettes) {
  const Pack& pack = palettes_->pack();
  const auto& layer = at<record::Layer>(pack, layer_index);
  const StoredPalette* base = palettes_->find({at<record::Sprite>(pack, layer.sprite).base_palette});
  if (palettes.empty() && base == nullptr) return layer.row;

  // The row is written at the end of the LUT, and removed again if an equal row is already there.
  const std::uint32_t row_size = at<record::Drawing>(pack, layer.drawing).palette_size;
  const auto fresh = static_cast<std::uint32_t>(lut_.size());
  for (const Color source : pack.lut().subspan(layer.row, row_size)) lut_.push_back(recolored(source, palettes, base));
  const auto same_as = [&](std::uint32_t row) {
    return row + row_size <= fresh && std::equal(lut_.begin() + fresh, lut_.end(), lut_.begin() + row);
  };
  const std::uint64_t hash = hash_bytes(std::as_bytes(std::span(lut_).subspan(fresh)));
  const std::uint32_t known = same_as(layer.row) ? layer.row : rows_by_content_.find(hash, same_as);
  if (known != HashIndex::none) {
    lut_.resize(fresh);
    return known;
  }
  rows_by_content_.insert(hash, fresh);
  stamp_ = mix(stamp_, hash);
  return fresh;
}

}  // namespace spritepipe::detail

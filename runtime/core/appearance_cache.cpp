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
// A LUT of over this many colours keeps only two frames' worth. OpenGL ES promises room for just four times as many.
constexpr std::size_t large_lut_size = std::size_t{1} << 20;
constexpr std::size_t frames_kept_when_large = 2;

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

      seen_revision_(palettes_->revision()) {
  reset();
  const Table<record::Item> items = table<record::Item>(palettes_->pack());
  for (std::uint32_t index = 0; index < items.size(); ++index) {
    if (items[index].ramp != record::none) group_ramps_[items[index].ramp] = true;
  }
}

std::size_t AppearanceCache::size() const {
  return lut().size() - palettes_->pack().lut().size() + appearances_.size() + layers_.size();
}

void AppearanceCache::start_frame() {
  largest_growth_ = std::max(largest_growth_, size() - size_at_frame_start_);
  size_at_frame_start_ = size();
  calls_this_frame_ = 0;
  ++frame_;
  const std::size_t kept = lut_.size() > large_lut_size ? frames_kept_when_large : frames_kept;
  if (size() > kept * largest_growth_ + tolerated_size) reset();
}

void AppearanceCache::reset() {
  size_at_frame_start_ = largest_growth_ = 0;
  appearances_.clear();
  layers_.clear();
  lut_.resize(std::min(lut_.size(), palettes_->pack().lut().size()));
  shared_rows_.clear();
  appearances_by_key_.clear();
  rows_by_content_.clear();
  first_user_.clear();
  next_user_.clear();
  users_.clear();
  stamp_ = palettes_->pack().hash();
  block_stamps_.resize((lut_.size() + lut_block_size - 1) / lut_block_size);
  std::fill(block_stamps_.begin(), block_stamps_.end(), stamp_);
}

const Appearance& AppearanceCache::appearance_of(SpriteId sprite, std::span<const PaletteId> palettes) {
  std::array<Dye, max_dyes> room{};
  for (std::size_t index = 0; index < palettes.size(); ++index) room[index].palette = palettes[index];
  const std::span<const Dye> dyes(room.data(), palettes.size());
  return find({hash_of(dyes, {}), sprite.index, true, dyes, {}});
}

const Appearance& AppearanceCache::find(const Character& character) {
  const Outfit& outfit = character.outfit;
  const std::uint32_t slot_count = at<record::Body>(palettes_->pack(), character.body.index).slots.count;
  return find({outfit.hash, character.body.index, false, outfit.dyes, {outfit.worn.data(), slot_count}});
}

const Appearance& AppearanceCache::find(const Key& key) {
  while (calls_this_frame_ >= last_frame_results_.size()) last_frame_results_.push_back(HashIndex::none);
  std::uint32_t& index = last_frame_results_[calls_this_frame_];
  ++calls_this_frame_;
  if (seen_revision_ != palettes_->revision()) note_palette_changes();
  if (index >= appearances_.size() || !key.matches(appearances_[index])) index = find_or_add(key);
  if (appearances_[index].outdated) rebuild(index, key);
  appearances_[index].last_frame = frame_;
  return appearances_[index];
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
  watch_palettes(index, key);
  return index;
}

void AppearanceCache::note_palette_changes() {
  palettes_->for_each_change(seen_revision_, [&](std::uint32_t number) {
    if (number >= first_user_.size()) return;
    for (std::uint32_t link = first_user_[number]; link != 0; link = next_user_[link - 1]) {
      appearances_[users_[link - 1]].outdated = true;
    }
  });
  seen_revision_ = palettes_->revision();
}

const record::Layer& AppearanceCache::layer_of(const Key& key, ColoredLayer colored) const {
  const Pack& pack = palettes_->pack();
  return at<record::Layer>(pack, key.is_sprite ? colored.source : at<record::PartLayer>(pack, colored.source).layer);
}

void AppearanceCache::watch_palettes(std::uint32_t appearance, const Key& key) {
  const auto watch = [&](PaletteId id) {
    const std::uint32_t number = palettes_->number_of(id);
    if (number == PaletteStore::no_number) return;
    if (number >= first_user_.size()) first_user_.resize(number + 1);
    users_.push_back(appearance);
    next_user_.push_back(first_user_[number]);
    first_user_[number] = static_cast<std::uint32_t>(users_.size());
  };
  for (const Dye dye : key.dyes) watch(dye.palette);
  for (const Worn worn : key.worn) watch(worn.palette);
  const record::Range layers = appearances_[appearance].layers;
  for (std::uint32_t index = layers.first; index < layers.end(); ++index) {
    watch({at<record::Sprite>(palettes_->pack(), layer_of(key, layers_[index]).sprite).base_palette});
  }
}

// Builds it again at the end of the arrays, and then moves back over the old layers and rows whatever may go there.
void AppearanceCache::rebuild(std::uint32_t index, const Key& key) {
  Appearance& appearance = appearances_[index];
  const record::Range old = appearance.layers;
  const auto first_new_row = static_cast<std::uint32_t>(lut_.size());
  rebuilding_ = true;
  build(appearance, key);
  rebuilding_ = false;
  appearance.outdated = false;

  const std::span<ColoredLayer> fresh(layers_.data() + appearance.layers.first, appearance.layers.count);
  // A palette can decide which of an item's parts is drawn, and so change the layers themselves.
  bool same_layers = fresh.size() == old.count;
  for (std::uint32_t layer = 0; layer < old.count && same_layers; ++layer) {
    same_layers = fresh[layer].source == layers_[old.first + layer].source;
  }
  const bool may_overwrite = same_layers && appearance.last_frame != frame_;
  new_rows_.assign(lut_.begin() + first_new_row, lut_.end());
  lut_.resize(first_new_row);
  for (std::uint32_t layer = 0; layer < fresh.size(); ++layer) {
    std::uint32_t& row = fresh[layer].row;
    if (row < first_new_row) continue;
    const std::uint32_t size = at<record::Drawing>(palettes_->pack(), layer_of(key, fresh[layer]).drawing).palette_size;
    const std::span<const Color> colors(new_rows_.data() + (row - first_new_row), size);
    row = same_layers ? layers_[old.first + layer].row : 0;
    if (same_layers && std::equal(colors.begin(), colors.end(), lut_.begin() + row)) continue;
    const bool is_its_own = may_overwrite && row >= palettes_->pack().lut().size() && shared_rows_[row] == 0;
    if (!is_its_own) {
      row = static_cast<std::uint32_t>(lut_.size());
      lut_.resize(row + size);
    }
    std::copy(colors.begin(), colors.end(), lut_.begin() + row);
    stamp_row(row, size, hash_bytes(std::as_bytes(colors)));
  }
  if (!same_layers) watch_palettes(index, key);
  if (!may_overwrite) return;
  std::copy(fresh.begin(), fresh.end(), layers_.begin() + old.first);
  layers_.resize(appearance.layers.first);
  appearance.layers = old;
}

void AppearanceCache::build(Appearance& appearance, const Key& key) {
  const Pack& pack = palettes_->pack();
  const auto stale = [&](const auto& user) { return user.palette && palettes_->find(user.palette) == nullptr; };
  appearance.stale_palette =
      std::any_of(key.dyes.begin(), key.dyes.end(), stale) || std::any_of(key.worn.begin(), key.worn.end(), stale);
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
  if (lut_.empty()) lut_.assign(pack.lut().begin(), pack.lut().end());
  const auto fresh = static_cast<std::uint32_t>(lut_.size());
  for (const Color source : pack.lut().subspan(layer.row, row_size)) lut_.push_back(recolored(source, palettes, base));
  if (rebuilding_) return fresh;
  const auto same_as = [&](std::uint32_t row) {
    return row + row_size <= fresh && std::equal(lut_.begin() + fresh, lut_.end(), lut_.begin() + row);
  };
  const std::uint64_t hash = hash_bytes(std::as_bytes(std::span(lut_).subspan(fresh)));
  const std::uint32_t known = same_as(layer.row) ? layer.row : rows_by_content_.find(hash, same_as);
  if (known != HashIndex::none) {
    lut_.resize(fresh);
    if (known != layer.row) shared_rows_[known] = 1;
    return known;
  }
  rows_by_content_.insert(hash, fresh);
  stamp_row(fresh, row_size, hash);
  return fresh;
}

void AppearanceCache::stamp_row(std::uint32_t row, std::uint32_t size, std::uint64_t hash) {
  stamp_ = mix(mix(stamp_, hash), row);
  const std::size_t end = std::size_t{row} + size;
  if (shared_rows_.size() < end) shared_rows_.resize(2 * end);
  for (std::size_t block = row / lut_block_size; block * lut_block_size < end; ++block) {
    if (block == block_stamps_.size()) block_stamps_.resize(block + 1);
    block_stamps_[block] = stamp_;
  }
}

}  // namespace spritepipe::detail

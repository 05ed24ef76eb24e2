#include "core/look_cache.hpp"

#include <algorithm>
#include <array>

#include "core/character_state.hpp"
#include "core/hash.hpp"

namespace spritepipe::detail {
namespace {

// Small scenes may waste this much before anything is dropped.
constexpr std::size_t slack_weight = 8192;
// A game may clear one list for each of several passes, and all of them stay in use.
constexpr std::size_t frames_kept = 6;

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

}  // namespace

LookCache::LookCache(std::shared_ptr<const PaletteStore> palettes)
    : palettes_(std::move(palettes)),
      lut_(palettes_->pack().lut().begin(), palettes_->pack().lut().end()),
      stamp_(palettes_->pack().hash()) {}

std::size_t LookCache::weight() const {
  return lut_.size() - palettes_->pack().lut().size() + looks_.size() + coats_.size();
}

void LookCache::start_frame() {
  largest_gain_ = std::max(largest_gain_, weight() - weight_at_start_);
  weight_at_start_ = weight();
  calls_ = 0;
  if (weight() <= frames_kept * largest_gain_ + slack_weight) return;
  weight_at_start_ = largest_gain_ = 0;
  looks_.clear();
  coats_.clear();
  lut_.resize(palettes_->pack().lut().size());
  looks_by_key_.clear();
  rows_by_content_.clear();
  stamp_ = palettes_->pack().hash();
}

const Look& LookCache::look_of(SpriteId sprite, std::span<const PaletteId> palettes) {
  std::array<Dye, max_dyes> room{};
  for (std::size_t index = 0; index < palettes.size(); ++index) room[index].palette = palettes[index];
  const std::span<const Dye> dyes(room.data(), palettes.size());
  return find({hash_of(dyes, {}), sprite.index, true, dyes, {}});
}

const Look& LookCache::find(const Key& key) {
  if (calls_ == last_looks_.size()) last_looks_.push_back(HashIndex::none);
  std::uint32_t& index = last_looks_[calls_++];
  if (index >= looks_.size() || !key.gives(looks_[index])) index = find_or_add(key);
  Look& look = looks_[index];
  if (look.revision != palettes_->revision()) refresh(look, key);
  return look;
}

std::uint32_t LookCache::find_or_add(const Key& key) {
  const std::uint64_t hash = mix(key.hash, key.subject);
  std::uint32_t index = looks_by_key_.find(hash, [&](std::uint32_t other) { return key.gives(looks_[other]); });
  if (index != HashIndex::none) return index;

  index = static_cast<std::uint32_t>(looks_.size());
  looks_by_key_.insert(hash, index);
  looks_.push_back({key.hash, key.subject, key.is_sprite});
  paint(looks_.back(), key);
  return index;
}

// Some palette has changed; only the looks that use it are painted again.
void LookCache::refresh(Look& look, const Key& key) {
  const auto changed = [&](PaletteId id) {
    const StoredPalette* palette = palettes_->find(id);
    return palette != nullptr ? palette->changed > look.revision : static_cast<bool>(id);
  };
  bool affected = std::any_of(key.dyes.begin(), key.dyes.end(), [&](Dye dye) { return changed(dye.palette); }) ||
                  std::any_of(key.worn.begin(), key.worn.end(), [&](Worn worn) { return changed(worn.palette); });
  const Pack& pack = palettes_->pack();
  for (std::uint32_t coat = look.coats.first; coat < look.coats.end() && !affected; ++coat) {
    const std::uint32_t layer =
        key.is_sprite ? coats_[coat].source : at<record::Strand>(pack, coats_[coat].source).layer;
    affected = changed({at<record::Sprite>(pack, at<record::Layer>(pack, layer).sprite).base_palette});
  }
  if (affected) paint(look, key);
  look.revision = palettes_->revision();
}

void LookCache::paint(Look& look, const Key& key) {
  const Pack& pack = palettes_->pack();
  const auto stale = [&](const auto& user) { return user.palette && palettes_->find(user.palette) == nullptr; };
  look.stale_palette =
      std::any_of(key.dyes.begin(), key.dyes.end(), stale) || std::any_of(key.worn.begin(), key.worn.end(), stale);
  look.revision = palettes_->revision();
  look.coats.first = static_cast<std::uint32_t>(coats_.size());
  if (key.is_sprite) {
    PaletteChain chain;
    for (const Dye dye : key.dyes) chain.add(palettes_->find(dye.palette));
    const record::Range layers = at<record::Sprite>(pack, key.subject).layers;
    for (std::uint32_t layer = layers.first; layer < layers.end(); ++layer)
      coats_.push_back({layer, row_of(layer, chain.span())});
  }
  for (std::uint32_t place = 0; place < key.worn.size(); ++place) paint_part(key, place);
  look.coats.count = static_cast<std::uint32_t>(coats_.size()) - look.coats.first;
  if (key.is_sprite) return;
  std::sort(coats_.begin() + look.coats.first, coats_.end(), [&](Coat first, Coat second) {
    return std::pair(at<record::Strand>(pack, first.source).place, first.source) <
           std::pair(at<record::Strand>(pack, second.source).place, second.source);
  });
}

void LookCache::paint_part(const Key& key, std::uint32_t place) {
  const Pack& pack = palettes_->pack();
  const auto* part = try_at<record::Part>(pack, shown_part(key.worn[place]).index);
  if (part == nullptr || !fits(pack, *part, {key.subject})) return;

  PaletteChain chain;
  if (!key.dyes.empty() && !key.dyes.front().ramp) chain.add(palettes_->find(key.dyes.front().palette));
  chain.add(palettes_->find(key.worn[place].palette));
  const SlotId slot = pack.body({key.subject}).slots[place];
  for (const Dye dye : key.dyes) {
    if (ramp_reaches(pack, dye.ramp, slot)) chain.add(palettes_->find(dye.palette));
  }
  for (std::uint32_t strand = part->strands.first; strand < part->strands.end(); ++strand) {
    coats_.push_back({strand, row_of(at<record::Strand>(pack, strand).layer, chain.span())});
  }
}

std::uint32_t LookCache::row_of(std::uint32_t layer_index, std::span<const StoredPalette* const> palettes) {
  const Pack& pack = palettes_->pack();
  const auto& layer = at<record::Layer>(pack, layer_index);
  const StoredPalette* base = palettes_->find({at<record::Sprite>(pack, layer.sprite).base_palette});
  if (palettes.empty() && base == nullptr) return layer.row;

  // Painted at the end of the LUT, and taken back if such a row is already there.
  const std::uint32_t size = at<record::Drawing>(pack, layer.drawing).palette_size;
  const auto fresh = static_cast<std::uint32_t>(lut_.size());
  for (const Color source : pack.lut().subspan(layer.row, size)) lut_.push_back(recolored(source, palettes, base));
  const auto same_as = [&](std::uint32_t row) {
    return row + size <= fresh && std::equal(lut_.begin() + fresh, lut_.end(), lut_.begin() + row);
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

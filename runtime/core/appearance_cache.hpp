#pragma once

// Works out the colours of what is drawn, once for each distinct outfit and not once for each character and frame.
//
// A character's state only names palettes, while a quad needs a row of the LUT. An *appearance* joins the two: for one
// outfit, or one sprite with its palettes, it lists the layers to draw and the LUT row of each. A thousand guards who
// wear the same red armour share one appearance. Its rows lie behind the pack's own LUT, and equal rows are stored
// once.
//
// A lookup tries three things, the cheapest first:
// 1. What the same call gave in the last frame, since games draw in much the same order each time.
// 2. A hash table, by the hash that an outfit carries.
// 3. Building it: each layer's colours go through the palettes that reach that layer.
//
// Each palette has a list of the appearances that use it. An edit marks just those, and each is built again when it is
// next drawn. Its new rows go over its old ones, so a palette may change on every frame without the LUT growing. There
// are two exceptions, where they go to the end: a row that others share, and an appearance that has been drawn in this
// frame, since what was already added must keep its colours.
//
// Nothing is evicted singly. When the cache has grown to several times what one frame needs, it is emptied between
// frames, and the next frame builds what is still in use.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/hash_index.hpp"
#include "core/lut_blocks.hpp"
#include "core/palette_store.hpp"
#include "core/records.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::detail {

// One layer in its present colours.
struct ColoredLayer {
  std::uint32_t source = 0;  // A record::PartLayer for a character, a record::Layer for a sprite.
  std::uint32_t row = 0;     // In the cache's LUT.
};

// An outfit, or a sprite, with its palettes applied.
struct Appearance {
  std::uint64_t hash = 0;
  std::uint32_t owner = 0;  // A Body or a Sprite.
  bool is_sprite = false;
  bool stale_palette = false;
  bool outdated = false;         // One of its palettes has changed.
  record::Range layers{};        // A character's are sorted by depth.
  std::uint32_t last_frame = 0;  // In which it was drawn.
};

class AppearanceCache {
 public:
  explicit AppearanceCache(std::shared_ptr<const PaletteStore> palettes);

  void start_frame();

  // The reference is valid until the next call.
  const Appearance& appearance_of(const Character& character) {
    if (calls_this_frame_ >= last_frame_results_.size()) return find(character);
    const std::uint32_t index = last_frame_results_[calls_this_frame_];
    if (index >= appearances_.size()) return find(character);
    Appearance& last = appearances_[index];
    const Key key{character.outfit.hash, character.body.index};
    if (!key.matches(last) || last.outdated || seen_revision_ != palettes_->revision()) return find(character);
    ++calls_this_frame_;
    last.last_frame = frame_;
    return last;
  }
  const Appearance& appearance_of(SpriteId sprite, std::span<const PaletteId> palettes);
  // In place of a lookup for something that is culled, so that the calls after it still line up with the last frame's.
  void skip_call() { ++calls_this_frame_; }

  [[nodiscard]] const ColoredLayer* layers() const { return layers_.data(); }
  [[nodiscard]] std::span<const Color> lut() const { return lut_.empty() ? palettes_->pack().lut() : lut_; }
  [[nodiscard]] std::uint64_t stamp() const { return stamp_; }
  [[nodiscard]] std::span<const std::uint64_t> block_stamps() const { return block_stamps_; }

 private:
  // What an appearance is made from. A sprite's palettes are given as dyes that have no ramp.
  struct Key {
    std::uint64_t hash = 0;  // Of the dyes and what is worn.
    std::uint32_t owner = 0;
    bool is_sprite = false;
    std::span<const Dye> dyes{};
    std::span<const Worn> worn{};

    [[nodiscard]] bool matches(const Appearance& appearance) const {
      return appearance.hash == hash && appearance.owner == owner && appearance.is_sprite == is_sprite;
    }
  };

  const Appearance& find(const Character& character);
  const Appearance& find(const Key& key);
  std::uint32_t find_or_add(const Key& key);
  void note_palette_changes();
  void watch_palettes(std::uint32_t appearance, const Key& key);
  void rebuild(std::uint32_t index, const Key& key);
  void build(Appearance& appearance, const Key& key);
  void add_parts(const Key& key);
  void add_part(const Key& key, std::uint32_t place, PartId part, bool mixed);
  std::uint32_t row_of(std::uint32_t layer, std::span<const StoredPalette* const> palettes);
  // Stamps a row that has been written, and whose colours have this hash.
  void stamp_row(std::uint32_t row, std::uint32_t size, std::uint64_t hash);
  void reset();
  [[nodiscard]] const record::Layer& layer_of(const Key& key, ColoredLayer colored) const;
  // The number of colours, appearances and layers that have been added.
  [[nodiscard]] std::size_t size() const;

  std::shared_ptr<const PaletteStore> palettes_;
  std::vector<bool> group_ramps_;  // For each ramp, whether it reaches only the items of a colour group.
  std::vector<Appearance> appearances_;
  std::vector<ColoredLayer> layers_;
  std::vector<Color> lut_;  // The pack's and then our own rows; empty until there is one of those.
  std::vector<std::uint8_t>
      shared_rows_;              // For each colour of `lut_`, whether it starts a row that must not be written over.
  std::vector<Color> new_rows_;  // Scratch space.
  bool rebuilding_ = false;      // New rows are then put at the end of the LUT, for `rebuild` to deal with.
  HashIndex appearances_by_key_;
  HashIndex rows_by_content_;
  // For each call of the last frame, the index of its appearance.
  std::vector<std::uint32_t> last_frame_results_;
  std::size_t calls_this_frame_ = 0;
  std::size_t size_at_frame_start_ = 0;
  std::size_t largest_growth_ = 0;  // Of one frame, since the cache was last emptied.
  std::uint32_t frame_ = 0;
  std::uint64_t stamp_ = 0;
  std::vector<std::uint64_t> block_stamps_;

  // For each palette's number, a linked list of the appearances that use it. A link is an index plus one, or 0.
  std::vector<std::uint32_t> first_user_;
  std::vector<std::uint32_t> next_user_;
  std::vector<std::uint32_t> users_;
  std::uint64_t seen_revision_ = 0;
};

}  // namespace spritepipe::detail

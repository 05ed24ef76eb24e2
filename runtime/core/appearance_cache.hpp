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
// Nothing is overwritten within a frame, so quads that were already added keep their colours: an appearance whose
// palette was edited is built again at the end of the arrays. Nor is anything evicted singly. When the cache has grown
// to several times what one frame needs, it is emptied between frames, and the next frame builds what is still in use.

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/hash_index.hpp"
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
  record::Range layers{};      // A character's are sorted by depth.
  std::uint64_t revision = 0;  // Of the palettes, when it was last found current.
};

class AppearanceCache {
 public:
  explicit AppearanceCache(std::shared_ptr<const PaletteStore> palettes);

  void start_frame();

  // The reference is valid until the next call.
  const Appearance& appearance_of(const record::Body& body, const Character& character) {
    const Outfit& outfit = character.outfit;
    const Key key{outfit.hash, character.body.index, false, outfit.dyes, {outfit.worn.data(), body.slots.count}};
    if (calls_this_frame_ >= last_frame_results_.size()) return find(key);
    const std::uint32_t index = last_frame_results_[calls_this_frame_];
    if (index >= appearances_.size()) return find(key);
    const Appearance& last = appearances_[index];
    if (!key.matches(last) || last.revision != palettes_->revision()) return find(key);
    ++calls_this_frame_;
    return last;
  }
  const Appearance& appearance_of(SpriteId sprite, std::span<const PaletteId> palettes);
  // In place of a lookup for something that is culled, so that the calls after it still line up with the last frame's.
  void skip_call() { ++calls_this_frame_; }

  [[nodiscard]] const ColoredLayer* layers() const { return layers_.data(); }
  [[nodiscard]] std::span<const Color> lut() const { return lut_; }
  [[nodiscard]] std::uint64_t stamp() const { return stamp_; }

 private:
  // What an appearance is made from. A sprite's palettes are given as dyes that have no ramp.
  struct Key {
    std::uint64_t hash = 0;  // Of the dyes and what is worn.
    std::uint32_t owner = 0;
    bool is_sprite = false;
    std::span<const Dye> dyes;
    std::span<const Worn> worn;

    [[nodiscard]] bool matches(const Appearance& appearance) const {
      return appearance.hash == hash && appearance.owner == owner && appearance.is_sprite == is_sprite;
    }
  };

  const Appearance& find(const Key& key);
  std::uint32_t find_or_add(const Key& key);
  void refresh(Appearance& appearance, const Key& key);
  void build(Appearance& appearance, const Key& key);
  void add_parts(const Key& key);
  void add_part(const Key& key, std::uint32_t place, PartId part, bool mixed);
  std::uint32_t row_of(std::uint32_t layer, std::span<const StoredPalette* const> palettes);
  // The number of colours, appearances and layers that have been added.
  [[nodiscard]] std::size_t size() const;

  std::shared_ptr<const PaletteStore> palettes_;
  std::vector<bool> group_ramps_;  // For each ramp, whether it reaches only the items of a colour group.
  std::vector<Appearance> appearances_;
  std::vector<ColoredLayer> layers_;
  std::vector<Color> lut_;
  HashIndex appearances_by_key_;
  HashIndex rows_by_content_;
  // For each call of the last frame, the index of its appearance.
  std::vector<std::uint32_t> last_frame_results_;
  std::size_t calls_this_frame_ = 0;
  std::size_t size_at_frame_start_ = 0;
  std::size_t largest_growth_ = 0;  // Of one frame, since the cache was last emptied.
  std::uint64_t stamp_ = 0;
};

}  // namespace spritepipe::detail

#pragma once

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
struct Coat {
  std::uint32_t source = 0;  // A Strand in a character's look, a Layer in a sprite's.
  std::uint32_t row = 0;     // In the cache's LUT.
};

// An outfit, or a sprite, with its palettes applied.
struct Look {
  std::uint64_t hash = 0;
  std::uint32_t subject = 0;  // A Body or a Sprite.
  bool is_sprite = false;
  bool stale_palette = false;
  record::Range coats{};       // A character's are sorted by place.
  std::uint64_t revision = 0;  // Of the palettes, when it was last found current.
};

// Turns the palettes that state names into LUT rows, and remembers them. Nothing is overwritten within a frame, so
// quads that were already added keep their colours. Unused looks and rows are dropped between frames, all at once,
// when they weigh several times what any one frame has added.
class LookCache {
 public:
  explicit LookCache(std::shared_ptr<const PaletteStore> palettes);

  void start_frame();

  // The reference is valid until the next call.
  const Look& look_of(const record::Body& body, const Character& character) {
    const Outfit& outfit = character.outfit;
    const Key key{outfit.hash, character.body.index, false, outfit.dyes, {outfit.worn.data(), body.slots.count}};
    if (calls_ >= last_looks_.size() || last_looks_[calls_] >= looks_.size()) return find(key);
    const Look& last = looks_[last_looks_[calls_]];
    if (!key.gives(last) || last.revision != palettes_->revision()) return find(key);
    ++calls_;
    return last;
  }
  const Look& look_of(SpriteId sprite, std::span<const PaletteId> palettes);

  [[nodiscard]] const Coat* coats() const { return coats_.data(); }
  [[nodiscard]] std::span<const Color> lut() const { return lut_; }
  [[nodiscard]] std::uint64_t stamp() const { return stamp_; }

 private:
  // What a look is made from. A sprite's palettes stand as dyes of no ramp.
  struct Key {
    std::uint64_t hash = 0;  // Of the dyes and what is worn.
    std::uint32_t subject = 0;
    bool is_sprite = false;
    std::span<const Dye> dyes;
    std::span<const Worn> worn;

    [[nodiscard]] bool gives(const Look& look) const {
      return look.hash == hash && look.subject == subject && look.is_sprite == is_sprite;
    }
  };

  const Look& find(const Key& key);
  std::uint32_t find_or_add(const Key& key);
  void refresh(Look& look, const Key& key);
  void paint(Look& look, const Key& key);
  void paint_part(const Key& key, std::uint32_t place);
  std::uint32_t row_of(std::uint32_t layer, std::span<const StoredPalette* const> palettes);
  [[nodiscard]] std::size_t weight() const;

  std::shared_ptr<const PaletteStore> palettes_;
  std::vector<Look> looks_;
  std::vector<Coat> coats_;
  std::vector<Color> lut_;
  HashIndex looks_by_key_;
  HashIndex rows_by_content_;
  // The look of each call of the last frame. Games draw in much the same order each time, so this saves a search.
  std::vector<std::uint32_t> last_looks_;
  std::size_t calls_ = 0;
  std::size_t weight_at_start_ = 0;
  std::size_t largest_gain_ = 0;  // Of one frame, since things were last dropped.
  std::uint64_t stamp_ = 0;
};

}  // namespace spritepipe::detail

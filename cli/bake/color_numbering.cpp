#include "bake/color_numbering.hpp"

#include <algorithm>
#include <bit>

namespace spritepipe::bake {

// Every visible pixel of a build passes through here, so this is a flat hash table with linear probing. The factor is
// 2^32 over the golden ratio (Fibonacci hashing), which spreads similar colours over the product's top bits.
inline ColorNumbering::Entry& ColorNumbering::entry_for(std::uint32_t key) {
  std::size_t at = key * 0x9E3779B1U >> shift_;
  while (table_[at].key != key && table_[at].key != Entry{}.key) at = (at + 1) & (table_.size() - 1);
  return table_[at];
}

void ColorNumbering::reset() {
  colors_.assign(1, Color{});
  rebuild();
}

// It starts at most an eighth full and is rebuilt at a third, so that nearly every pixel is found at the first try.
void ColorNumbering::rebuild() {
  table_.assign(std::bit_ceil(std::max<std::size_t>(1024, colors_.size() * 8)), Entry{});
  shift_ = 32 - std::countr_zero(table_.size());
  for (std::uint32_t index = 0; index < colors_.size(); ++index) {
    const auto key = std::bit_cast<std::uint32_t>(colors_[index]);
    entry_for(key) = {key, index};
  }
}

bool ColorNumbering::number(std::span<const std::uint32_t> pixels, std::span<std::uint16_t> indices, std::size_t most) {
  const std::size_t before = colors_.size();
  if (before > most) return false;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    const std::uint32_t key = pixels[at];
    Entry& entry = entry_for(key);
    if (entry.key == key) {
      indices[at] = static_cast<std::uint16_t>(entry.index);
      continue;
    }
    if (colors_.size() == most) {
      colors_.resize(before);
      rebuild();
      return false;
    }
    entry = {key, static_cast<std::uint32_t>(colors_.size())};
    indices[at] = static_cast<std::uint16_t>(entry.index);
    colors_.push_back(std::bit_cast<Color>(key));
    if (colors_.size() * 3 > table_.size()) rebuild();
  }
  return true;
}

}  // namespace spritepipe::bake

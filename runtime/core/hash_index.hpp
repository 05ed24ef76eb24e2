#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace spritepipe::detail {

// Maps hashes to indices into someone else's array, by open addressing with linear probing. Unlike the standard maps
// it keeps its memory when cleared, which is what lets a draw list run without allocating.
class HashIndex {
 public:
  static constexpr std::uint32_t none = 0xFFFFFFFF;

  template <class Matches>
  [[nodiscard]] std::uint32_t find(std::uint64_t hash, Matches matches) const {
    if (entries_.empty()) return none;
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    for (std::size_t at = tag;; ++at) {
      const Entry entry = entries_[at & (entries_.size() - 1)];
      if (entry.value == none || (entry.tag == tag && matches(entry.value))) return entry.value;
    }
  }

  void insert(std::uint64_t hash, std::uint32_t value) {
    ++used_;
    // At most half full, so that probes are short and always reach an empty entry.
    if (used_ * 2 > entries_.size()) grow();
    store({static_cast<std::uint32_t>(hash >> 32), value});
  }

  void clear() {
    std::fill(entries_.begin(), entries_.end(), Entry{});
    used_ = 0;
  }

 private:
  struct Entry {
    std::uint32_t tag = 0;
    std::uint32_t value = none;
  };

  void grow() {
    constexpr std::size_t first_size = 256;  // A power of two, as the masks need.
    std::vector<Entry> old(std::max(first_size, entries_.size() * 2));
    old.swap(entries_);
    for (const Entry entry : old) {
      if (entry.value != none) store(entry);
    }
  }

  void store(Entry entry) {
    std::size_t at = entry.tag;
    while (entries_[at & (entries_.size() - 1)].value != none) ++at;
    entries_[at & (entries_.size() - 1)] = entry;
  }

  std::vector<Entry> entries_;
  std::size_t used_ = 0;
};

}  // namespace spritepipe::detail

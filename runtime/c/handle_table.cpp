#include "c/handle_table.hpp"

namespace spritepipe::c {

// The first generation is a hash of the table's address, so that one context is most unlikely to accept a handle of
// another.
HandleTable::HandleTable()
    : first_generation_(1 + (reinterpret_cast<std::uintptr_t>(this) * std::uint64_t{0x9E3779B97F4A7C15} >> 32)) {}

spp_handle HandleTable::add(std::unique_ptr<Object> object) {
  if (free_indices_.empty()) {
    if (entries_.size() > index_mask) return 0;
    free_indices_.push_back(static_cast<std::uint32_t>(entries_.size()));
    entries_.push_back({first_generation_ * (index_mask + 1) + entries_.size(), nullptr});
  }
  Entry& entry = entries_[free_indices_.back()];
  free_indices_.pop_back();
  entry.object = std::move(object);
  return entry.handle;
}

void HandleTable::remove(spp_handle handle) {
  Entry& entry = entries_[handle & index_mask];
  entry.object.reset();
  entry.handle += index_mask + 1;
  // An entry whose handles a double could no longer hold is retired.
  if (entry.handle >> 53 == 0) free_indices_.push_back(static_cast<std::uint32_t>(handle & index_mask));
}

}  // namespace spritepipe::c

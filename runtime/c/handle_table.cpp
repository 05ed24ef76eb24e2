#include "c/handle_table.hpp"

namespace spritepipe::c {

// Tables start at unlike generations, so that one context is most unlikely to accept a handle of another.
HandleTable::HandleTable()
    : first_generation_(1 + (reinterpret_cast<std::uintptr_t>(this) * std::uint64_t{0x9E3779B97F4A7C15} >> 32)) {}

spp_handle HandleTable::add(std::unique_ptr<Object> object) {
  if (free_slots_.empty()) {
    if (slots_.size() > slot_mask) return 0;
    free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.push_back({first_generation_ * (slot_mask + 1) + slots_.size(), nullptr});
  }
  Slot& slot = slots_[free_slots_.back()];
  free_slots_.pop_back();
  slot.object = std::move(object);
  return slot.handle;
}

void HandleTable::remove(spp_handle handle) {
  Slot& slot = slots_[handle & slot_mask];
  slot.object.reset();
  slot.handle += slot_mask + 1;
  // A slot whose handles a double could no longer hold is retired.
  if (slot.handle >> 53 == 0) free_slots_.push_back(static_cast<std::uint32_t>(handle & slot_mask));
}

}  // namespace spritepipe::c

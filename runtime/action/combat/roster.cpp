#include "action/combat/roster.hpp"

#include <bit>

namespace spritepipe::action::detail {

Status Roster::enrol(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain) {
  fighters_ = fighters;
  intents_ = intents;
  terrain_ = &terrain;
  positions_.resize(fighters.size());
  neighbours_.reserve(fighters.size());
  slots_.assign(std::bit_ceil(2 * fighters.size() + 1), {});
  for (std::uint32_t place = 0; place < fighters.size(); ++place) {
    const Fighter& fighter = fighters[place];
    if (tables_.template_of(fighter) == nullptr) return Status::stale_handle;
    Slot& slot = slots_[slot_of(fighter.id)];
    if (slot.place != nobody || fighter.id == nobody) return Status::invalid_argument;
    slot = {fighter.id, place};
  }
  return Status::ok;
}

std::size_t Roster::slot_of(std::uint32_t id) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = (id * std::uint64_t{0x9E3779B97F4A7C15} >> 32) & mask;
  while (slots_[slot].place != nobody && slots_[slot].id != id) slot = (slot + 1) & mask;
  return slot;
}

void Roster::sort_by_id(std::vector<std::uint32_t>& places) const {
  std::sort(places.begin(), places.end(), [&](std::uint32_t a, std::uint32_t b) { return id_at(a) < id_at(b); });
}

const Neighbours& Roster::neighbours() {
  if (!indexed_) neighbours_.rebuild(positions_);
  indexed_ = true;
  return neighbours_;
}

}  // namespace spritepipe::action::detail

#include "action/combat/roster.hpp"

#include <bit>

namespace spritepipe::action::detail {

Status Roster::assign(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain) {
  fighters_ = fighters;
  intents_ = intents;
  terrain_ = &terrain;
  positions_.resize(fighters.size());
  spatial_hash_.reserve(fighters.size());
  buckets_.assign(std::bit_ceil(2 * fighters.size() + 1), {});
  for (std::uint32_t index = 0; index < fighters.size(); ++index) {
    const Fighter& fighter = fighters[index];
    if (tables_.template_of(fighter) == nullptr) return Status::stale_handle;
    Bucket& bucket = buckets_[bucket_of(fighter.id)];
    if (bucket.index != nobody || fighter.id == nobody) return Status::invalid_argument;
    bucket = {fighter.id, index};
  }
  return Status::ok;
}

std::size_t Roster::bucket_of(std::uint32_t id) const {
  const std::size_t mask = buckets_.size() - 1;
  // Fibonacci hashing: the factor is 2^64 over the golden ratio.
  std::size_t bucket = (id * std::uint64_t{0x9E3779B97F4A7C15} >> 32) & mask;
  while (buckets_[bucket].index != nobody && buckets_[bucket].id != id) bucket = (bucket + 1) & mask;
  return bucket;
}

void Roster::sort_by_id(std::vector<std::uint32_t>& indices) const {
  std::sort(indices.begin(), indices.end(), [&](std::uint32_t a, std::uint32_t b) { return id_at(a) < id_at(b); });
}

const SpatialHash& Roster::spatial_hash() {
  if (!indexed_) spatial_hash_.rebuild(positions_);
  indexed_ = true;
  return spatial_hash_;
}

}  // namespace spritepipe::action::detail

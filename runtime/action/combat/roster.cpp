#include "action/combat/roster.hpp"

#include <bit>

#include "core/hints.hpp"

namespace spritepipe::action::detail {

using spritepipe::detail::prefetch;

Status Roster::assign(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain) {
  fighters_ = fighters;
  intents_ = intents;
  terrain_ = &terrain;
  indexed_ = false;
  positions_.resize(fighters.size());
  summaries_.resize(fighters.size());
  spatial_hash_.reserve(fighters.size());
  buckets_.assign(std::bit_ceil(2 * fighters.size() + 1), {});
  for (std::uint32_t index = 0; index < fighters.size(); ++index) {
    prefetch_ahead(index);
    const Fighter& fighter = fighters[index];
    positions_[index] = bounded(fighter.body.position);
    summaries_[index] = {fighter.id, fighter.team, fighter.health > 0};
    if (tables_.template_of(fighter) == nullptr) return Status::stale_handle;
    Bucket& bucket = buckets_[bucket_of(fighter.id)];
    if (bucket.index != nobody || fighter.id == nobody) return Status::invalid_argument;
    bucket = {fighter.id, index};
  }
  return Status::ok;
}

void Roster::prefetch_ahead(std::uint32_t index) const {
  constexpr std::uint32_t lead = 8;
  if (index + lead >= fighters_.size()) return;
  const Fighter& fighter = fighters_[index + lead];
  const State& state = fighter.state;
  for (const void* field :
       std::initializer_list<const void*>{&fighter.character.pack_hash, &fighter.body, &state.input, &state.run,
                                          &state.mover, &state.combat, &state.scene, &state.mind, &state.kind}) {
    prefetch(field);
  }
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

void Roster::prefetch_all_ahead(std::uint32_t index) const {
  constexpr std::uint32_t lead = 3;
  constexpr std::size_t cache_line = 64;
  if (index + lead >= fighters_.size()) return;
  const Fighter& fighter = fighters_[index + lead];
  const auto fetch = [](const void* first, const void* end) {
    for (const auto* line = static_cast<const std::byte*>(first); line < end; line += cache_line) prefetch(line);
  };
  // The outfit and the ragdoll are seldom read.
  fetch(&fighter.character.pack_hash, &fighter.state.pose.ragdoll);
  fetch(&fighter.state.scene, &fighter + 1);
}

}  // namespace spritepipe::action::detail

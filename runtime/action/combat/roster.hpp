#pragma once

#include <span>
#include <vector>

#include "action/data/actor.hpp"
#include "action/space/spatial_hash.hpp"

namespace spritepipe::action::detail {

// All the fighters of one step, by index, by id and by position.
class Roster {
 public:
  Roster(const Tables& tables, View view) : tables_(tables), view_(view), spatial_hash_(view, cell_bits) {}

  // Fails for a repeated id or a fighter of another pack.
  Status assign(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain);

  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(fighters_.size()); }
  [[nodiscard]] Actor actor(std::uint32_t index) {
    Fighter& fighter = fighters_[index];
    const ConstActor actor{tables_, tables_.at<baked::Template>(fighter.state.kind), fighter};
    return {actor, fighter, index < intents_.size() ? intents_[index] : no_intent_, *terrain_, output, view_, index};
  }
  [[nodiscard]] const Fighter& fighter(std::uint32_t index) const { return fighters_[index]; }
  [[nodiscard]] std::uint32_t id_at(std::uint32_t index) const { return summaries_[index].id; }
  // As they were when the fighters were assigned. These lie close together, so a search may ask them of many.
  [[nodiscard]] bool was_alive(std::uint32_t index) const { return summaries_[index].is_alive; }
  [[nodiscard]] bool are_foes(std::uint32_t one, std::uint32_t other) const {
    return one != other && (summaries_[one].team == 0 || summaries_[one].team != summaries_[other].team);
  }
  // The index of an id, or `nobody`.
  [[nodiscard]] std::uint32_t find(std::uint32_t id) const { return buckets_[bucket_of(id)].index; }
  // Whatever touches two fighters is done in this order, so that their order in the array decides nothing.
  void sort_by_id(std::vector<std::uint32_t>& indices) const;

  // A fighter spans two dozen cache lines, of which a pass over all reads a scattered few. The processor cannot foresee
  // those, so a large crowd would wait for memory at each one. Call this as a pass comes to an index.
  void prefetch_ahead(std::uint32_t index) const;
  // The same for a pass that reads most of each fighter.
  void prefetch_all_ahead(std::uint32_t index) const;

  // Call this for each fighter whenever it has moved, before asking for `spatial_hash`.
  void note_position(std::uint32_t index) {
    positions_[index] = fighters_[index].body.position;
    indexed_ = false;
  }
  [[nodiscard]] Vec3 noted_position(std::uint32_t index) const { return positions_[index]; }
  [[nodiscard]] const SpatialHash& spatial_hash();

  StepOutput output;

 private:
  static constexpr int cell_bits = 14;  // 64 pixels: about the reach of a hit.

  struct Summary {
    std::uint32_t id = 0;
    std::uint32_t team = 0;
    bool is_alive = false;
  };
  struct Bucket {
    std::uint32_t id = 0;
    std::uint32_t index = nobody;
  };

  [[nodiscard]] std::size_t bucket_of(std::uint32_t id) const;

  const Tables& tables_;
  View view_;
  Intent no_intent_;
  std::span<Fighter> fighters_;
  std::span<const Intent> intents_;
  const Terrain* terrain_ = nullptr;
  std::vector<Bucket> buckets_;  // From id to index: a hash table with linear probing, under half full.
  std::vector<Vec3> positions_;
  std::vector<Summary> summaries_;
  SpatialHash spatial_hash_;
  bool indexed_ = false;
};

}  // namespace spritepipe::action::detail

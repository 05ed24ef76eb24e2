#pragma once

#include <span>
#include <vector>

#include "action/data/actor.hpp"
#include "action/space/spatial_hash.hpp"

namespace spritepipe::action::detail {

// All the fighters of one step, by index, by id and by position.
class Roster {
 public:
  Roster(const Tables& tables, View view) : tables_(tables), view_(view), spatial_hash_(view) {}

  // Fails for a repeated id or a fighter of another pack.
  Status assign(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain);

  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(fighters_.size()); }
  [[nodiscard]] Actor actor(std::uint32_t index) {
    Fighter& fighter = fighters_[index];
    const ConstActor actor{tables_, tables_.at<baked::Template>(fighter.state.kind), fighter};
    return {actor, fighter, index < intents_.size() ? intents_[index] : no_intent_, *terrain_, output, view_, index};
  }
  [[nodiscard]] std::uint32_t id_at(std::uint32_t index) const { return fighters_[index].id; }
  // The index of an id, or `nobody`.
  [[nodiscard]] std::uint32_t find(std::uint32_t id) const { return buckets_[bucket_of(id)].index; }
  // Whatever touches two fighters is done in this order, so that their order in the array decides nothing.
  void sort_by_id(std::vector<std::uint32_t>& indices) const;

  // Call this for each fighter whenever it has moved, before asking for `neighbours`.
  void note_position(std::uint32_t index) {
    positions_[index] = fighters_[index].body.position;
    indexed_ = false;
  }
  [[nodiscard]] const SpatialHash& spatial_hash();

  StepOutput output;

 private:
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
  SpatialHash spatial_hash_;
  bool indexed_ = false;
};

[[nodiscard]] inline bool are_foes(const Fighter& one, const Fighter& other) {
  return one.id != other.id && (one.team == 0 || one.team != other.team);
}

}  // namespace spritepipe::action::detail

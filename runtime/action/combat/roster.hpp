#pragma once

#include <span>
#include <vector>

#include "action/data/actor.hpp"
#include "action/space/neighbours.hpp"

namespace spritepipe::action::detail {

// All the fighters of one step, by place, by id and by position.
class Roster {
 public:
  Roster(const Tables& tables, View view) : tables_(tables), view_(view), neighbours_(view) {}

  // Fails for a repeated id or a fighter of another pack.
  Status enrol(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain);

  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(fighters_.size()); }
  [[nodiscard]] Actor actor(std::uint32_t place) {
    Fighter& fighter = fighters_[place];
    const Subject subject{tables_, tables_.at<baked::Template>(fighter.state.kind), fighter};
    return {subject, fighter, place < intents_.size() ? intents_[place] : no_intent_, *terrain_, report, view_, place};
  }
  [[nodiscard]] std::uint32_t id_at(std::uint32_t place) const { return fighters_[place].id; }
  // The place of an id, or `nobody`.
  [[nodiscard]] std::uint32_t find(std::uint32_t id) const { return slots_[slot_of(id)].place; }
  // Whatever touches two fighters is done in this order, so that their order in the array decides nothing.
  void sort_by_id(std::vector<std::uint32_t>& places) const;

  // Call this for each fighter whenever it has moved, before asking for `neighbours`.
  void note_position(std::uint32_t place) {
    positions_[place] = fighters_[place].body.position;
    indexed_ = false;
  }
  [[nodiscard]] const Neighbours& neighbours();

  Report report;

 private:
  struct Slot {
    std::uint32_t id = 0;
    std::uint32_t place = nobody;
  };

  [[nodiscard]] std::size_t slot_of(std::uint32_t id) const;

  const Tables& tables_;
  View view_;
  Intent no_intent_;
  std::span<Fighter> fighters_;
  std::span<const Intent> intents_;
  const Terrain* terrain_ = nullptr;
  std::vector<Slot> slots_;
  std::vector<Vec3> positions_;
  Neighbours neighbours_;
  bool indexed_ = false;
};

[[nodiscard]] inline bool are_foes(const Fighter& one, const Fighter& other) {
  return one.id != other.id && (one.team == 0 || one.team != other.team);
}

}  // namespace spritepipe::action::detail

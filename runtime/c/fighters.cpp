#include "c/fighters.hpp"

namespace spritepipe::c {
namespace {

// What spp_fighter::opaque holds.
struct HiddenState {
  action::detail::State state;
  action::Vec3 size;
  action::Fixed step_height = 0;
  std::uint32_t grounded = 0;
  std::uint32_t reserved = 0;
  action::Stats stats;
};
static_assert(std::has_unique_object_representations_v<HiddenState>);

}  // namespace

action::Fighter load_fighter(Call& call, const spp_fighter* fighter, const ArenaObject* arena) {
  call.need(fighter, "the fighter");
  if (!call) return {};
  const Character& character = *state_in<Character>(&fighter->character);
  if (character.pack_hash != arena->templates.pack().hash()) {
    call.fail(Status::stale_handle, "the fighter",
              character.pack_hash == 0 ? " is still zeroed" : " was made with another pack");
  }
  const HiddenState& hidden = *state_in<HiddenState>(&fighter->opaque);
  return {character,
          {from_c(fighter->position), from_c(fighter->velocity), hidden.size, hidden.step_height, hidden.grounded},
          fighter->id,
          fighter->team,
          fighter->health,
          hidden.state,
          hidden.stats};
}

void store_fighter(const action::Fighter& state, spp_fighter& fighter) {
  const action::Body& body = state.body;
  fighter = {.position = to_c(body.position),
             .velocity = to_c(body.velocity),
             .id = state.id,
             .team = state.team,
             .health = state.health};
  new (state_in<Character>(&fighter.character)) Character(state.character);
  new (state_in<HiddenState>(&fighter.opaque))
      HiddenState{state.state, body.size, body.step_height, body.grounded, 0, state.stats};
}

}  // namespace spritepipe::c

#pragma once

// Between the values of the C API and those of the runtime.

#include <bit>
#include <new>
#include <optional>
#include <span>
#include <type_traits>

#include "c/call.hpp"
#include "spritepipe/c/fog.h"
#include "spritepipe/fog.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::c {

// An array seen as its twin on the other side. layout.cpp proves that their fields agree.
template <class To, class From>
std::span<To> same_array(std::span<From> items) {
  static_assert(sizeof(To) == sizeof(From));
  static_assert(alignof(To) == alignof(From));
  return {reinterpret_cast<To*>(items.data()), items.size()};
}

// The runtime's state at the start of an opaque struct, which keeps spare room for later releases.
template <class State, class Opaque>
auto* state_in(Opaque* opaque) {
  static_assert(sizeof(State) <= sizeof(Opaque));
  static_assert(alignof(State) <= alignof(Opaque));
  return reinterpret_cast<std::conditional_t<std::is_const_v<Opaque>, const State, State>*>(opaque);
}

// What spp_playhead holds.
struct BoundPlayhead {
  Playhead playhead;
  std::uint64_t pack_hash = 0;
};

// These check the pointer and choose the state's pack.
template <class Opaque>
auto* choose_playhead(Call& call, Opaque* playhead) {
  call.need(playhead, "the playhead");
  if (call) call.choose_pack_of(state_in<BoundPlayhead>(playhead)->pack_hash, "playhead");
  return call ? &state_in<BoundPlayhead>(playhead)->playhead : nullptr;
}

template <class Opaque>
auto* choose_character(Call& call, Opaque* character) {
  call.need(character, "the character");
  if (call) call.choose_pack_of(state_in<Character>(character)->pack_hash, "character");
  return call ? state_in<Character>(character) : nullptr;
}

inline void store_character(const Character& state, spp_character& character) {
  character = {};
  new (&character) Character(state);
}

// For the names of a pack, which end with a NUL.
[[nodiscard]] inline const char* c_name(std::string_view name) { return name.empty() ? "" : name.data(); }
[[nodiscard]] spp_user_data to_c(const UserData& data);
[[nodiscard]] spp_slice_info to_c(const std::optional<SliceInfo>& slice);
[[nodiscard]] spp_playback to_c(const Pack& pack, const Playhead& playhead, AnimationId animation = {});

// These two fill their halves of a placement, and check nothing.
inline void place(const spp_placement& given, Placement& placement) {
  placement.x = given.x;
  placement.y = given.y;
  placement.depth = given.depth;
  placement.tint = given.tinted != 0 ? std::bit_cast<Color>(given.tint) : white;
  // A scale that is too large becomes 0, which the list refuses.
  placement.scale = static_cast<std::uint8_t>(given.scale <= 255 ? nonzero_or(given.scale, 1U) : 0);
  placement.id = given.id;
}
void apply_style(const spp_style& style, Placement& placement);

// For what DrawList::add says of a character of the list's own pack.
void report_drawn(Call& call, Status status);

// These fail the call for a value that is out of range.
void require_frame(Call& call, SpriteId sprite, std::uint32_t frame);
[[nodiscard]] Size size_from(Call& call, spp_size size);
[[nodiscard]] soft::Target from_c(Call& call, const spp_image* image);
[[nodiscard]] std::int32_t speed_from(Call& call, float speed);
[[nodiscard]] PlayOptions from_c(Call& call, const spp_play_options* options);
[[nodiscard]] Placement from_c(Call& call, const ListObject* list, const spp_placement* placement);
[[nodiscard]] Camera from_c(Call& call, const spp_camera* camera);
[[nodiscard]] Fog from_c(Call& call, const spp_fog* fog);

// Advances a playhead or a character.
template <class State>
spp_status advance_state(Call& call, State* state, spp_microseconds delta, spp_event* events, std::uint32_t capacity,
                         spp_advanced* advanced) {
  const std::span<Event> room = same_array<Event>(call.array(events, capacity, "events"));
  return call.run([&] {
    const Advanced result = advance(call.pack(), *state, Microseconds{delta}, room);
    if (advanced != nullptr) *advanced = {result.events_written, result.events_dropped, result.ended};
  });
}

}  // namespace spritepipe::c

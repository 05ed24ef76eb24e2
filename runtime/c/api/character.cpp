#include "spritepipe/c/character.h"

#include "c/convert.hpp"
#include "core/character_state.hpp"
#include "core/crowd.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

void store_if_made(Call& call, const Result<Character>& made, spp_character* character) {
  if (!made) return call.report(made.error().status);
  store_character(*made, *character);
}

// For the runtime's functions that take one id.
template <class IdType>
spp_status dress(Call call, spp_character* character, spp_id id,
                 Status (*change)(const Pack&, Character&, Ref<IdType>)) {
  Character* state = choose_character(call, character);
  const auto checked = call.id<IdType>(id);
  return call.run([&] { return change(call.pack(), *state, checked); });
}

// For those that take a palette too. Only a ramp may be SPP_NONE.
template <class IdType>
spp_status dress(Call call, spp_character* character, spp_id id, spp_id palette,
                 Status (*change)(const Pack&, Character&, Ref<IdType>, Ref<PaletteId>)) {
  Character* state = choose_character(call, character);
  const auto checked = IdType::kind == Kind::ramp ? call.id_or_none<IdType>(id) : call.id<IdType>(id);
  const auto colors = call.id_or_none<PaletteId>(palette);
  return call.run([&] { return change(call.pack(), *state, checked, colors); });
}

void require_channel(Call& call, uint32_t channel) {
  call.require(channel < max_channels, "there is no channel ", channel, "; the last is ", max_channels - 1);
}

Playhead* playing_channel(Call& call, spp_character* character, uint32_t channel) {
  Character* state = choose_character(call, character);
  require_channel(call, channel);
  if (call) call.require(detail::is_active(*state, channel), "channel ", channel, " is not playing");
  return call ? &state->channels[channel].playhead : nullptr;
}

// Gives the slot's place in the character's body.
uint32_t require_slot(Call& call, const Character* state, SlotId slot) {
  const SlotMask mask = call ? slot_mask(call.pack(), state->body, slot) : 0;
  if (call && mask == 0) call.report(Status::wrong_body);
  return std::countr_zero(mask);
}

}  // namespace

spp_status spp_character_init(spp_context* context, spp_character* character, spp_pack pack, spp_id body) {
  Call call(context, __func__);
  call.need(character, "the character");
  call.choose_pack(pack);
  const auto id = call.id<BodyId>(body);
  return call.run([&] { store_if_made(call, make_character(call.pack(), id), character); });
}

spp_status spp_character_migrate(spp_context* context, spp_character* character, spp_pack pack) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  if (call) call.id<BodyId>(state->body.index);
  const PackObject* to = call.object<PackObject>(pack);
  return call.run([&] { store_if_made(call, migrate(call.pack(), *state, to->pack), character); });
}

spp_status spp_character_wear(spp_context* context, spp_character* character, spp_id part, spp_id palette) {
  return dress<PartId>({context, __func__}, character, part, palette, wear);
}

spp_status spp_character_wear_set(spp_context* context, spp_character* character, spp_id set, spp_id palette) {
  return dress<SetId>({context, __func__}, character, set, palette, wear_set);
}

spp_status spp_character_take_off(spp_context* context, spp_character* character, spp_id slot) {
  return dress<SlotId>({context, __func__}, character, slot, take_off);
}

spp_status spp_character_wear_cosmetic(spp_context* context, spp_character* character, spp_id part) {
  return dress<PartId>({context, __func__}, character, part, wear_cosmetic);
}

spp_status spp_character_hide(spp_context* context, spp_character* character, spp_id slot) {
  return dress<SlotId>({context, __func__}, character, slot, hide);
}

spp_status spp_character_clear_cosmetic(spp_context* context, spp_character* character, spp_id slot) {
  return dress<SlotId>({context, __func__}, character, slot, clear_cosmetic);
}

spp_status spp_character_recolor(spp_context* context, spp_character* character, spp_id slot, spp_id palette) {
  return dress<SlotId>({context, __func__}, character, slot, palette, recolor);
}

spp_status spp_character_dye(spp_context* context, spp_character* character, spp_id ramp, spp_id palette) {
  return dress<RampId>({context, __func__}, character, ramp, palette, dye);
}

spp_status spp_character_play(spp_context* context, spp_character* character, spp_id animation,
                              const spp_channel_options* options) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  const auto id = call.id<AnimationId>(animation);
  const spp_channel_options given = or_defaults(options);
  const PlayOptions how = from_c(call, &given.play);
  require_channel(call, given.channel);
  return call.run([&] {
    return play(
        call.pack(), *state, id,
        {how.loop, how.speed, how.restart, given.channel, nonzero_or(given.slots, all_slots), given.unanchored == 0});
  });
}

spp_status spp_character_stop(spp_context* context, spp_character* character, uint32_t channel) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  require_channel(call, channel);
  call.require(channel != 0, "channel 0 cannot be stopped");
  return call.run([&] { return stop(*state, channel); });
}

spp_status spp_character_face(spp_context* context, spp_character* character, spp_facing facing) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  const Facing direction = call.choice(facing, Facing::up_right, "facing");
  return call.run([&] { return face(call.pack(), *state, direction); });
}

spp_status spp_character_advance(spp_context* context, spp_character* character, spp_microseconds delta,
                                 spp_event* events, uint32_t capacity, spp_advanced* advanced) {
  Call call(context, __func__);
  return advance_state(call, choose_character(call, character), delta, events, capacity, advanced);
}

spp_status spp_character_advance_channel(spp_context* context, spp_character* character, uint32_t channel,
                                         spp_microseconds delta, spp_event* events, uint32_t capacity,
                                         spp_advanced* advanced) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  require_channel(call, channel);
  const std::span<Event> room = same_array<Event>(call.array(events, capacity, "events"));
  return call.run([&] {
    const Advanced result = advance_channel(call.pack(), *state, channel, Microseconds{delta}, room);
    if (advanced != nullptr) *advanced = {result.events_written, result.events_dropped, result.ended};
  });
}

spp_status spp_character_seek(spp_context* context, spp_character* character, uint32_t channel, spp_microseconds time) {
  Call call(context, __func__);
  Playhead* playhead = playing_channel(call, character, channel);
  return call.run([&] { return seek(call.pack(), *playhead, Microseconds{time}); });
}

spp_status spp_character_set_speed(spp_context* context, spp_character* character, uint32_t channel, float speed) {
  Call call(context, __func__);
  Playhead* playhead = playing_channel(call, character, channel);
  const int32_t fixed = speed_from(call, speed);
  return call.run([&] { playhead->speed = fixed; });
}

spp_status spp_character_set_paused(spp_context* context, spp_character* character, uint32_t channel, spp_bool paused) {
  Call call(context, __func__);
  Playhead* playhead = playing_channel(call, character, channel);
  return call.run([&] { playhead->paused = paused != 0; });
}

spp_status spp_characters_advance(spp_context* context, spp_character* characters, uint32_t count,
                                  spp_microseconds delta, spp_event* events, uint32_t* owners, uint32_t capacity,
                                  spp_advanced* advanced) {
  Call call(context, __func__);
  Character* first = count > 0 ? choose_character(call, characters) : nullptr;
  const std::span<Event> room = same_array<Event>(call.array(events, capacity, "events"));
  const std::span<uint32_t> indices = call.array(owners, owners != nullptr ? capacity : 0, "owners");
  return call.run([&] {
    const detail::Crowd crowd{first, count, sizeof(spp_character)};
    const Advanced all =
        count > 0 ? detail::advance_crowd(call.pack(), crowd, Microseconds{delta}, room, indices) : Advanced{};
    if (advanced != nullptr) *advanced = {all.events_written, all.events_dropped, all.ended};
  });
}

spp_status spp_get_faced_clip(spp_context* context, spp_pack pack, spp_id body, spp_id animation, spp_facing facing,
                              spp_faced_clip* faced) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto owner = call.id<BodyId>(body);
  const auto id = call.id<AnimationId>(animation);
  const Facing direction = call.choice(facing, Facing::up_right, "facing");
  call.need(faced, "faced");
  return call.run([&] {
    const FacedClip found = clip_of(call.pack(), owner, id, direction);
    *faced = {found.clip.index, found.mirrored};
  });
}

spp_status spp_character_get(spp_context* context, const spp_character* character, spp_character_info* info) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  call.need(info, "info");
  return call.run([&] { *info = {state->body.index, static_cast<spp_facing>(state->facing)}; });
}

spp_status spp_character_get_channel(spp_context* context, const spp_character* character, uint32_t channel,
                                     spp_playback* playback) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  require_channel(call, channel);
  call.need(playback, "playback");
  return call.run(
      [&] { *playback = to_c(call.pack(), state->channels[channel].playhead, state->channels[channel].animation); });
}

spp_status spp_character_get_channel_info(spp_context* context, const spp_character* character, uint32_t channel,
                                          spp_channel_info* info) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  require_channel(call, channel);
  call.need(info, "info");
  return call.run([&] {
    const Channel& asked = state->channels[channel];
    *info = {asked.playhead.step_end.count(), asked.slots, asked.anchored};
  });
}

spp_status spp_character_get_slot(spp_context* context, const spp_character* character, spp_id slot,
                                  spp_slot_info* info) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  const auto id = call.id<SlotId>(slot);
  const uint32_t place = require_slot(call, state, id);
  call.need(info, "info");
  return call.run([&] {
    *info = {gear(call.pack(), *state, id).index, shown(call.pack(), *state, id).index,
             slot_palette(call.pack(), *state, id).index, place};
  });
}

spp_status spp_character_get_dye(spp_context* context, const spp_character* character, spp_id ramp, spp_id* palette) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  const auto id = call.id_or_none<RampId>(ramp);
  call.need(palette, "palette");
  return call.run([&] { *palette = dye_palette(call.pack(), *state, id).index; });
}

spp_status spp_character_get_slice(spp_context* context, const spp_character* character, uint32_t channel, spp_id slice,
                                   spp_slice_info* info) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  require_channel(call, channel);
  const auto id = call.id<SliceId>(slice);
  call.need(info, "info");
  return call.run([&] { *info = to_c(spritepipe::slice(call.pack(), *state, id, channel)); });
}

spp_status spp_character_get_gear_slice(spp_context* context, const spp_character* character, spp_id slot, spp_id slice,
                                        spp_slice_info* info) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  const auto holder = call.id<SlotId>(slot);
  require_slot(call, state, holder);
  const auto id = call.id<SliceId>(slice);
  call.need(info, "info");
  return call.run([&] { *info = to_c(gear_slice(call.pack(), *state, holder, id)); });
}

spp_status spp_character_get_cel_data(spp_context* context, const spp_character* character, spp_id slot,
                                      spp_user_data* data) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  const auto id = call.id<SlotId>(slot);
  require_slot(call, state, id);
  call.need(data, "data");
  return call.run([&] { *data = to_c(cel_user_data(call.pack(), *state, id)); });
}

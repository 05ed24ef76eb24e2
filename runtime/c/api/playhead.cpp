#include "spritepipe/c/playhead.h"

#include "c/convert.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

spp_status spp_playhead_play(spp_context* context, spp_playhead* playhead, spp_pack pack, spp_id clip,
                             const spp_play_options* options) {
  Call call(context, __func__);
  call.need(playhead, "the playhead");
  call.choose_pack(pack);
  const auto id = call.id<ClipId>(clip);
  const PlayOptions how = from_c(call, options);
  return call.run([&] {
    BoundPlayhead* bound = state_in<BoundPlayhead>(playhead);
    if (bound->pack_hash != call.pack().hash()) {
      *playhead = {};
      bound = new (playhead) BoundPlayhead{.pack_hash = call.pack().hash()};
    }
    return play(call.pack(), bound->playhead, id, how);
  });
}

spp_status spp_playhead_advance(spp_context* context, spp_playhead* playhead, spp_microseconds delta, spp_event* events,
                                uint32_t capacity, spp_advanced* advanced) {
  Call call(context, __func__);
  return advance_state(call, choose_playhead(call, playhead), delta, events, capacity, advanced);
}

spp_status spp_playhead_seek(spp_context* context, spp_playhead* playhead, spp_microseconds time) {
  Call call(context, __func__);
  Playhead* state = choose_playhead(call, playhead);
  return call.run([&] { return seek(call.pack(), *state, Microseconds{time}); });
}

spp_status spp_playhead_set_speed(spp_context* context, spp_playhead* playhead, float speed) {
  Call call(context, __func__);
  Playhead* state = choose_playhead(call, playhead);
  const int32_t fixed = speed_from(call, speed);
  return call.run([&] { state->speed = fixed; });
}

spp_status spp_playhead_set_paused(spp_context* context, spp_playhead* playhead, spp_bool paused) {
  Call call(context, __func__);
  Playhead* state = choose_playhead(call, playhead);
  return call.run([&] { state->paused = paused != 0; });
}

spp_status spp_playhead_get(spp_context* context, const spp_playhead* playhead, spp_playback* playback) {
  Call call(context, __func__);
  const Playhead* state = choose_playhead(call, playhead);
  call.need(playback, "playback");
  return call.run([&] { *playback = to_c(call.pack(), *state); });
}

spp_status spp_playhead_get_step_end(spp_context* context, const spp_playhead* playhead, spp_microseconds* step_end) {
  Call call(context, __func__);
  const Playhead* state = choose_playhead(call, playhead);
  call.need(step_end, "step_end");
  return call.run([&] { *step_end = state->step_end.count(); });
}

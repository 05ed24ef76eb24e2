#include "spritepipe/c/history.h"

#include <algorithm>

#include "c/call.hpp"
#include "spritepipe/rewind.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

struct HistoryObject : Object {
  static constexpr char kind[] = "history";
  explicit HistoryObject(History made) : Object(kind), history(std::move(made)) {}

  History history;
  Rewind rewind;
};

HistoryOptions history_options_from(Call& call, const spp_history_options& given) {
  HistoryOptions options{.mode = call.choice(given.mode, HistoryMode::keyed, "history mode")};
  if (given.seconds != 0) options.seconds = given.seconds;
  if (given.bytes != 0) options.bytes = static_cast<size_t>(std::min<uint64_t>(given.bytes, SIZE_MAX));
  options.rate = nonzero_or(given.rate, options.rate);
  options.key_interval = nonzero_or(given.key_interval, options.key_interval);
  options.keys = nonzero_or(given.keys, options.keys);
  return options;
}

// The result refers to `blends`, which this fills.
Track track_from(Call& call, const spp_track& track, std::vector<Blend>& blends) {
  for (const spp_blend& blend : call.array(track.blends, track.blend_count, "blends")) {
    blends.push_back({blend.offset, call.choice(blend.type, Blend::Type::identity, "blend type"),
                      nonzero_or(blend.teleport, Blend{}.teleport)});
  }
  const size_t size = size_t{track.object_count} * track.object_size;
  return {call.array(static_cast<std::byte*>(track.objects), size, "objects"), track.object_size, blends};
}

}  // namespace

spp_status spp_history_create(spp_context* context, const spp_track* tracks, uint32_t track_count,
                              const spp_history_options* options, spp_history* history) {
  Call call(context, __func__);
  call.will_give(history);
  const HistoryOptions how = history_options_from(call, or_defaults(options));
  const std::span<const spp_track> given = call.array(tracks, track_count, "tracks");
  std::vector<std::vector<Blend>> blends(given.size());
  std::vector<Track> converted(given.size());
  for (size_t index = 0; index < given.size(); ++index)
    converted[index] = track_from(call, given[index], blends[index]);
  return call.run([&] {
    Result<History> made = History::create(converted, how);
    if (call.succeeded(made)) call.give(std::make_unique<HistoryObject>(std::move(*made)), history);
  });
}

spp_status spp_history_record(spp_context* context, spp_history history) {
  Call call(context, __func__);
  auto* holder = call.object<HistoryObject>(history);
  return call.run([&] { holder->history.record(); });
}

spp_status spp_history_seek(spp_context* context, spp_history history, uint64_t tick) {
  Call call(context, __func__);
  auto* holder = call.object<HistoryObject>(history);
  return call.run([&] {
    History& past = holder->history;
    const Status status = past.seek(tick);
    if (status != Status::ok) call.fail(status, "tick ", tick, " lies outside ", past.oldest(), "..", past.newest());
  });
}

spp_status spp_history_restart(spp_context* context, spp_history history) {
  Call call(context, __func__);
  auto* holder = call.object<HistoryObject>(history);
  return call.run([&] {
    holder->history.restart();
    holder->rewind = {};
  });
}

spp_status spp_history_set_exempt(spp_context* context, spp_history history, const void* bytes, size_t size,
                                  spp_bool exempt) {
  Call call(context, __func__);
  auto* holder = call.object<HistoryObject>(history);
  const std::span<const std::byte> field = call.array(static_cast<const std::byte*>(bytes), size, "bytes");
  return call.run([&] {
    const Status status = holder->history.set_exempt(field, exempt != 0);
    if (status != Status::ok) call.fail(status, "the bytes do not lie inside one track");
  });
}

spp_status spp_history_get(spp_context* context, spp_history history, spp_history_info* info) {
  Call call(context, __func__);
  const auto* holder = call.object<HistoryObject>(history);
  call.need(info, "info");
  return call.run([&] {
    const History& past = holder->history;
    *info = {past.tick(), past.oldest(), past.newest(), past.exact_tick(past.tick()), past.bytes()};
  });
}

spp_status spp_history_exact_tick(spp_context* context, spp_history history, uint64_t tick, uint64_t* exact) {
  Call call(context, __func__);
  const auto* holder = call.object<HistoryObject>(history);
  call.need(exact, "exact");
  return call.run([&] { *exact = holder->history.exact_tick(tick); });
}

spp_status spp_history_rewind(spp_context* context, spp_history history, spp_bool held,
                              const spp_rewind_options* options, spp_rewind_info* info) {
  Call call(context, __func__);
  auto* holder = call.object<HistoryObject>(history);
  call.need(info, "info");
  const spp_rewind_options given = or_defaults(options);
  const RewindOptions usual;
  return call.run([&] {
    Rewind& time = holder->rewind;
    const bool active =
        time.update(holder->history, held != 0,
                    {nonzero_or(given.speed, usual.speed), nonzero_or(given.music_speed, usual.music_speed),
                     nonzero_or(given.fade_in, usual.fade_in)});
    *info = {active, time.at_oldest(), time.effect(), time.audio_rate()};
  });
}

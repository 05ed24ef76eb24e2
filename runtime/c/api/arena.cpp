#include "c/game_terrain.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

// Copies what the tick points to, and gives up any tick that is under way. Null if the call has failed.
ArenaObject* load_tick(Call& call, spp_arena arena, const spp_tick* tick) {
  call.forbid_in_callback();
  ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(tick, "the tick");
  if (!call) return nullptr;
  owner->stepped.reset();
  owner->strikes = {};
  owner->fighters.clear();
  for (const spp_fighter& fighter : call.array(tick->fighters, tick->fighter_count, "fighters")) {
    owner->fighters.push_back(load_fighter(call, &fighter, owner));
  }
  owner->blows.clear();
  for (const spp_blow& blow : call.array(tick->blows, tick->blow_count, "blows")) {
    owner->blows.push_back({blow.victim, from_c(blow.from), blow.damage, blow.push, blow.knocks_down != 0});
  }
  const GameTerrain terrain(call, tick->terrain);
  if (owner->game_terrain == nullptr) owner->game_terrain = std::make_shared<GameTerrain>(terrain);
  *owner->game_terrain = terrain;
  return call ? owner : nullptr;
}

Status explain_tick(Call& call, Status status) {
  if (status == Status::invalid_argument)
    call.fail(status, "the delta is not within ten seconds, or an id is repeated or SPP_NONE");
  return status;
}

void store_fighters(const ArenaObject& owner, std::span<spp_fighter> fighters) {
  for (std::size_t index = 0; index < fighters.size(); ++index) store_fighter(owner.fighters[index], fighters[index]);
}

// Null if the call has failed.
ArenaObject* begin_tick(Call& call, spp_arena arena, const spp_tick* tick) {
  ArenaObject* owner = load_tick(call, arena, tick);
  if (owner == nullptr) return nullptr;
  const auto intents = call.array(tick->intents, tick->intents != nullptr ? tick->fighter_count : 0, "intents");
  for (const spp_intent& intent : intents) call.choice(intent.focus, action::Focus::reach, "focus");
  call.run([&] {
    const std::span<const action::Intent> given = same_array<const action::Intent>(intents);
    owner->intents.assign(given.begin(), given.end());
    return explain_tick(call,
                        owner->arena.begin_step(owner->fighters, owner->intents, owner->game_terrain->or_map_of(*owner),
                                                Microseconds{tick->delta}, owner->blows));
  });
  if (!call) return nullptr;
  owner->stepped = std::span(tick->fighters, tick->fighter_count);
  return owner;
}

spp_tick_report report_of_tick(ArenaObject& owner) {
  owner.events.clear();
  for (const action::FighterEvent& event : owner.arena.events()) {
    owner.events.push_back(
        {c_name(event.name), static_cast<uint32_t>(event.type), event.fighter, event.other, event.value});
  }
  owner.cues.clear();
  for (const action::Cue& cue : owner.arena.cues()) {
    owner.cues.push_back(
        {c_name(cue.channel), c_name(cue.name), cue.fighter, cue.victim, to_c(cue.position), to_c(cue.direction)});
  }
  const std::span<const spp_hit_area> areas = same_array<const spp_hit_area>(owner.arena.hit_areas());
  return {owner.events.data(),
          owner.cues.data(),
          areas.data(),
          static_cast<uint32_t>(owner.events.size()),
          static_cast<uint32_t>(owner.cues.size()),
          static_cast<uint32_t>(areas.size())};
}

// Plays on to the next strikes. When there are none, the tick is over and its results go to the game.
void play_on(Call& call, ArenaObject& owner, spp_tick_report* report) {
  const CallingBack calling(call.context());
  owner.strikes = owner.arena.next_strikes();
  if (!owner.strikes.empty()) return;
  store_fighters(owner, owner.stepped.value_or(std::span<spp_fighter>{}));
  owner.stepped.reset();
  if (report != nullptr) *report = report_of_tick(owner);
}

}  // namespace

spp_status spp_arena_create(spp_context* context, spp_pack pack, uint32_t view, spp_arena* arena) {
  Call call(context, __func__);
  call.will_give(arena);
  call.choose_pack(pack);
  const action::View seen = call.choice(view, action::View::top_down, "view");
  return call.run([&] {
    const Result<action::Templates> templates = action::Templates::open(call.pack());
    if (call.succeeded(templates)) call.give(std::make_unique<ArenaObject>(*templates, seen), arena);
  });
}

spp_status spp_arena_input(spp_context* context, spp_arena arena, const char* name, uint64_t* bit) {
  Call call(context, __func__);
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(name, "the name");
  call.need(bit, "bit");
  if (call && owner->templates.input(name) == 0) call.fail(Status::unknown_name, "no input is named \"", name, "\"");
  return call.run([&] { *bit = owner->templates.input(name); });
}

spp_status spp_arena_template_name(spp_context* context, spp_arena arena, uint32_t index, const char** name) {
  Call call(context, __func__);
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(name, "name");
  return call.run([&] { *name = index < owner->templates.count() ? c_name(owner->templates.name(index)) : nullptr; });
}

spp_status spp_arena_set_map(spp_context* context, spp_arena arena, int32_t tile_size, const char* const* rows,
                             uint32_t row_count, const spp_hold* holds, uint32_t hold_count) {
  Call call(context, __func__);
  call.forbid_in_callback();
  ArenaObject* owner = call.object<ArenaObject>(arena);
  call.require(tile_size >= 1 && tile_size <= 1024, "the tile size is not within 1 to 1024");
  std::vector<std::string_view> texts;
  for (const char* row : call.array(rows, row_count, "rows")) {
    call.need(row, "a row");
    if (call) texts.emplace_back(row);
  }
  if (!call) return call.status();
  action::TileMap map(owner->view, tile_size, texts);
  for (const spp_hold& hold : call.array(holds, hold_count, "holds")) {
    map.add_hold({from_c(hold.point), call.choice(hold.facing, Facing::up_right, "facing")});
  }
  return call.run([&] { owner->map = std::move(map); });
}

spp_status spp_arena_step(spp_context* context, spp_arena arena, const spp_tick* tick, spp_tick_report* report) {
  Call call(context, __func__);
  ArenaObject* owner = begin_tick(call, arena, tick);
  while (owner != nullptr && owner->stepped) play_on(call, *owner, report);
  return call.status();
}

spp_status spp_arena_event_position(spp_context* context, spp_arena arena, uint32_t index, spp_vec3* position) {
  Call call(context, __func__);
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(position, "position");
  if (call) call.require(index < owner->arena.events().size(), "there is no event ", index);
  return call.run([&] { *position = to_c(owner->arena.events()[index].position); });
}

spp_status spp_arena_begin_step(spp_context* context, spp_arena arena, const spp_tick* tick) {
  Call call(context, __func__);
  begin_tick(call, arena, tick);
  return call.status();
}

spp_status spp_arena_next_strikes(spp_context* context, spp_arena arena, spp_strike** strikes, uint32_t* count,
                                  spp_tick_report* report) {
  Call call(context, __func__);
  call.forbid_in_callback();
  ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(strikes, "strikes");
  call.need(count, "count");
  if (call) call.require(owner->stepped.has_value(), "no step is under way");
  return call.run([&] {
    for (std::size_t number = 0; number < owner->strikes.size(); ++number) {
      const spp_strike& shown = owner->shown_strikes[number];
      owner->strikes[number].damage = shown.damage;
      owner->strikes[number].flinches = shown.flinches != 0;
      owner->strikes[number].lands = shown.lands != 0;
    }
    play_on(call, *owner, report);
    owner->shown_strikes.clear();
    for (const action::Strike& strike : owner->strikes) {
      owner->shown_strikes.push_back(
          {c_name(strike.attack), strike.attacker, strike.victim, strike.damage, strike.flinches, strike.lands});
    }
    *strikes = owner->shown_strikes.data();
    *count = static_cast<uint32_t>(owner->shown_strikes.size());
  });
}

spp_status spp_arena_think(spp_context* context, spp_arena arena, const spp_tick* tick, uint32_t seed,
                           spp_intent* intents) {
  Call call(context, __func__);
  ArenaObject* owner = load_tick(call, arena, tick);
  if (owner == nullptr) return call.status();
  const std::span<spp_intent> room = call.array(intents, tick->fighter_count, "intents");
  return call.run([&] {
    const CallingBack calling(call.context());
    const Status status = owner->arena.think(owner->fighters, same_array<action::Intent>(room),
                                             owner->game_terrain->or_map_of(*owner), Microseconds{tick->delta}, seed);
    if (status == Status::ok) store_fighters(*owner, {tick->fighters, tick->fighter_count});
    return explain_tick(call, status);
  });
}

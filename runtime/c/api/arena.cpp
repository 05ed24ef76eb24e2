#include "c/game_terrain.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

void load_tick(Call& call, const spp_tick& tick, ArenaObject& owner) {
  owner.fighters.clear();
  for (const spp_fighter& fighter : call.array(tick.fighters, tick.fighter_count, "fighters")) {
    owner.fighters.push_back(load_fighter(call, &fighter, &owner));
  }
  owner.blows.clear();
  for (const spp_blow& blow : call.array(tick.blows, tick.blow_count, "blows")) {
    owner.blows.push_back({blow.victim, from_c(blow.from), blow.damage, blow.push, blow.knocks_down != 0});
  }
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
  call.forbid_in_callback();
  ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(tick, "the tick");
  if (!call) return call.status();
  const spp_tick given = *tick;
  load_tick(call, given, *owner);
  const auto intents = call.array(given.intents, given.intents != nullptr ? given.fighter_count : 0, "intents");
  for (const spp_intent& intent : intents) call.choice(intent.focus, action::Focus::reach, "focus");
  const GameTerrain own(call, given.terrain);
  return call.run([&] {
    const action::Terrain& terrain = own.or_map_of(*owner);
    const CallingBack calling(call.context());
    const Status status = owner->arena.step(owner->fighters, same_array<const action::Intent>(intents), terrain,
                                            Microseconds{given.delta}, owner->blows);
    if (status == Status::invalid_argument)
      call.fail(status, "the delta is not within ten seconds, or an id is repeated or SPP_NONE");
    if (status != Status::ok) return status;
    for (uint32_t index = 0; index < given.fighter_count; ++index)
      store_fighter(owner->fighters[index], given.fighters[index]);
    if (report != nullptr) *report = report_of_tick(*owner);
    return status;
  });
}

#include <algorithm>

#include "c/fighters.hpp"
#include "spritepipe/action/fighter_text.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

// Loads the fighter for `work`, which gives a Status, and stores it again if it is not const.
template <class CFighter, class Work>
spp_status with_fighter(Call& call, CFighter* fighter, spp_arena arena, Work work) {
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  action::Fighter state = load_fighter(call, fighter, owner);
  return call.run([&] {
    const Status status = work(owner->templates, state);
    if constexpr (!std::is_const_v<CFighter>) {
      if (status == Status::ok) store_fighter(state, *fighter);
    }
    return status;
  });
}

Status name_state(Call& call, Status status, const char* state) {
  if (status == Status::unknown_name) call.fail(status, "the fighter has no state \"", state, "\"");
  return status;
}

}  // namespace

spp_status spp_fighter_init(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* template_name,
                            const spp_spawn* spawn) {
  Call call(context, __func__);
  call.need(fighter, "the fighter");
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(template_name, "the template's name");
  const spp_spawn given = or_defaults(spawn);
  const Facing facing = call.choice(given.facing, Facing::up_right, "facing");
  return call.run([&] {
    const auto made =
        make_fighter(owner->templates, template_name, {given.id, given.team, from_c(given.position), facing});
    if (call.succeeded(made)) store_fighter(*made, *fighter);
  });
}

spp_status spp_fighter_migrate(spp_context* context, spp_fighter* fighter, spp_arena from, spp_arena to) {
  Call call(context, __func__);
  const action::Fighter state = load_fighter(call, fighter, call.object<ArenaObject>(from));
  const ArenaObject* later = call.object<ArenaObject>(to);
  return call.run([&] {
    const auto made = migrate(call.object<ArenaObject>(from)->templates, state, later->templates);
    if (call.succeeded(made)) store_fighter(*made, *fighter);
  });
}

spp_status spp_fighter_write(spp_context* context, const spp_fighter* fighter, spp_arena arena, char* text,
                             uint32_t capacity, uint32_t* length) {
  Call call(context, __func__);
  const std::span<char> room = call.array(text, capacity, "text");
  call.need(length, "length");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, const action::Fighter& loaded) {
    const PackObject* pack = call.choose_pack_of(templates.pack().hash(), "fighter");
    if (call) *length = static_cast<uint32_t>(write_fighter(templates, loaded, room, &pack->palettes));
    return Status::ok;
  });
}

spp_status spp_fighter_read(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* text,
                            const char** dropped, uint32_t capacity, uint32_t* dropped_count) {
  Call call(context, __func__);
  call.need(fighter, "the fighter");
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(text, "the text");
  const std::span<const char*> room = call.array(dropped, capacity, "dropped");
  call.need(dropped_count, "dropped_count");
  PackObject* pack = call ? call.choose_pack_of(owner->templates.pack().hash(), "arena") : nullptr;
  return call.run([&] {
    std::vector<std::string_view> entries(room.size());
    const auto restored = read_fighter(owner->templates, text, entries, &pack->palettes);
    if (!call.succeeded(restored)) return;
    store_fighter(restored->fighter, *fighter);
    *dropped_count = static_cast<uint32_t>(restored->dropped);
    for (std::size_t index = 0; index < std::min(restored->dropped, room.size()); ++index)
      room[index] = entries[index].data();
  });
}

spp_status spp_fighter_set_state(spp_context* context, spp_fighter* fighter, spp_arena arena, const char* state,
                                 spp_bool on) {
  Call call(context, __func__);
  call.need(state, "the state");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, action::Fighter& loaded) {
    return name_state(call, set_state(templates, loaded, state, on != 0), state);
  });
}

spp_status spp_fighter_get_state(spp_context* context, const spp_fighter* fighter, spp_arena arena, const char* state,
                                 spp_bool* on) {
  Call call(context, __func__);
  call.need(state, "the state");
  call.need(on, "on");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, action::Fighter& copy) {
    const bool was_on = in_state(templates, copy, state);
    const Status known = set_state(templates, copy, state, was_on);
    if (known == Status::ok) *on = was_on;
    return name_state(call, known, state);
  });
}

spp_status spp_fighter_get_stats(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_stats* stats) {
  Call call(context, __func__);
  call.need(stats, "stats");
  const action::Stats own = load_fighter(call, fighter, call.object<ArenaObject>(arena)).stats;
  return call.run([&] { *stats = {own.damage, own.speed, own.attack_rate, own.full_health}; });
}

spp_status spp_fighter_set_stats(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_stats* stats) {
  Call call(context, __func__);
  call.need(stats, "stats");
  return with_fighter(call, fighter, arena, [&](const action::Templates&, action::Fighter& loaded) {
    loaded.stats = {stats->damage, stats->speed, stats->attack_rate, stats->full_health};
    return Status::ok;
  });
}

spp_status spp_fighter_replace_clip(spp_context* context, spp_fighter* fighter, spp_arena arena, spp_id clip,
                                    spp_id replacement) {
  Call call(context, __func__);
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, action::Fighter& loaded) {
    return replace_clip(templates, loaded, AnimationId{clip}, AnimationId{replacement});
  });
}

spp_status spp_fighter_checksum(spp_context* context, const spp_fighter* fighters, uint32_t count, spp_arena arena,
                                uint64_t* checksum) {
  Call call(context, __func__);
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  call.need(checksum, "checksum");
  uint64_t sum = 0;
  for (const spp_fighter& fighter : call.array(fighters, count, "fighters")) {
    const action::Fighter loaded = load_fighter(call, &fighter, owner);
    sum += action::checksum({&loaded, 1});
  }
  return call.run([&] { *checksum = sum; });
}

spp_status spp_fighter_get(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_fighter_info* info) {
  Call call(context, __func__);
  call.need(info, "info");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, const action::Fighter& loaded) {
    const action::Activity doing = activity(templates, loaded);
    *info = {doing.time.count(),
             c_name(doing.template_name),
             c_name(doing.locomotion_set),
             c_name(doing.action),
             doing.step,
             static_cast<uint32_t>(doing.phase),
             static_cast<uint32_t>(doing.stance),
             static_cast<uint32_t>(doing.condition),
             doing.hit_stopped,
             doing.full_health,
             to_c(hurt_box(templates, loaded)),
             loaded.state.combat.missile_count};
    return Status::ok;
  });
}

spp_status spp_fighter_get_missile(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                   spp_vec3* position, spp_vec3* velocity) {
  Call call(context, __func__);
  call.need(position, "position");
  call.need(velocity, "velocity");
  const action::Fighter loaded = load_fighter(call, fighter, call.object<ArenaObject>(arena));
  const std::optional<action::MissileInfo> flying = missile(loaded, index);
  call.require(flying.has_value(), "there is no missile ", index);
  if (!call || !flying) return call.status();
  *position = to_c(flying->position);
  *velocity = to_c(flying->velocity);
  return SPP_OK;
}

spp_status spp_fighter_get_buffered(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                    const char** action) {
  Call call(context, __func__);
  call.need(action, "action");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, const action::Fighter& loaded) {
    const auto waiting = activity(templates, loaded).buffered;
    *action = index < waiting.size() ? c_name(waiting[index]) : "";
    return Status::ok;
  });
}

spp_status spp_fighter_get_body(spp_context* context, const spp_fighter* fighter, spp_arena arena, spp_body* body) {
  Call call(context, __func__);
  call.need(body, "body");
  return with_fighter(call, fighter, arena, [&](const action::Templates&, const action::Fighter& loaded) {
    *body = std::bit_cast<spp_body>(loaded.body);
    return Status::ok;
  });
}

spp_status spp_fighter_set_body(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_body* body) {
  Call call(context, __func__);
  call.need(body, "the body");
  return with_fighter(call, fighter, arena, [&](const action::Templates&, action::Fighter& loaded) {
    loaded.body = std::bit_cast<action::Body>(*body);
    return Status::ok;
  });
}

spp_status spp_fighter_get_slot_poses(spp_context* context, const spp_fighter* fighter, spp_arena arena,
                                      spp_slot_pose* poses) {
  Call call(context, __func__);
  call.need(poses, "poses");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, const action::Fighter& loaded) {
    std::ranges::copy(slot_poses(templates, loaded), same_array<SlotPose>(std::span(poses, max_slots)).begin());
    return Status::ok;
  });
}

spp_status spp_fighter_missile_kind(spp_context* context, const spp_fighter* fighter, spp_arena arena, uint32_t index,
                                    const char** kind) {
  Call call(context, __func__);
  call.need(kind, "kind");
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  const action::Fighter loaded = load_fighter(call, fighter, owner);
  call.require(missile(loaded, index).has_value(), "there is no missile ", index);
  return call.run([&] { *kind = c_name(missile_kind(owner->templates, loaded, index)); });
}

spp_status spp_draw_list_add_fighter(spp_context* context, spp_draw_list list, const spp_fighter* fighter,
                                     spp_arena arena, const spp_placement* placement) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  const Placement where = from_c(call, target, placement);
  const ArenaObject* owner = call.object<ArenaObject>(arena);
  const action::Fighter loaded = load_fighter(call, fighter, owner);
  call.require_made_with_pack(loaded.character.pack_hash, "fighter");
  return call.run([&] { report_drawn(call, draw(target->list, owner->templates, loaded, where)); });
}

spp_status spp_fighter_begin_scene(spp_context* context, spp_fighter* fighter, spp_arena arena, const spp_mark* mark) {
  Call call(context, __func__);
  call.need(mark, "the mark");
  if (!call) return call.status();
  const Facing facing = call.choice(mark->facing, Facing::up_right, "facing");
  return with_fighter(call, fighter, arena, [&](const action::Templates& templates, action::Fighter& loaded) {
    return begin_scene(templates, loaded,
                       {from_c(mark->position), facing, from_c(mark->camera), AnimationId{mark->animation}});
  });
}

spp_status spp_fighter_end_scene(spp_context* context, spp_fighter* fighter, spp_arena arena) {
  Call call(context, __func__);
  return with_fighter(call, fighter, arena, action::end_scene);
}

spp_status spp_fighter_scene_camera(spp_context* context, const spp_fighter* fighter, spp_arena arena,
                                    spp_vec3* camera) {
  Call call(context, __func__);
  call.need(camera, "the camera");
  const action::Fighter loaded = load_fighter(call, fighter, call.object<ArenaObject>(arena));
  return call.run([&] { *camera = to_c(scene_camera(loaded, from_c(*camera))); });
}

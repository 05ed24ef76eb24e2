#include "c/game_terrain.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

spp_status spp_arena_add_block(spp_context* context, spp_arena arena, const spp_box* block) {
  Call call(context, __func__);
  auto* owner = call.object<ArenaObject>(arena);
  call.need(block, "the block");
  return call.run([&] { owner->map.add_block(from_c(*block)); });
}

spp_status spp_arena_add_ladder(spp_context* context, spp_arena arena, const spp_ladder* ladder) {
  Call call(context, __func__);
  auto* owner = call.object<ArenaObject>(arena);
  call.need(ladder, "the ladder");
  return call.run([&] { owner->map.add_ladder({from_c(ladder->foot), from_c(ladder->top)}); });
}

spp_status spp_arena_place(spp_context* context, spp_arena arena, int32_t column, int32_t row, spp_vec3* place) {
  Call call(context, __func__);
  const auto* owner = call.object<ArenaObject>(arena);
  call.need(place, "place");
  return call.run([&] { *place = to_c(owner->map.place(column, row)); });
}

spp_status spp_arena_sweep(spp_context* context, spp_arena arena, const spp_box* box, uint32_t axis, int32_t distance,
                           spp_bool climbing, int32_t* allowed) {
  Call call(context, __func__);
  const auto* owner = call.object<ArenaObject>(arena);
  call.need(box, "the box");
  const action::Axis along = call.choice(axis, action::Axis::h, "axis");
  call.need(allowed, "allowed");
  return call.run([&] { *allowed = owner->map.sweep(from_c(*box), along, distance, climbing != 0); });
}

spp_status spp_arena_find_ladder(spp_context* context, spp_arena arena, const spp_box* area, spp_ladder* ladder,
                                 spp_bool* found) {
  Call call(context, __func__);
  const auto* owner = call.object<ArenaObject>(arena);
  call.need(area, "the area");
  call.need(ladder, "ladder");
  call.need(found, "found");
  return call.run([&] {
    const std::optional<action::Ladder> answer = owner->map.ladder(from_c(*area));
    *found = answer.has_value();
    if (answer) *ladder = {to_c(answer->foot), to_c(answer->top)};
  });
}

spp_status spp_arena_find_hold(spp_context* context, spp_arena arena, const spp_box* area, const spp_vec3* hand,
                               spp_hold* hold, spp_bool* found) {
  Call call(context, __func__);
  const auto* owner = call.object<ArenaObject>(arena);
  call.need(area, "the area");
  call.need(hand, "the hand");
  call.need(hold, "hold");
  call.need(found, "found");
  return call.run([&] {
    const std::optional<action::Hold> answer = owner->map.hold(from_c(*area), from_c(*hand));
    *found = answer.has_value();
    if (answer) *hold = {to_c(answer->point), static_cast<spp_facing>(answer->facing)};
  });
}

spp_status spp_arena_move(spp_context* context, spp_arena arena, const spp_terrain* terrain, spp_body* body,
                          spp_microseconds delta, int32_t gravity, const spp_vec3* extra, spp_moved* moved) {
  Call call(context, __func__);
  const auto* owner = call.object<ArenaObject>(arena);
  const GameTerrain own(call, terrain);
  call.need(body, "the body");
  return call.run([&] {
    const CallingBack calling(call.context());
    auto moving = std::bit_cast<action::Body>(*body);
    const action::Moved met =
        action::move(own.or_map_of(*owner), moving, Microseconds{delta}, gravity, from_c(or_defaults(extra)));
    *body = std::bit_cast<spp_body>(moving);
    if (moved != nullptr) *moved = {met.blocked, met.landed};
  });
}

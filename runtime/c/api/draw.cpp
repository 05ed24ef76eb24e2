#include "spritepipe/c/draw.h"

#include <array>

#include "c/convert.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

spp_status add_frame(Call& call, ListObject* target, SpriteId sprite, uint32_t frame, const spp_placement* placement,
                     const spp_sprite_options* options) {
  require_frame(call, sprite, frame);
  const Placement where = from_c(call, placement);
  const spp_sprite_options given = or_defaults(options);
  const LayerId layer = given.one_layer != 0 ? call.id<LayerId>(given.layer) : LayerId{};
  if (layer) call.require(call.pack().layer(layer).sprite == sprite, "the layer belongs to another sprite");
  call.require(given.palette_count <= max_dyes, given.palette_count, " palettes are more than ", max_dyes);
  std::array<PaletteId, max_dyes> palettes;
  size_t used = 0;
  for (const spp_id palette : call.array(given.palettes, given.palette_count, "palettes")) {
    if (palette != SPP_NONE) palettes[used++] = call.id<PaletteId>(palette);
  }
  return call.run([&] {
    return target->list.add(sprite, frame, where, {given.mirrored != 0, layer, {palettes.data(), used}});
  });
}

}  // namespace

spp_status spp_draw_list_create(spp_context* context, spp_pack pack, spp_draw_list* list) {
  Call call(context, __func__);
  call.will_give(list);
  const PackObject* owner = call.choose_pack(pack);
  return call.run([&] { call.give(std::make_unique<ListObject>(*owner), list); });
}

spp_status spp_draw_list_clear(spp_context* context, spp_draw_list list) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  return call.run([&] { target->list.clear(); });
}

spp_status spp_draw_list_add_sprite(spp_context* context, spp_draw_list list, spp_id sprite, uint32_t frame,
                                    const spp_placement* placement, const spp_sprite_options* options) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  return add_frame(call, target, call.id<SpriteId>(sprite), frame, placement, options);
}

spp_status spp_draw_list_add_playhead(spp_context* context, spp_draw_list list, const spp_playhead* playhead,
                                      const spp_placement* placement, const spp_sprite_options* options) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  call.need(playhead, "the playhead");
  if (!call) return call.status();
  const BoundPlayhead& state = *state_in<BoundPlayhead>(playhead);
  call.require_made_with_pack(state.pack_hash, "playhead");
  const SpriteId sprite = call.pack().clip(state.playhead.clip).sprite;
  return add_frame(call, target, sprite, state.playhead.frame, placement, options);
}

spp_status spp_draw_list_add_character(spp_context* context, spp_draw_list list, const spp_character* character,
                                       const spp_placement* placement, const spp_slot_pose* poses,
                                       uint32_t pose_count) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  call.need(character, "the character");
  const Character* state = state_in<Character>(character);
  if (call) call.require_made_with_pack(state->pack_hash, "character");
  const Placement where = from_c(call, placement);
  const std::span<const SlotPose> moved = same_array<const SlotPose>(call.array(poses, pose_count, "poses"));
  return call.run([&] { report_drawn(call, target->list.add(*state, where, moved)); });
}

spp_status spp_draw_list_sort(spp_context* context, spp_draw_list list) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  return call.run([&] { target->list.sort(); });
}

spp_status spp_draw_list_quads_before(spp_context* context, spp_draw_list list, float depth, uint32_t* count) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  call.need(count, "count");
  return call.run([&] { *count = static_cast<uint32_t>(source->list.quads_before(depth)); });
}

spp_status spp_draw_list_pick(spp_context* context, spp_draw_list list, float x, float y, spp_picked* picked) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  call.need(picked, "picked");
  return call.run([&] {
    if (call.pack().pages().texels.empty() && !source->list.quads().empty()) return Status::no_pixels;
    const std::optional<Picked> hit = source->list.pick(x, y);
    const Picked found = hit.value_or(Picked{});
    *picked = {hit.has_value(), found.id, found.layer.index, found.part.index, std::bit_cast<spp_color>(found.color)};
    return Status::ok;
  });
}

spp_status spp_draw_list_get(spp_context* context, spp_draw_list list, spp_draw_data* data) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  call.need(data, "data");
  return call.run([&] {
    const std::span<const spp_quad> quads = same_array<const spp_quad>(source->list.quads());
    const std::span<const spp_color> lut = same_array<const spp_color>(source->list.lut());
    *data = {source->list.lut_stamp(), quads.data(), lut.data(), static_cast<uint32_t>(quads.size()),
             static_cast<uint32_t>(lut.size())};
  });
}

spp_status spp_soft_draw(spp_context* context, spp_draw_list list, const spp_image* target, const spp_camera* camera) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  const soft::Target image = from_c(call, target);
  const Camera view = from_c(call, camera);
  return call.run([&] { return soft::draw(source->list, image, view); });
}

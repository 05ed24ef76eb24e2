#include "spritepipe/c/draw.h"

#include <array>

#include "c/convert.hpp"
#include "core/valid_style.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

// `add` takes the placement and the options, once they are checked.
template <class Add>
spp_status add_checked(Call& call, ListObject* target, SpriteId sprite, uint32_t frame, const spp_placement* placement,
                       const spp_sprite_options* options, Add add) {
  require_frame(call, sprite, frame);
  const Placement where = from_c(call, target, placement);
  const spp_sprite_options given = or_defaults(options);
  const LayerId layer = given.one_layer != 0 ? call.id<LayerId>(given.layer) : LayerId{};
  if (layer) call.require(call.pack().layer(layer).sprite == sprite, "the layer belongs to another sprite");
  call.require(given.palette_count <= max_dyes, given.palette_count, " palettes are more than ", max_dyes);
  std::array<PaletteId, max_dyes> palettes;
  size_t used = 0;
  for (const spp_id palette : call.array(given.palettes, given.palette_count, "palettes")) {
    if (palette != SPP_NONE) palettes[used++] = call.id<PaletteId>(palette);
  }
  return call.run([&] { return add(where, SpriteOptions{given.mirrored != 0, layer, {palettes.data(), used}}); });
}

spp_status add_frame(Call& call, ListObject* target, SpriteId sprite, uint32_t frame, const spp_placement* placement,
                     const spp_sprite_options* options) {
  return add_checked(
      call, target, sprite, frame, placement, options,
      [&](const Placement& where, const SpriteOptions& how) { return target->list.add(sprite, frame, where, how); });
}

spp_picked picked_to_c(const std::optional<Picked>& hit) {
  const Picked found = hit.value_or(Picked{});
  return {hit.has_value(), found.id, found.layer.index, found.part.index, std::bit_cast<spp_color>(found.color)};
}

void require_pixels(Call& call, const ListObject* source) {
  if (call && call.pack().pages().texels.empty() && !source->list.quads().empty()) call.report(Status::no_pixels);
}

Color call_soft_hook(const soft::Fragment& fragment, void* hook) {
  const auto& own = *static_cast<const spp_soft_hook*>(hook);
  auto given = std::bit_cast<spp_fragment>(fragment);
  own.shade(own.user, &given);
  return std::bit_cast<Color>(given.color);
}

spp_status draw_on_cpu(Call call, spp_draw_list list, const spp_image* target, const spp_camera* camera,
                       spp_soft_hook hook) {
  ListObject* source = call.choose_list(list);
  const soft::Target image = from_c(call, target);
  const Camera view = from_c(call, camera);
  return call.run([&] {
    const CallingBack guard(call.context());
    source->being_drawn = true;
    const Status status =
        soft::draw(source->list, image, view, {hook.shade != nullptr ? call_soft_hook : nullptr, &hook});
    source->being_drawn = false;
    return status;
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
  return call.run([&] {
    target->list.clear();
    target->style = {};
  });
}

spp_status spp_draw_list_cull(spp_context* context, spp_draw_list list, const spp_camera* camera,
                              const spp_size* target) {
  Call call(context, __func__);
  ListObject* holder = call.choose_list(list);
  const Camera view = from_c(call, camera);
  call.need(target, "the target");
  const Size size = call ? size_from(call, *target) : Size{};
  return call.run([&] { return holder->list.cull(view, size); });
}

spp_status spp_draw_list_set_style(spp_context* context, spp_draw_list list, const spp_style* style) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  Placement styled;
  apply_style(or_defaults(style), styled);
  call.require(detail::has_valid_style(styled),
               "the style needs finite numbers, a blend mode that exists and a crop whose size is not negative");
  return call.run([&] { target->style = styled; });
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
  const Placement where = from_c(call, target, placement);
  const std::span<const SlotPose> moved = same_array<const SlotPose>(call.array(poses, pose_count, "poses"));
  return call.run([&] { report_drawn(call, target->list.add(*state, where, moved)); });
}

spp_status spp_draw_list_add_characters(spp_context* context, spp_draw_list list, const spp_character* characters,
                                        const spp_placement* placements, const spp_style* styles, uint32_t count) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  call.array(characters, count, "characters");
  call.array(placements, count, "placements");
  call.array(styles, styles != nullptr ? count : 0, "styles");
  return call.run([&] {
    Placement where = target->style;
    for (uint32_t index = 0; index < count; ++index) {
      place(placements[index], where);
      if (styles != nullptr) apply_style(styles[index], where);
      const Status status = target->list.add(*state_in<Character>(&characters[index]), where);
      if (status != Status::ok) call.fail(status, "character ", index, ": ", describe(status));
    }
  });
}

spp_status spp_draw_list_add_nine_slice(spp_context* context, spp_draw_list list, spp_id sprite, uint32_t frame,
                                        spp_id slice, const spp_size* size, const spp_placement* placement,
                                        const spp_sprite_options* options) {
  Call call(context, __func__);
  ListObject* target = call.choose_list(list);
  const auto owner = call.id<SpriteId>(sprite);
  const auto area = call.id<SliceId>(slice);
  call.need(size, "the size");
  return add_checked(
      call, target, owner, frame, placement, options, [&](const Placement& where, const SpriteOptions& how) {
        const Status status = target->list.add_nine_slice(owner, frame, area, std::bit_cast<Size>(*size), where, how);
        call.require(status != Status::invalid_argument,
                     "the slice has no centre on this frame, or does not fit that size");
        return status;
      });
}

spp_status spp_draw_list_last_bounds(spp_context* context, spp_draw_list list, spp_rect* bounds) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  call.need(bounds, "bounds");
  return call.run([&] { *bounds = std::bit_cast<spp_rect>(source->list.last_bounds()); });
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
  require_pixels(call, source);
  return call.run([&] { *picked = picked_to_c(source->list.pick(x, y)); });
}

spp_status spp_draw_list_pick_all(spp_context* context, spp_draw_list list, float x, float y, spp_picked* picked,
                                  uint32_t capacity, uint32_t* count) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  const std::span<spp_picked> room = call.array(picked, capacity, "picked");
  call.need(count, "count");
  require_pixels(call, source);
  return call.run([&] {
    *count = 0;
    // A filter that refuses every one is shown them all.
    (void)source->list.pick(x, y, [&](const Picked& hit) {
      if (*count < room.size()) room[*count] = picked_to_c(hit);
      *count += 1;
      return false;
    });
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

spp_status spp_draw_list_get_styles(spp_context* context, spp_draw_list list, const spp_quad_style** styles,
                                    uint32_t* count) {
  Call call(context, __func__);
  const ListObject* source = call.choose_list(list);
  call.need(styles, "styles");
  call.need(count, "count");
  return call.run([&] {
    *styles = same_array<const spp_quad_style>(source->list.styles()).data();
    *count = static_cast<uint32_t>(source->list.styles().size());
  });
}

spp_status spp_soft_draw(spp_context* context, spp_draw_list list, const spp_image* target, const spp_camera* camera) {
  return draw_on_cpu({context, __func__}, list, target, camera, {});
}

spp_status spp_soft_draw_with_hook(spp_context* context, spp_draw_list list, const spp_image* target,
                                   const spp_camera* camera, const spp_soft_hook* hook) {
  return draw_on_cpu({context, __func__}, list, target, camera, or_defaults(hook));
}

#include "c/convert.hpp"

#include <algorithm>
#include <cmath>

#include "core/records.hpp"

namespace spritepipe::c {

spp_user_data to_c(const UserData& data) {
  return {c_name(data.text), c_name(data.properties), std::bit_cast<spp_color>(data.color)};
}

spp_slice_info to_c(const std::optional<SliceInfo>& slice) {
  const SliceInfo info = slice.value_or(SliceInfo{});
  return {to_c(info.user_data), std::bit_cast<spp_rect>(info.bounds), std::bit_cast<spp_rect>(info.center),
          std::bit_cast<spp_point>(info.point), slice.has_value()};
}

spp_playback to_c(const Pack& pack, const Playhead& playhead, AnimationId animation) {
  return {.time = playhead.time.count(),
          .length = length(pack, playhead).count(),
          .clip = playhead.clip.index,
          .frame = playhead.frame,
          .step = playhead.step,
          .speed = static_cast<float>(playhead.speed) / normal_speed,
          .looping = playhead.looping,
          .paused = playhead.paused,
          .ended = playhead.ended,
          .animation = animation.index};
}

void require_frame(Call& call, SpriteId sprite, std::uint32_t frame) {
  if (!call) return;
  const std::uint32_t count = call.pack().sprite(sprite).frame_count;
  call.require(frame < count, "there is no frame ", frame, " among the ", count, " of \"", call.pack().name(sprite),
               "\"");
}

void report_drawn(Call& call, Status status) {
  if (status == Status::stale_handle) call.fail(status, "it wears a destroyed palette, and is drawn without it");
  call.report(status);
}

Size size_from(Call& call, spp_size size) {
  call.require(size.width >= 0 && size.height >= 0, "the target's size is negative");
  return std::bit_cast<Size>(size);
}

soft::Target from_c(Call& call, const spp_image* image) {
  call.need(image, "the target");
  if (!call) return {};
  const Size size = size_from(call, image->size);
  const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
  return {same_array<Color>(call.array(image->pixels, count, "pixels")), size};
}

std::int32_t speed_from(Call& call, float speed) {
  call.require(std::abs(speed) < 32767, "the speed must lie between -32767 and 32767");
  return speed_of(speed);
}

PlayOptions from_c(Call& call, const spp_play_options* options) {
  const spp_play_options given = or_defaults(options);
  return {call.choice(given.loop, Loop::forever, "loop mode"), speed_from(call, nonzero_or(given.speed, 1.0F)),
          given.restart != 0};
}

Placement from_c(Call& call, const ListObject* list, const spp_placement* placement) {
  const spp_placement given = or_defaults(placement);
  constexpr auto reach = static_cast<float>(record::max_coordinate);
  call.require(std::abs(given.x) < reach && std::abs(given.y) < reach && !std::isnan(given.depth),
               "the placement needs a depth that is a number, and a position within ", record::max_coordinate);
  call.require(given.scale <= 255, "the scale is ", given.scale, ", but 255 is the most");
  Placement result = list != nullptr ? list->style : Placement{};
  place(given, result);
  return result;
}

void apply_style(const spp_style& style, Placement& placement) {
  const bool scaled = style.scaled != 0;
  const spp_shadow& shadow = style.shadow;
  placement.transform = {style.angle, scaled ? style.scale_x : 1, scaled ? style.scale_y : 1, style.unsnapped == 0,
                         style.smooth != 0};
  placement.blend = static_cast<BlendMode>(std::min(style.blend, 255U));
  placement.effects = {std::bit_cast<Color>(style.flash),
                       std::bit_cast<Color>(style.outline),
                       style.dissolve,
                       {std::bit_cast<Color>(shadow.color), nonzero_or(shadow.height, Placement::Shadow{}.height),
                        shadow.lean, shadow.drop},
                       style.custom};
  placement.crop = style.cropped != 0 ? std::optional(std::bit_cast<Rect>(style.crop)) : std::nullopt;
}

Camera from_c(Call& call, const spp_camera* camera) {
  const spp_camera given = or_defaults(camera);
  call.require(std::isfinite(given.x) && std::isfinite(given.y) && std::isfinite(given.zoom) && given.zoom >= 0,
               "the camera needs finite numbers, and a zoom that is not negative");
  return {given.x, given.y, nonzero_or(given.zoom, 1.0F)};
}

Fog from_c(Call& call, const spp_fog* fog) {
  call.need(fog, "the fog");
  if (!call) return {};
  Fog result{std::bit_cast<Color>(fog->color),
             same_array<const Viewer>(call.array(fog->viewers, fog->viewer_count, "viewers")),
             same_array<const Wall>(call.array(fog->walls, fog->wall_count, "walls"))};
  if (const spp_fog_memory& memory = fog->memory; memory.cells != nullptr) {
    call.require(memory.size.width > 0 && memory.size.height > 0 && memory.cell_size > 0,
                 "the fog's memory needs a size and a cell size above 0");
    const std::size_t count = static_cast<std::size_t>(memory.size.width) * memory.size.height;
    result.memory = {call.array(memory.cells, count, "cells"),
                     std::bit_cast<Size>(memory.size),
                     memory.x,
                     memory.y,
                     memory.cell_size,
                     memory.strength};
  }
  return result;
}

}  // namespace spritepipe::c

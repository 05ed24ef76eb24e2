#include "core/tables.hpp"
#include "core/timing.hpp"

namespace spritepipe {
namespace {

using detail::at;
using detail::try_at;
using detail::user_data_at;

SliceInfo placed_key(const record::Sprite& sprite, const record::SliceKey& key, bool mirrored) {
  const Point corner{key.bounds.x - sprite.pivot.x, key.bounds.y - sprite.pivot.y};
  const Point inner = key.has_pivot != 0 ? key.pivot : Point{key.bounds.width / 2, key.bounds.height / 2};
  SliceInfo info{.bounds = {corner.x, corner.y, key.bounds.width, key.bounds.height},
                 .point = {corner.x + inner.x, corner.y + inner.y}};
  const bool nine_patch = key.center.width > 0 && key.center.height > 0;
  if (nine_patch) info.center = {corner.x + key.center.x, corner.y + key.center.y, key.center.width, key.center.height};
  if (mirrored) {
    const auto axis = static_cast<std::int32_t>(sprite.half_pivot);
    info.bounds.x = axis - info.bounds.x - info.bounds.width;
    info.point.x = axis - info.point.x - 1;
    if (nine_patch) info.center.x = axis - info.center.x - info.center.width;
  }
  return info;
}

}  // namespace

SpriteInfo Pack::sprite(SpriteId id) const noexcept {
  const auto* found = try_at<record::Sprite>(*this, id.index);
  if (found == nullptr) return {};
  return {.canvas = found->canvas,
          .pivot = found->pivot,
          .frame_count = found->frame_count,
          .first_layer = {found->layers.first},
          .layer_count = found->layers.count,
          .first_clip = {found->clips.first},
          .clip_count = found->clips.count - 1,
          .timeline = {found->clips.end() - 1},
          .user_data = user_data_at(*this, found->user_data)};
}

ClipInfo Pack::clip(ClipId id) const noexcept {
  const auto* found = try_at<record::Clip>(*this, id.index);
  if (found == nullptr) return {};
  const detail::Cycle cycle(*this, *found);
  const record::Timing& timing = cycle.timing();
  return {.sprite = {found->sprite},
          .from = timing.from,
          .to = timing.to,
          .direction = static_cast<Direction>(timing.direction),
          .repeat = timing.repeat,
          .step_count = cycle.step_count(timing.repeat == 0),
          .length = Microseconds{cycle.length(timing.repeat == 0)},
          .user_data = user_data_at(*this, found->user_data)};
}

LayerInfo Pack::layer(LayerId id) const noexcept {
  const auto* found = try_at<record::Layer>(*this, id.index);
  return found == nullptr ? LayerInfo{} : LayerInfo{{found->sprite}, user_data_at(*this, found->user_data)};
}

BodyInfo Pack::body(BodyId id) const noexcept {
  const auto* found = try_at<record::Body>(*this, id.index);
  if (found == nullptr) return {};
  const auto* slots =
      reinterpret_cast<const SlotId*>(detail::table<record::SlotRef>(*this).address(found->slots.first));
  return {found->slots.count, {slots, found->slots.count}, {found->anchor}};
}

PartInfo Pack::part(PartId id) const noexcept {
  const auto* found = try_at<record::Part>(*this, id.index);
  return found == nullptr ? PartInfo{} : PartInfo{{found->body}, body({found->body}).slots[found->place]};
}

RampInfo Pack::ramp(RampId id) const noexcept {
  const auto* found = try_at<record::Ramp>(*this, id.index);
  return {found == nullptr ? 0 : found->entries.count};
}

RampEntry Pack::ramp_entry(RampId id, std::uint32_t entry) const noexcept {
  if (entry >= ramp(id).entry_count) return {"", {}};
  const auto& found = at<record::RampEntry>(*this, at<record::Ramp>(*this, id.index).entries.first + entry);
  return {detail::text_at(*this, found.name), found.color};
}

RampId Pack::ramp_of(PaletteId id) const noexcept {
  const auto* found = try_at<record::Palette>(*this, id.index);
  return found == nullptr ? RampId{} : RampId{found->ramp};
}

Microseconds Pack::duration(SpriteId sprite, std::uint32_t frame) const noexcept {
  const auto* found = try_at<record::Sprite>(*this, sprite.index);
  if (found == nullptr || frame >= found->frame_count) return {};
  const detail::Cycle timeline(*this, at<record::Clip>(*this, found->clips.end() - 1));
  return Microseconds{timeline.step(frame).end - (frame == 0 ? 0 : timeline.step(frame - 1).end)};
}

std::optional<SliceInfo> Pack::slice(SpriteId sprite, Ref<SliceId> slice, std::uint32_t frame,
                                     bool mirrored) const noexcept {
  const auto* owner = try_at<record::Sprite>(*this, sprite.index);
  if (owner == nullptr || frame >= owner->frame_count) return std::nullopt;
  const SliceId id = slice.id ? slice.id : find(slice);
  const auto keys = detail::table<record::SliceKey>(*this);
  // Aseprite lets slices share a name: the first that is showing answers.
  for (std::uint32_t index = owner->slices.first; index < owner->slices.end(); ++index) {
    const auto& candidate = at<record::Slice>(*this, index);
    if (candidate.id != id.index) continue;
    const std::uint32_t next =
        keys.partition_point(candidate.keys, [frame](const record::SliceKey& key) { return key.frame <= frame; });
    if (next == candidate.keys.first || keys[next - 1].bounds.width <= 0 || keys[next - 1].bounds.height <= 0) continue;
    SliceInfo info = placed_key(*owner, keys[next - 1], mirrored);
    info.user_data = user_data_at(*this, candidate.user_data);
    return info;
  }
  return std::nullopt;
}

UserData Pack::cel_user_data(LayerId layer, std::uint32_t frame) const noexcept {
  const auto* found = try_at<record::Layer>(*this, layer.index);
  if (found == nullptr) return user_data_at(*this, record::none);
  const auto& owner = at<record::Sprite>(*this, found->sprite);
  const std::uint32_t within_sprite = layer.index - owner.layers.first;
  const auto notes = detail::table<record::Note>(*this);
  const std::uint32_t index = notes.partition_point(owner.notes, [&](const record::Note& note) {
    return note.layer < within_sprite || (note.layer == within_sprite && note.frame < frame);
  });
  const bool noted = index < owner.notes.end() && notes[index].layer == within_sprite && notes[index].frame == frame;
  return user_data_at(*this, noted ? notes[index].user_data : record::none);
}

Pages Pack::pages() const noexcept {
  const auto* atlas = try_at<record::Atlas>(*this, 0);
  if (atlas == nullptr) return {};
  const auto texels = detail::table<record::Texel>(*this);
  return {atlas->width,
          atlas->height,
          atlas->page_count,
          {reinterpret_cast<const std::uint8_t*>(texels.address(0)), texels.size()}};
}

std::span<const Color> Pack::lut() const noexcept {
  const auto colors = detail::table<record::Lut>(*this);
  return {reinterpret_cast<const Color*>(colors.address(0)), colors.size()};
}

}  // namespace spritepipe

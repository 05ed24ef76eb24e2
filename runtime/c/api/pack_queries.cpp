#include "c/convert.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

// Keeps the cause of a failure, for the call that will be handed SPP_UNKNOWN.
spp_id search_result(const Call& call, spp_context* context, uint32_t index) {
  if (call) return index;
  if (context != nullptr) context->failed_search = context->error;
  return SPP_UNKNOWN;
}

// `describe` turns the checked id into the answer.
template <class IdType, class Info, class Describe>
spp_status get_info(Call call, spp_pack pack, spp_id id, Info* info, Describe describe) {
  call.choose_pack(pack);
  const auto checked = call.id<IdType>(id);
  call.need(info, "info");
  return call.run([&] { *info = describe(call.pack(), checked); });
}

}  // namespace

spp_id spp_find(spp_context* context, spp_pack pack, spp_kind kind, const char* name) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const Kind table = call.choice(kind, Kind::animation, "kind");
  call.need(name, "the name");
  const uint32_t index = call ? call.pack().find(table, name) : SPP_NONE;
  if (index == SPP_NONE) call.fail(Status::unknown_name, "the pack has no ", noun_of(table), " \"", name, "\"");
  return search_result(call, context, index);
}

spp_id spp_find_in_sprite(spp_context* context, spp_pack pack, spp_id sprite, spp_kind kind, const char* name) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto owner = call.id<SpriteId>(sprite);
  call.require(kind == SPP_CLIP || kind == SPP_LAYER, "only clips and layers are named within a sprite");
  call.need(name, "the name");
  uint32_t index = SPP_NONE;
  call.run([&] {
    index = kind == SPP_CLIP ? call.pack().find_clip(owner, name).index : call.pack().find_layer(owner, name).index;
    if (index < SPP_UNKNOWN) return;
    call.fail(Status::unknown_name, "sprite \"", call.pack().name(owner), "\" has no ",
              noun_of(static_cast<Kind>(kind)), " \"", name, "\"");
  });
  return search_result(call, context, index);
}

spp_status spp_count(spp_context* context, spp_pack pack, spp_kind kind, uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const Kind table = call.choice(kind, Kind::animation, "kind");
  call.need(count, "count");
  return call.run([&] { *count = call.pack().count(table); });
}

spp_status spp_name(spp_context* context, spp_pack pack, spp_kind kind, spp_id id, const char** name) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const Kind table = call.choice(kind, Kind::animation, "kind");
  const uint32_t index = call.index(table, id);
  call.need(name, "name");
  return call.run([&] { *name = call.pack().name(table, index).data(); });
}

spp_status spp_get_sprite(spp_context* context, spp_pack pack, spp_id sprite, spp_sprite_info* info) {
  return get_info<SpriteId>({context, __func__}, pack, sprite, info, [](const Pack& from, SpriteId id) {
    const SpriteInfo found = from.sprite(id);
    return spp_sprite_info{.user_data = to_c(found.user_data),
                           .canvas = std::bit_cast<spp_size>(found.canvas),
                           .pivot = std::bit_cast<spp_point>(found.pivot),
                           .frame_count = found.frame_count,
                           .first_layer = found.first_layer.index,
                           .layer_count = found.layer_count,
                           .first_clip = found.first_clip.index,
                           .clip_count = found.clip_count,
                           .timeline = found.timeline.index};
  });
}

spp_status spp_get_layer(spp_context* context, spp_pack pack, spp_id layer, spp_layer_info* info) {
  return get_info<LayerId>({context, __func__}, pack, layer, info, [](const Pack& from, LayerId id) {
    const LayerInfo found = from.layer(id);
    return spp_layer_info{to_c(found.user_data), found.sprite.index};
  });
}

spp_status spp_get_clip(spp_context* context, spp_pack pack, spp_id clip, spp_clip_info* info) {
  return get_info<ClipId>({context, __func__}, pack, clip, info, [](const Pack& from, ClipId id) {
    const ClipInfo found = from.clip(id);
    return spp_clip_info{.user_data = to_c(found.user_data),
                         .length = found.length.count(),
                         .sprite = found.sprite.index,
                         .first_frame = found.from,
                         .last_frame = found.to,
                         .direction = static_cast<uint32_t>(found.direction),
                         .repeat = found.repeat,
                         .step_count = found.step_count};
  });
}

spp_status spp_get_body(spp_context* context, spp_pack pack, spp_id body, spp_body_info* info) {
  return get_info<BodyId>({context, __func__}, pack, body, info, [](const Pack& from, BodyId id) {
    const BodyInfo found = from.body(id);
    spp_body_info result{.slot_count = found.slot_count, .anchor = found.anchor.index};
    for (uint32_t place = 0; place < max_slots; ++place) {
      result.slots[place] = place < found.slot_count ? found.slots[place].index : SPP_NONE;
    }
    return result;
  });
}

spp_status spp_get_part(spp_context* context, spp_pack pack, spp_id part, spp_part_info* info) {
  return get_info<PartId>({context, __func__}, pack, part, info, [](const Pack& from, PartId id) {
    const PartInfo found = from.part(id);
    return spp_part_info{found.body.index, found.slot.index};
  });
}

spp_status spp_get_duration(spp_context* context, spp_pack pack, spp_id sprite, uint32_t frame,
                            spp_microseconds* duration) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<SpriteId>(sprite);
  require_frame(call, id, frame);
  call.need(duration, "duration");
  return call.run([&] { *duration = call.pack().duration(id, frame).count(); });
}

spp_status spp_get_slice(spp_context* context, spp_pack pack, spp_id sprite, spp_id slice, uint32_t frame,
                         spp_bool mirrored, spp_slice_info* info) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto owner = call.id<SpriteId>(sprite);
  const auto id = call.id<SliceId>(slice);
  require_frame(call, owner, frame);
  call.need(info, "info");
  return call.run([&] { *info = to_c(call.pack().slice(owner, id, frame, mirrored != 0)); });
}

spp_status spp_get_cel_data(spp_context* context, spp_pack pack, spp_id layer, uint32_t frame, spp_user_data* data) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<LayerId>(layer);
  if (call) require_frame(call, call.pack().layer(id).sprite, frame);
  call.need(data, "data");
  return call.run([&] { *data = to_c(call.pack().cel_user_data(id, frame)); });
}

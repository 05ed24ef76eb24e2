#include "spritepipe/c/palette.h"

#include "c/convert.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

spp_status spp_palette_create(spp_context* context, spp_pack pack, spp_id original, spp_id* palette) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id_or_none<PaletteId>(original);
  call.need(palette, "palette");
  return call.run([&] {
    const Result<PaletteId> made = id ? owner->palettes.clone(id) : owner->palettes.create({});
    if (call.succeeded(made)) *palette = made->index;
  });
}

spp_status spp_palette_destroy(spp_context* context, spp_pack pack, spp_id palette) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  if (call)
    call.require(!call.pack().find<PaletteId>(id), "palette \"", call.pack().name(id), "\" is baked into the pack");
  return call.run([&] { return owner->palettes.destroy(id); });
}

spp_status spp_palette_set_swaps(spp_context* context, spp_pack pack, spp_id palette, const spp_swap* swaps,
                                 uint32_t count) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  const std::span<const spp_swap> given = call.array(swaps, count, "swaps");
  return call.run([&] {
    context->swaps.clear();
    for (const spp_swap& swap : given) {
      context->swaps.push_back(
          {std::bit_cast<Color>(swap.from_color), std::bit_cast<Color>(swap.to_color), swap.exact != 0});
    }
    return owner->palettes.update(id, {context->swaps, owner->palettes.get(id).overlay});
  });
}

spp_status spp_palette_set_ramp(spp_context* context, spp_pack pack, spp_id palette, spp_id ramp,
                                const spp_color* colors, uint32_t count) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  const auto source = call.id<RampId>(ramp);
  const std::span<const Color> given = same_array<const Color>(call.array(colors, count, "colors"));
  if (call) {
    const uint32_t entries = call.pack().ramp(source).entry_count;
    call.require(count == entries, "ramp \"", call.pack().name(source), "\" has ", entries, " colours, not ", count);
  }
  return call.run([&] { return owner->palettes.update(id, source, given); });
}

spp_status spp_palette_set_entry(spp_context* context, spp_pack pack, spp_id palette, spp_id ramp, const char* entry,
                                 const spp_color* color) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  const auto source = call.id<RampId>(ramp);
  call.need(entry, "the entry");
  call.need(color, "the color");
  return call.run([&] {
    const Status status = owner->palettes.set_entry(id, source, entry, std::bit_cast<Color>(*color));
    if (status == Status::unknown_name)
      call.fail(status, "ramp \"", call.pack().name(source), "\" has no entry \"", entry, "\"");
    return status;
  });
}

spp_status spp_palette_set_overlay(spp_context* context, spp_pack pack, spp_id palette, const spp_color* overlay) {
  Call call(context, __func__);
  PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  call.need(overlay, "the overlay");
  return call.run([&] {
    return owner->palettes.update(id, {owner->palettes.get(id).swaps, std::bit_cast<Color>(*overlay)});
  });
}

spp_status spp_get_palette(spp_context* context, spp_pack pack, spp_id palette, spp_swap* swaps, uint32_t capacity,
                           spp_palette_info* info) {
  Call call(context, __func__);
  const PackObject* owner = call.choose_pack(pack);
  const auto id = call.id<PaletteId>(palette);
  const std::span<spp_swap> room = call.array(swaps, capacity, "swaps");
  call.need(info, "info");
  return call.run([&] {
    const PaletteDesc found = owner->palettes.get(id);
    for (size_t index = 0; index < room.size() && index < found.swaps.size(); ++index) {
      const Swap& swap = found.swaps[index];
      room[index] = {std::bit_cast<spp_color>(swap.from), std::bit_cast<spp_color>(swap.to), swap.exact};
    }
    *info = {static_cast<uint32_t>(found.swaps.size()), std::bit_cast<spp_color>(found.overlay),
             call.pack().ramp_of(id).index};
  });
}

spp_status spp_get_ramp(spp_context* context, spp_pack pack, spp_id ramp, spp_ramp_entry* entries, uint32_t capacity,
                        uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<RampId>(ramp);
  const std::span<spp_ramp_entry> room = call.array(entries, capacity, "entries");
  call.need(count, "count");
  return call.run([&] {
    *count = call.pack().ramp(id).entry_count;
    for (uint32_t index = 0; index < room.size() && index < *count; ++index) {
      const RampEntry entry = call.pack().ramp_entry(id, index);
      room[index] = {entry.name.data(), std::bit_cast<spp_color>(entry.color)};
    }
  });
}

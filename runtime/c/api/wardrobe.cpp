#include "spritepipe/c/wardrobe.h"

#include <algorithm>
#include <vector>

#include "c/convert.hpp"
#include "spritepipe/outfit_text.hpp"
#include "spritepipe/wardrobe.hpp"

using namespace spritepipe;
using namespace spritepipe::c;

namespace {

// `list` writes into a span of ids, and returns how many there are.
template <class IdType, class List>
spp_status list_ids(Call& call, spp_id* ids, uint32_t capacity, uint32_t* count, List list) {
  const std::span<IdType> room = same_array<IdType>(call.array(ids, capacity, "the array"));
  call.need(count, "count");
  return call.run([&] { *count = static_cast<uint32_t>(list(room)); });
}

spp_status write_as_text(Call call, const spp_character* character, char* text, uint32_t capacity, uint32_t* length,
                         size_t (*write)(const Pack&, const Character&, std::span<char>, const Palettes*)) {
  const Character* state = choose_character(call, character);
  const std::span<char> room = call.array(text, capacity, "the text");
  call.need(length, "length");
  return call.run([&] { *length = static_cast<uint32_t>(write(call.pack(), *state, room, &call.palettes())); });
}

}  // namespace

spp_status spp_get_item(spp_context* context, spp_pack pack, spp_id item, spp_item_info* info) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<PartId>(item);
  call.need(info, "info");
  return call.run([&] {
    const ItemInfo found = item_info(call.pack(), id);
    *info = {c_name(found.title),
             c_name(found.tags),
             c_name(found.authors),
             c_name(found.licenses),
             c_name(found.sources),
             c_name(found.color),
             std::bit_cast<spp_color>(found.swatch),
             found.ramp.index,
             found.tied};
  });
}

spp_status spp_has_cut(spp_context* context, spp_pack pack, spp_id body, spp_id item, spp_bool* has_cut) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto wearer = call.id<BodyId>(body);
  const auto id = call.id<PartId>(item);
  call.need(has_cut, "has_cut");
  return call.run([&] { *has_cut = spritepipe::has_cut(call.pack(), wearer, id); });
}

spp_status spp_list_items(spp_context* context, spp_pack pack, spp_id body, spp_id slot, spp_id* items,
                          uint32_t capacity, uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto wearer = call.id<BodyId>(body);
  const auto id = call.id_or_none<SlotId>(slot);
  return list_ids<PartId>(call, items, capacity, count,
                          [&](auto room) { return list_items(call.pack(), wearer, id, room); });
}

spp_status spp_list_colors(spp_context* context, spp_pack pack, spp_id body, spp_id item, spp_id* colors,
                           uint32_t capacity, uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto wearer = call.id<BodyId>(body);
  const auto id = call.id<PartId>(item);
  return list_ids<PartId>(call, colors, capacity, count,
                          [&](auto room) { return list_colors(call.pack(), wearer, id, room); });
}

spp_status spp_list_set(spp_context* context, spp_pack pack, spp_id set, spp_id* items, uint32_t capacity,
                        uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<SetId>(set);
  return list_ids<PartId>(call, items, capacity, count, [&](auto room) { return list_set(call.pack(), id, room); });
}

spp_status spp_list_animations(spp_context* context, spp_pack pack, spp_id body, spp_id* animations, uint32_t capacity,
                               uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<BodyId>(body);
  return list_ids<AnimationId>(call, animations, capacity, count,
                               [&](auto room) { return list_animations(call.pack(), id, room); });
}

spp_status spp_list_outfits(spp_context* context, spp_pack pack, spp_named_outfit* outfits, uint32_t capacity,
                            uint32_t* count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const std::span<spp_named_outfit> room = call.array(outfits, capacity, "the array");
  call.need(count, "count");
  return call.run([&] {
    std::vector<NamedOutfit> all(list_outfits(call.pack(), {}));
    *count = static_cast<uint32_t>(list_outfits(call.pack(), all));
    for (std::size_t index = 0; index < std::min(all.size(), room.size()); ++index)
      room[index] = {c_name(all[index].name), c_name(all[index].text)};
  });
}

spp_status spp_shade_ramp(spp_context* context, spp_pack pack, spp_id ramp, const spp_color* color, spp_color* shades,
                          uint32_t count) {
  Call call(context, __func__);
  call.choose_pack(pack);
  const auto id = call.id<RampId>(ramp);
  call.need(color, "the colour");
  const std::span<Color> room = same_array<Color>(call.array(shades, count, "shades"));
  return call.run([&] { return shade_ramp(call.pack(), id, std::bit_cast<Color>(*color), room); });
}

spp_status spp_character_may_wear(spp_context* context, const spp_character* character, spp_id item,
                                  spp_verdict* verdict) {
  Call call(context, __func__);
  const Character* state = choose_character(call, character);
  const auto id = call.id<PartId>(item);
  call.need(verdict, "verdict");
  return call.run([&] {
    const Verdict found = may_wear(call.pack(), *state, id);
    *verdict = {static_cast<spp_status>(found.status), found.other.index};
  });
}

spp_status spp_character_wear_in_color(spp_context* context, spp_character* character, spp_id item, const char* color) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  const auto id = call.id<PartId>(item);
  return call.run([&] {
    const Status status = wear(call.pack(), *state, id, color);
    if (status == Status::unknown_name)
      call.fail(status, "\"", call.pack().name(id), "\" has no colour \"", NameView(color), "\"");
    return status;
  });
}

spp_status spp_character_change_body(spp_context* context, spp_character* character, spp_id body) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  const auto id = call.id<BodyId>(body);
  return call.run([&] { return change_body(call.pack(), *state, id); });
}

spp_status spp_character_wear_random(spp_context* context, spp_character* character, uint64_t seed, uint32_t slots) {
  Call call(context, __func__);
  Character* state = choose_character(call, character);
  return call.run([&] { return wear_random(call.pack(), *state, seed, nonzero_or(slots, all_slots)); });
}

spp_status spp_character_write_outfit(spp_context* context, const spp_character* character, char* text,
                                      uint32_t capacity, uint32_t* length) {
  return write_as_text({context, __func__}, character, text, capacity, length, write_outfit);
}

spp_status spp_character_write(spp_context* context, const spp_character* character, char* text, uint32_t capacity,
                               uint32_t* length) {
  return write_as_text({context, __func__}, character, text, capacity, length, write_character);
}

spp_status spp_character_read(spp_context* context, spp_character* character, spp_pack pack, const char* text,
                              spp_text_range* dropped, uint32_t capacity, uint32_t* dropped_count) {
  Call call(context, __func__);
  call.need(character, "the character");
  PackObject* owner = call.choose_pack(pack);
  call.need(text, "the text");
  const std::span<spp_text_range> room = call.array(dropped, capacity, "dropped");
  return call.run([&] {
    std::vector<std::string_view> entries(room.size());
    const Result<Restored> restored = read_character(owner->pack, text, entries, &owner->palettes);
    if (!call.succeeded(restored)) return;
    store_character(restored->character, *character);
    for (size_t index = 0; index < std::min(restored->dropped, room.size()); ++index) {
      room[index] = {static_cast<uint32_t>(entries[index].data() - text), static_cast<uint32_t>(entries[index].size())};
    }
    if (dropped_count != nullptr) *dropped_count = static_cast<uint32_t>(restored->dropped);
  });
}

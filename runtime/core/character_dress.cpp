#include <algorithm>

#include "core/dressing.hpp"
#include "core/error.hpp"
#include "core/palette_store.hpp"

namespace spritepipe {

std::uint32_t detail::place_of(const Pack& pack, const record::Body& body, SlotId slot) {
  for (std::uint32_t place = 0; place < body.slots.count; ++place) {
    if (at<record::SlotRef>(pack, body.slots.first + place).slot == slot) return place;
  }
  return record::none;
}

namespace {

using detail::at;
using detail::Dye;

using detail::rehash_outfit;

// A slot of a character, or why there is none.
struct FoundSlot {
  Status status = Status::ok;
  std::uint32_t place = 0;
  PartId part{};
};

FoundSlot find_slot(const Pack& pack, const Character& character, Ref<SlotId> slot) {
  const record::Body* body = detail::body_of(pack, character);
  if (body == nullptr) return {Status::stale_handle};
  const SlotId id = pack.find(slot);
  if (!id) return {detail::not_found(slot)};
  const std::uint32_t place = detail::place_of(pack, *body, id);
  return place == record::none ? FoundSlot{Status::wrong_body} : FoundSlot{Status::ok, place};
}

FoundSlot find_slot(const Pack& pack, const Character& character, Ref<PartId> part) {
  if (detail::body_of(pack, character) == nullptr) return {Status::stale_handle};
  const PartId id = pack.find(part);
  if (!id) return {detail::not_found(part)};
  const PartId cut = detail::nearest_part(pack, id, character.body, detail::color_name(pack, id));
  return cut ? FoundSlot{Status::ok, at<record::Part>(pack, cut.index).place, cut} : FoundSlot{Status::wrong_body};
}

// An empty reference is fine, and gives no palette.
Status resolve_palette(const Pack& pack, Ref<PaletteId> palette, PaletteId& id) {
  id = detail::find_palette(pack, palette);
  return id || palette.empty() ? Status::ok : detail::not_found(palette);
}

// Whether `colors` is the name of one of the item's own colours, which comes before a palette of that name.
bool names_a_color(const Pack& pack, const Character& character, PartId item, Ref<PaletteId> colors) {
  return item && !colors.name.empty() && detail::part_in_color(pack, item, character.body, colors.name);
}

// As `wear`, but with no regard for rules.
FoundSlot wear_unchecked(const Pack& pack, Character& character, Ref<PartId> part, Ref<PaletteId> colors) {
  FoundSlot slot = find_slot(pack, character, part);
  if (slot.status != Status::ok) return slot;
  const bool is_color = names_a_color(pack, character, slot.part, colors);
  PaletteId palette;
  if (!is_color) slot.status = resolve_palette(pack, colors, palette);
  if (slot.status == Status::ok) slot.status = detail::put_on(pack, character, slot.part, is_color ? colors.name : "");
  if (slot.status == Status::ok) character.outfit.worn[slot.place].palette = palette;
  return slot;
}

// Takes over `dressed` if the rules allow what it wears in `places`. Gear that needed what was there before comes off.
Status adopt_if_allowed(const Pack& pack, Character& character, Character& dressed, SlotMask places) {
  const detail::PartsByPlace all = detail::gear_of(pack, dressed);
  detail::PartsByPlace staying = all;
  detail::remove_unsupported(pack, staying);
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if ((places >> place & 1) == 0) continue;
    if (const Status status = detail::judge(pack, all[place], staying).status; status != Status::ok) return status;
  }
  detail::enforce_rules(pack, dressed);
  character = dressed;
  return Status::ok;
}

// All go on before the rules are asked, so that their order does not matter.
Status wear_all(const Pack& pack, Character& character, record::Range parts, Ref<PaletteId> palette) {
  Character dressed = character;
  SlotMask places = 0;
  for (std::uint32_t index = parts.first; index < parts.end(); ++index) {
    const FoundSlot slot = wear_unchecked(pack, dressed, PartId{at<record::PartRef>(pack, index).part}, palette);
    if (slot.status != Status::ok) return slot.status;
    places |= SlotMask{1} << slot.place;
  }
  return adopt_if_allowed(pack, character, dressed, places);
}

}  // namespace

Status detail::rehash_outfit(Character& character) {
  character.outfit.hash = hash_of(character.outfit.dyes, character.outfit.worn);
  return Status::ok;
}

Status detail::put_on(const Pack& pack, Character& character, PartId part, std::string_view color) {
  PartId cut = nearest_part(pack, part, character.body, color.empty() ? color_name(pack, part) : color);
  if (!cut) return Status::wrong_body;
  const record::Item item = item_of(pack, cut);
  const RampId ramp{item.ramp};
  const std::string_view chosen = color_name(pack, cut);
  const bool sets_its_group = (item.flags & record::Item::tied) != 0 && !chosen.empty();
  if (const PaletteId variant = sets_its_group ? find_variant(pack, ramp, chosen) : PaletteId{}) {
    if (const Status status = dye(pack, character, ramp, variant); status != Status::ok) return status;
    if (const PartId plain = part_in_color(pack, cut, character.body, "")) cut = plain;
  }
  Worn& worn = character.outfit.worn[at<record::Part>(pack, cut.index).place];
  worn = {.gear = stored_part(cut), .cosmetic = worn.cosmetic};
  return rehash_outfit(character);
}

SlotMask detail::enforce_rules(const Pack& pack, Character& character) {
  const PartsByPlace worn = gear_of(pack, character);
  PartsByPlace kept = worn;
  remove_unsupported(pack, kept);
  for (std::uint32_t place = max_slots; place-- > 0;) {
    if (kept[place] && judge(pack, kept[place], kept).status == Status::excluded) kept[place] = {};
  }
  remove_unsupported(pack, kept);

  SlotMask removed = 0;
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if (kept[place] == worn[place]) continue;
    character.outfit.worn[place] = {.cosmetic = character.outfit.worn[place].cosmetic};
    removed |= SlotMask{1} << place;
  }
  rehash_outfit(character);
  return removed;
}

Result<Character> make_character(const Pack& pack, Ref<BodyId> body) noexcept {
  Character character{.pack_hash = pack.hash(), .body = pack.find(body)};
  if (!character.body && !body.name.empty()) {
    return detail::make_error(Status::unknown_name, "the pack has no body \"", body.name, "\"");
  }
  if (!character.body) return detail::not_found(body);
  rehash_outfit(character);
  const auto& found = at<record::Body>(pack, character.body.index);
  if (found.default_animation == record::none) {
    return detail::make_error(Status::wrong_body, "this pack is an add-on, and makes no character without its base");
  }
  Status status = wear_all(pack, character, found.default_parts, {});
  if (status == Status::ok) status = play(pack, character, AnimationId{found.default_animation});
  if (status != Status::ok) return status;
  return character;
}

Status wear(const Pack& pack, Character& character, Ref<PartId> part, Ref<PaletteId> palette) noexcept {
  Character dressed = character;
  const FoundSlot slot = wear_unchecked(pack, dressed, part, palette);
  return slot.status == Status::ok ? adopt_if_allowed(pack, character, dressed, SlotMask{1} << slot.place)
                                   : slot.status;
}

Verdict may_wear(const Pack& pack, const Character& character, Ref<PartId> item) noexcept {
  const FoundSlot slot = find_slot(pack, character, item);
  if (slot.status != Status::ok) return {slot.status};
  detail::PartsByPlace staying = detail::gear_of(pack, character);
  staying[slot.place] = slot.part;
  detail::remove_unsupported(pack, staying);
  return detail::judge(pack, slot.part, staying);
}

Status wear_set(const Pack& pack, Character& character, Ref<SetId> set, Ref<PaletteId> palette) noexcept {
  const auto* found = detail::try_at<record::Set>(pack, pack.find(set).index);
  return found == nullptr ? detail::not_found(set) : wear_all(pack, character, found->parts, palette);
}

Status take_off(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  character.outfit.worn[found.place] = {.cosmetic = character.outfit.worn[found.place].cosmetic};
  detail::enforce_rules(pack, character);
  return Status::ok;
}

Status wear_cosmetic(const Pack& pack, Character& character, Ref<PartId> part) noexcept {
  const FoundSlot found = find_slot(pack, character, part);
  if (found.status != Status::ok) return found.status;
  character.outfit.worn[found.place].cosmetic = detail::stored_part(found.part);
  return rehash_outfit(character);
}

Status hide(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  character.outfit.worn[found.place].cosmetic = detail::hidden_cosmetic;
  return rehash_outfit(character);
}

Status clear_cosmetic(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  character.outfit.worn[found.place].cosmetic = 0;
  return rehash_outfit(character);
}

PartId gear(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  return found.status == Status::ok ? detail::part_in(character.outfit.worn[found.place].gear) : PartId{};
}

PartId shown(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return {};
  const std::span worn(character.outfit.worn.data(), pack.body(character.body).slot_count);
  return detail::drawn_parts(pack, character.body, character.outfit.dyes, worn).parts[found.place];
}

Status recolor(const Pack& pack, Character& character, Ref<SlotId> slot, Ref<PaletteId> palette) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  const PartId worn = detail::gear_of(pack, character)[found.place];
  if (names_a_color(pack, character, worn, palette)) return detail::put_on(pack, character, worn, palette.name);
  PaletteId colors;
  if (const Status status = resolve_palette(pack, palette, colors); status != Status::ok) return status;
  character.outfit.worn[found.place].palette = colors;
  return rehash_outfit(character);
}

Status dye(const Pack& pack, Character& character, Ref<RampId> ramp, Ref<PaletteId> palette) noexcept {
  if (detail::body_of(pack, character) == nullptr) return Status::stale_handle;
  Dye wanted{pack.find(ramp), {}};
  if (!wanted.ramp && !ramp.empty()) return detail::not_found(ramp);
  if (wanted.ramp && !palette.id && !palette.empty())
    wanted.palette = detail::find_variant(pack, wanted.ramp, palette.name);
  if (!wanted.palette) {
    if (const Status status = resolve_palette(pack, palette, wanted.palette); status != Status::ok) return status;
  }

  // Kept sorted by ramp, with the dye of no ramp first, so that equal outfits are equal bytes.
  // The index of no ramp is the largest there is, and adding 1 wraps it round to the front.
  Dye* const first = character.outfit.dyes.data();
  Dye* last = std::find_if(first, first + max_dyes, [](const Dye& other) { return !other.palette; });
  Dye* const next =
      std::find_if(first, last, [&](const Dye& other) { return other.ramp.index + 1 >= wanted.ramp.index + 1; });
  if (next != last && next->ramp == wanted.ramp) {
    last = std::move(next + 1, last, next);
    *last = {};
  }
  if (wanted.palette) {
    if (last == first + max_dyes) return Status::full;
    std::move_backward(next, last, last + 1);
    *next = wanted;
  }
  return rehash_outfit(character);
}

PaletteId slot_palette(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  return found.status == Status::ok ? character.outfit.worn[found.place].palette : PaletteId{};
}

PaletteId dye_palette(const Pack& pack, const Character& character, Ref<RampId> ramp) noexcept {
  const RampId id = pack.find(ramp);
  for (const Dye& one : character.outfit.dyes) {
    if (one.ramp == id) return one.palette;
  }
  return {};
}

SlotMask slot_mask(const Pack& pack, BodyId body, Ref<SlotId> slot) noexcept {
  const auto* found = detail::try_at<record::Body>(pack, body.index);
  const std::uint32_t place = found == nullptr ? record::none : detail::place_of(pack, *found, pack.find(slot));
  return place == record::none ? 0 : SlotMask{1} << place;
}

}  // namespace spritepipe

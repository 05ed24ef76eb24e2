#include <algorithm>

#include "core/character_state.hpp"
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

// Ends every change of outfit or colours.
Status rehash_outfit(Character& character) {
  character.outfit.hash = detail::hash_of(character.outfit.dyes, character.outfit.worn);
  return Status::ok;
}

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
  const auto& found = at<record::Part>(pack, id.index);
  return detail::fits(pack, found, character.body) ? FoundSlot{Status::ok, found.place, id}
                                                   : FoundSlot{Status::wrong_body};
}

// An empty reference is fine, and gives no palette.
Status resolve_palette(const Pack& pack, Ref<PaletteId> palette, PaletteId& id) {
  id = detail::find_palette(pack, palette);
  return id || palette.empty() ? Status::ok : detail::not_found(palette);
}

PaletteId find_variant(const Pack& pack, RampId ramp, std::string_view variant) {
  const std::size_t prefix = pack.name(ramp).size() + 1;
  for (PaletteId id{0}; id.index < pack.count(Kind::palette); ++id.index) {
    const std::string_view name = pack.name(id);
    if (pack.ramp_of(id) == ramp && name.size() == prefix + variant.size() && name.ends_with(variant)) return id;
  }
  return {};
}

Status wear_all(const Pack& pack, Character& character, record::Range parts, Ref<PaletteId> palette) {
  Character dressed = character;
  for (std::uint32_t index = parts.first; index < parts.end(); ++index) {
    const Status status = wear(pack, dressed, PartId{at<record::PartRef>(pack, index).part}, palette);
    if (status != Status::ok) return status;
  }
  character = dressed;
  return Status::ok;
}

}  // namespace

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
  const FoundSlot slot = find_slot(pack, character, part);
  if (slot.status != Status::ok) return slot.status;
  PaletteId colors;
  if (const Status status = resolve_palette(pack, palette, colors); status != Status::ok) return status;
  character.outfit.worn[slot.place].gear = detail::stored_part(slot.part);
  character.outfit.worn[slot.place].palette = colors;
  return rehash_outfit(character);
}

Status wear_set(const Pack& pack, Character& character, Ref<SetId> set, Ref<PaletteId> palette) noexcept {
  const auto* found = detail::try_at<record::Set>(pack, pack.find(set).index);
  return found == nullptr ? detail::not_found(set) : wear_all(pack, character, found->parts, palette);
}

Status take_off(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  character.outfit.worn[found.place] = {.cosmetic = character.outfit.worn[found.place].cosmetic};
  return rehash_outfit(character);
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
  return found.status == Status::ok ? detail::shown_part(character.outfit.worn[found.place]) : PartId{};
}

Status recolor(const Pack& pack, Character& character, Ref<SlotId> slot, Ref<PaletteId> palette) noexcept {
  const FoundSlot found = find_slot(pack, character, slot);
  if (found.status != Status::ok) return found.status;
  PaletteId colors;
  if (const Status status = resolve_palette(pack, palette, colors); status != Status::ok) return status;
  character.outfit.worn[found.place].palette = colors;
  return rehash_outfit(character);
}

Status dye(const Pack& pack, Character& character, Ref<RampId> ramp, Ref<PaletteId> palette) noexcept {
  if (detail::body_of(pack, character) == nullptr) return Status::stale_handle;
  Dye wanted{pack.find(ramp), {}};
  if (!wanted.ramp && !ramp.empty()) return detail::not_found(ramp);
  if (wanted.ramp && !palette.id && !palette.empty()) wanted.palette = find_variant(pack, wanted.ramp, palette.name);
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

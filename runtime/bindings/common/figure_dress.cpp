#include <algorithm>

#include "bindings/common/figure.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe::binding {
namespace {

constexpr char entry_end = ';';

Error not_a_character() { return error_of(Status::wrong_body, "a plain sprite cannot be dressed"); }

Result<Character> read_outfit(Assets& assets, std::string_view outfit, std::vector<std::string>& dropped) {
  const Pack& pack = assets.pack;
  if (pack.find<BodyId>(outfit)) return make_character(pack, outfit);
  std::string_view text = outfit;
  for (const NamedOutfit& named : listed<NamedOutfit>([&](auto room) { return list_outfits(pack, room); })) {
    if (named.name == outfit) text = named.text;
  }

  // An entry may be dropped twice: for its colour, and then by a rule.
  Names entries(2 * static_cast<std::size_t>(std::count(text.begin(), text.end(), entry_end)));
  const Result<Restored> restored = read_character(pack, text, entries, &assets.palettes);
  if (!restored && restored.error().status != Status::unknown_name) return restored.error();
  if (!restored) {
    Names choices = names_of(pack, Kind::body);
    for (const std::string_view name : outfits_of(pack)) choices.push_back(name);
    return unknown("body or outfit", text.substr(0, text.find(entry_end)), choices);
  }
  entries.resize(std::min(entries.size(), restored->dropped));
  dropped.insert(dropped.end(), entries.begin(), entries.end());
  return restored->character;
}

}  // namespace

Error Figure::unknown_slot(std::string_view slot) const {
  if (!is_character()) return not_a_character();
  Names choices;
  for (const SlotId id : pack().body(character_.body).slots) choices.push_back(pack().name(id));
  return unknown("slot", slot, choices);
}

// The choices are those of the item's own folder, such as "hair/", since a whole wardrobe would not fit.
Error Figure::unknown_item(std::string_view item) const {
  if (!is_character()) return not_a_character();
  const std::string_view folder = item.substr(0, item.rfind('/') + 1);
  Names choices;
  for (const PartId part : listed<PartId>([&](auto room) { return list_items(pack(), character_.body, {}, room); })) {
    if (pack().name(part).starts_with(folder)) choices.push_back(pack().name(part));
  }
  return unknown("item", item, choices);
}

Error Figure::set_body(std::string_view body) {
  if (!is_character()) return not_a_character();
  if (!pack().find<BodyId>(body)) return unknown("body", body, names_of(pack(), Kind::body));
  return {change_body(pack(), character_, body), {}};
}

std::string Figure::outfit() const {
  if (!is_character()) return {};
  std::string text(write_outfit(pack(), character_, {}, &assets_->palettes), '\0');
  write_outfit(pack(), character_, {text.data(), text.size() + 1}, &assets_->palettes);
  if (text.find(entry_end) == std::string::npos) text += entry_end;
  return text;
}

Error Figure::set_outfit(std::string_view outfit, std::vector<std::string>& dropped) {
  if (!is_character()) return not_a_character();
  const Result<Character> dressed = read_outfit(*assets_, outfit, dropped);
  if (!dressed) return dressed.error();
  const bool has_clocks = character_.body && change_body(pack(), character_, dressed->body) == Status::ok;
  if (has_clocks) {
    character_.outfit = dressed->outfit;
  } else {
    character_ = *dressed;
  }
  own_palettes_in_use();
  return {};
}

Names Figure::slots() const {
  Names names;
  for (const SlotId slot : pack().body(character_.body).slots) {
    if (list_items(pack(), character_.body, slot, {}) > 0) names.push_back(pack().name(slot));
  }
  return names;
}

Result<Names> Figure::items(std::string_view slot) const {
  if (slot_mask(pack(), character_.body, slot) == 0) return unknown_slot(slot);
  Names names;
  for (const PartId part : listed<PartId>([&](auto room) { return list_items(pack(), character_.body, slot, room); }))
    names.push_back(pack().name(part));
  return names;
}

Result<std::vector<ItemInfo>> Figure::colors(std::string_view item) const {
  if (!is_character() || !pack().find<PartId>(item)) return unknown_item(item);
  std::vector<ItemInfo> colors;
  for (const PartId part : listed<PartId>([&](auto room) { return list_colors(pack(), character_.body, item, room); }))
    colors.push_back(item_info(pack(), part));
  return colors;
}

Error Figure::check_wear(std::string_view item) const {
  if (!is_character() || !pack().find<PartId>(item)) return unknown_item(item);
  const auto [status, other] = may_wear(pack(), character_, item);
  const auto refuse = [&, why = status](const std::string& cause) { return error_of(why, in_quotes(item) + cause); };
  switch (status) {
    case Status::ok: return {};
    case Status::needs_item: return refuse(" needs another item, such as " + in_quotes(pack().name(other)));
    case Status::excluded: return refuse(" cannot be worn with " + in_quotes(pack().name(other)));
    default: return refuse(" is not cut for the body " + in_quotes(body()));
  }
}

Error Figure::wear(std::string_view item, std::string_view color) {
  const bool is_set = is_character() && !pack().find<PartId>(item) && pack().find<SetId>(item);
  if (const Error error = is_set ? Error{} : check_wear(item); failed(error)) return error;
  const Ref<PaletteId> palette = color.empty() ? Ref<PaletteId>{} : color;
  const Status status =
      is_set ? wear_set(pack(), character_, item, palette) : spritepipe::wear(pack(), character_, item, palette);
  release_unused_palettes();
  if (status == Status::ok) return {};
  if (status != Status::unknown_name) return error_of(status, in_quotes(item) + ": " + describe(status));

  Names choices;
  if (const Result<std::vector<ItemInfo>> own = colors(item)) {
    for (const ItemInfo& info : *own) choices.push_back(info.color);
  }
  return unknown("colour", color, choices.empty() ? names_of(pack(), Kind::palette) : choices);
}

Error Figure::take_off(std::string_view slot) {
  if (spritepipe::take_off(pack(), character_, slot) != Status::ok) return unknown_slot(slot);
  release_unused_palettes();
  return {};
}

Error Figure::wear_random(std::uint64_t seed) {
  if (!is_character()) return not_a_character();
  const Status status = spritepipe::wear_random(pack(), character_, seed);
  release_unused_palettes();
  return {status, {}};
}

Result<Names> Figure::worn(std::string_view slot) const {
  if (slot_mask(pack(), character_.body, slot) == 0) return unknown_slot(slot);
  const PartId part = gear(pack(), character_, slot);
  const ItemInfo info = item_info(pack(), part);
  // The colour of a tied item is its group's dye.
  const PaletteId group = info.tied ? palette_of(info.ramp) : PaletteId{};
  return Names{pack().name(part), group ? variant_name(pack(), group) : info.color};
}

}  // namespace spritepipe::binding

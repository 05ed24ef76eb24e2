#include "core/item_rules.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace spritepipe::detail {
namespace {

using record::ItemRule;

template <class Visitor>
void for_each_rule(const Pack& pack, PartId part, ItemRule::Verb verb, Visitor visit) {
  if (!part) return;
  const record::Range rules = item_of(pack, part).rules;
  for (std::uint32_t index = rules.first; index < rules.end(); ++index) {
    if (const auto& rule = at<ItemRule>(pack, index); rule.verb == verb) visit(rule, text_at(pack, rule.target));
  }
}

std::uint32_t place_of_item(const Pack& pack, const PartsByPlace& parts, std::string_view name) {
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if (parts[place] && pack.name(parts[place]) == name) return place;
  }
  return record::none;
}

bool excludes(const Pack& pack, PartId part, PartId other) {
  bool found = false;
  for_each_rule(pack, part, ItemRule::excludes,
                [&](const ItemRule&, std::string_view name) { found = found || name == pack.name(other); });
  return found;
}

// The first rule of the first need that nothing in `others` meets, or null.
const ItemRule* unmet_need(const Pack& pack, PartId part, const PartsByPlace& others) {
  const ItemRule* first = nullptr;
  bool met = true;
  for_each_rule(pack, part, ItemRule::needs, [&](const ItemRule& rule, std::string_view name) {
    const bool starts_a_need = first == nullptr || rule.need != first->need;
    if (starts_a_need && !met) return;
    if (starts_a_need) {
      first = &rule;
      met = false;
    }
    met = met || place_of_item(pack, others, name) != record::none;
  });
  return met ? nullptr : first;
}

void apply_hiding(const Pack& pack, BodyId body, PartsByPlace& parts) {
  SlotMask hidden = 0;
  for (const PartId part : parts) {
    for_each_rule(pack, part, ItemRule::hides,
                  [&](const ItemRule&, std::string_view slot) { hidden |= slot_mask(pack, body, slot); });
  }
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    if ((hidden >> place & 1) != 0) parts[place] = {};
  }
}

// A replacement keeps the colour where it can, and brings no rules of its own into play.
void apply_replacements(const Pack& pack, BodyId body, PartsByPlace& parts) {
  const PartsByPlace chosen = parts;
  for (const PartId part : chosen) {
    for_each_rule(pack, part, ItemRule::replaces, [&](const ItemRule& rule, std::string_view name) {
      const std::uint32_t place = place_of_item(pack, chosen, name);
      if (place == record::none) return;
      const PartId item = pack.find<PartId>(text_at(pack, rule.replacement));
      const PartId cut = item ? nearest_part(pack, item, body, color_name(pack, chosen[place])) : PartId{};
      if (cut) parts[place] = cut;
    });
  }
}

// A colour that was chosen for the item itself comes before its group's dye.
void apply_group_colors(const Pack& pack, BodyId body, std::span<const Dye> dyes, DrawnParts& drawn) {
  for (std::uint32_t place = 0; place < max_slots; ++place) {
    PartId& part = drawn.parts[place];
    if (!part || !color_name(pack, part).empty()) continue;
    const RampId ramp{item_of(pack, part).ramp};
    const auto dye = std::find_if(dyes.begin(), dyes.end(), [&](Dye one) { return one.ramp == ramp; });
    if (!ramp || dye == dyes.end()) continue;
    const std::string_view color = variant_name(pack, ramp, dye->palette);
    const PartId exact = color.empty() ? PartId{} : part_in_color(pack, part, body, color);
    part = exact ? exact : part_in_ramp_colors(pack, part, body);
    if (!exact) drawn.mixed |= SlotMask{1} << place;
  }
}

}  // namespace

PartsByPlace gear_of(const Pack& pack, const Character& character) {
  PartsByPlace parts{};
  for (std::uint32_t place = 0; place < pack.body(character.body).slot_count; ++place) {
    const PartId part = part_in(character.outfit.worn[place].gear);
    if (part.index < pack.count(Kind::part)) parts[place] = part;
  }
  return parts;
}

Verdict judge(const Pack& pack, PartId part, const PartsByPlace& others) {
  // There is no part when a damaged pack has put an item's colours into different slots.
  if (!part || table<ItemRule>(pack).size() == 0) return {};
  PartsByPlace rest = others;
  rest[at<record::Part>(pack, part.index).place] = {};
  if (const ItemRule* need = unmet_need(pack, part, rest))
    return {Status::needs_item, {pack.find(Kind::part, text_at(pack, need->target))}};
  for (const PartId other : rest) {
    if (other && (excludes(pack, part, other) || excludes(pack, other, part))) return {Status::excluded, other};
  }
  return {};
}

void remove_unsupported(const Pack& pack, PartsByPlace& parts) {
  for (bool removed = table<ItemRule>(pack).size() > 0; removed;) {
    removed = false;
    for (PartId& part : parts) {
      if (unmet_need(pack, part, parts) == nullptr) continue;
      part = {};
      removed = true;
    }
  }
}

PartId part_in_ramp_colors(const Pack& pack, PartId part, BodyId body) {
  const PartId found = nearest_part(pack, part, body, text_at(pack, item_of(pack, part).ramp_color));
  return found ? found : part;
}

DrawnParts drawn_parts(const Pack& pack, BodyId body, std::span<const Dye> dyes, std::span<const Worn> worn) {
  DrawnParts drawn;
  for (std::uint32_t place = 0; place < worn.size(); ++place) {
    const auto* part = try_at<record::Part>(pack, shown_part(worn[place]).index);
    if (part != nullptr && fits(pack, *part, body)) drawn.parts[place] = shown_part(worn[place]);
  }
  if (table<record::Item>(pack).size() == 0) return drawn;

  // A plume is not drawn without its helm, whether a cosmetic or a rule has hidden the helm. Nor does it then hide
  // anything itself.
  remove_unsupported(pack, drawn.parts);
  apply_hiding(pack, body, drawn.parts);
  remove_unsupported(pack, drawn.parts);
  apply_replacements(pack, body, drawn.parts);
  apply_group_colors(pack, body, dyes, drawn);
  return drawn;
}

}  // namespace spritepipe::detail

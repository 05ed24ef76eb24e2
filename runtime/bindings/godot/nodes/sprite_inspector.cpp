// A character has a list in the inspector for each slot, for the colour of each item and for each ramp. They are views
// of its `outfit`, which alone is saved with the scene.

#include "bindings/godot/nodes/sprite_node.hpp"

namespace spritepipe::godot {
namespace {

constexpr std::string_view item_prefix = "items/";
constexpr std::string_view color_prefix = "colors/";
constexpr std::string_view dye_prefix = "dyes/";
constexpr std::string_view nothing_chosen = "(none)";

std::string with_commas(const binding::Names& names) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ",").append(name);
  return text;
}

std::optional<std::string> after(std::string_view prefix, const std::string& property) {
  if (!property.starts_with(prefix)) return {};
  return property.substr(prefix.size());
}

}  // namespace

std::optional<std::string> SpriteNode::choices_of(const std::string& property) const {
  if (assets() == nullptr) return {};
  const Pack& pack = assets()->pack;
  if (property == "sprite") return with_commas(binding::names_of(pack, Kind::sprite));
  if (property == "body") return with_commas(binding::names_of(pack, Kind::body));
  if (property == "outfit") return with_commas(binding::outfits_of(pack));
  if (property == "palette") return with_commas(binding::names_of(pack, Kind::palette));
  if (property == "animation" && figure_) return with_commas(figure_->animations());
  return {};
}

std::vector<Property> SpriteNode::extra_properties() const {
  std::vector<Property> properties;
  if (!figure_ || !figure_->is_character()) return properties;
  const auto add = [&](std::string_view prefix, std::string_view name, binding::Names choices) {
    if (choices.empty()) return;
    choices.insert(choices.begin(), nothing_chosen);
    properties.push_back({std::string(prefix).append(name), Hint::one_of, with_commas(choices), usage::shown});
  };
  for (const std::string_view slot : figure_->slots()) add(item_prefix, slot, *figure_->items(slot));
  for (const std::string_view slot : figure_->slots()) {
    const std::string item((*figure_->worn(slot))[0]);
    if (!item.empty()) add(color_prefix, slot, color_names(item));
  }
  for (const std::string_view ramp : binding::names_of(figure_->pack(), Kind::ramp))
    add(dye_prefix, ramp, *binding::variants_of(figure_->pack(), ramp));
  return properties;
}

std::optional<std::string> SpriteNode::get_extra(const std::string& property) const {
  if (!figure_) return {};
  const auto chosen = [](std::string_view name) { return std::string(name.empty() ? nothing_chosen : name); };
  if (const auto ramp = after(dye_prefix, property)) {
    const Result<std::string_view> variant = figure_->dye_name(*ramp);
    return variant ? std::optional(chosen(*variant)) : std::nullopt;
  }
  const std::optional<std::string> item_slot = after(item_prefix, property);
  const std::optional<std::string> slot = item_slot ? item_slot : after(color_prefix, property);
  if (!slot) return {};
  const Result<binding::Names> worn = figure_->worn(*slot);
  if (!worn) return {};
  return chosen((*worn)[item_slot ? 0 : 1]);
}

bool SpriteNode::set_extra(const std::string& property, const Variant& value) {
  if (!get_extra(property)) return false;
  const std::string name = value.text() == nothing_chosen ? "" : value.text();
  if (const auto ramp = after(dye_prefix, property)) {
    dye(*ramp, name);
  } else if (const auto slot = after(color_prefix, property)) {
    wear(std::string((*figure_->worn(*slot))[0]), name);
  } else if (name.empty()) {
    take_off(*after(item_prefix, property));
  } else {
    wear(name, "");
  }
  return true;
}

}  // namespace spritepipe::godot

#include <fmt/core.h>

#include <algorithm>

#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr int tiles_a_row = 4;

// Lays out the next tile of a grid, with a caption under the room that is returned for its picture.
struct Card {
  bool clicked = false;
  bool visible = false;
  Area picture;
};

Card card(int number, std::string_view name, bool selected) {
  const float gap = em(0.27F);
  if (number % tiles_a_row != 0) ImGui::SameLine(0, gap);
  const float line = ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x;
  const float width = std::floor((line - gap * (tiles_a_row - 1)) / tiles_a_row);
  ImGui::PushID(number);
  const bool clicked = tile({width, width + em(0.9F)}, selected);
  ImGui::PopID();
  const Area area = last_item();
  const float caption = area.max.y - em(1.25F);
  tooltip(name);
  label_in({{area.min.x + 2, caption}, area.max - ImVec2(2, 1)}, name.substr(name.rfind('/') + 1),
           selected ? theme::text : theme::faint, 0.5F);
  return {clicked, ImGui::IsItemVisible(), {area.min + ImVec2(2, 2), {area.max.x - 2, caption}}};
}

void body_menu(FrameContext& context) {
  const packs::Figure& figure = context.studio.figure;
  const Pack& pack = figure.pack();
  if (pack.count(Kind::body) == 0) return;
  const Character* character = figure.character();
  if (!begin_menu_box("body", character != nullptr ? pack.name(character->body) : "Single sprites")) return;
  for (BodyId body{0}; body.index < pack.count(Kind::body); ++body.index) {
    if (list_row(pack.name(body), character != nullptr && character->body == body)) {
      context.change([body](studio::Studio& studio) { studio.figure.show(body); });
    }
  }
  ImGui::Separator();
  if (list_row("Single sprites", character == nullptr)) {
    context.change(
        [sprite = figure.leading_sprite()](studio::Studio& studio) { studio.figure.show(std::vector{sprite}); });
  }
  ImGui::EndCombo();
}

void layer_switches(FrameContext& context) {
  const packs::Figure& figure = context.studio.figure;
  const SpriteInfo sprite = figure.pack().sprite(figure.leading_sprite());
  if (sprite.layer_count < 2) return;
  heading("Layers");
  for (std::uint32_t n = sprite.layer_count; n-- > 0;) {
    const LayerId layer{sprite.first_layer.index + n};
    bool shown = figure.shows(layer);
    ImGui::PushID(static_cast<int>(n));
    if (ImGui::Checkbox("##layer", &shown))
      context.change([=](studio::Studio& studio) { studio.figure.set_shown(layer, shown); });
    ImGui::PopID();
    ImGui::SameLine();
    label(figure.pack().name(layer), shown ? theme::text : theme::faint);
  }
}

}  // namespace

void WardrobePanel::outfit_buttons(FrameContext& context) {
  const Pack& pack = context.studio.figure.pack();
  const float width = share_of_line(pack.count(Kind::set) > 0 ? 3 : 2);
  if (ImGui::Button("Random", {width, 0}) || context.shortcut('R')) {
    context.change([this](studio::Studio& studio) { studio.randomize_outfit_and_colors(random_); });
  }
  tooltip("A random outfit in random colours (R)");
  ImGui::SameLine();
  if (ImGui::Button("Reset", {width, 0})) context.change(&studio::Studio::reset_outfit_and_colors);
  tooltip("The body's own outfit, in the colours that it is drawn in");
  if (pack.count(Kind::set) == 0) return;
  ImGui::SameLine();
  if (!begin_menu_box("sets", "Set")) return;
  for (SetId set{0}; set.index < pack.count(Kind::set); ++set.index) {
    if (list_row(pack.name(set), false)) context.change([set](studio::Studio& studio) { studio.figure.wear(set); });
  }
  ImGui::EndCombo();
}

void WardrobePanel::slot_list(FrameContext& context, const packs::Figure& posed, SlotId slot, bool starts_open) {
  const Pack& pack = posed.pack();
  const std::string_view name = pack.name(slot);
  std::vector<PartId> parts = posed.parts_for(slot);
  std::erase_if(parts, [&](PartId part) { return !matches(fmt::format("{} {}", name, pack.name(part)), query_); });
  if (parts.empty()) return;

  const PartId worn = gear(pack, *posed.character(), slot);
  // A search opens what it finds, without disturbing what was open before.
  ImGui::PushID(query_.c_str());
  ImGui::PushID(static_cast<int>(slot.index));
  if (section(name, pack.name(worn), starts_open || !query_.empty())) {
    int number = 0;
    for (const PartId part : parts) {
      const bool is_worn = worn && pack.name(part) == pack.name(worn);
      const Card made = card(number++, pack.name(part), is_worn);
      if (made.clicked)
        context.change([=](studio::Studio& studio) { studio.figure.wear(slot, is_worn ? PartId{} : part); });
      if (ImGui::IsItemHovered()) context.status = is_worn ? "Click to take it off" : "Click to put it on";
      if (!made.visible) continue;
      packs::Figure dressed = posed;
      dressed.wear(slot, part);
      context.painter.thumbnail(dressed.uncovered(slot), dressed.only(slot), made.picture);
    }
  }
  ImGui::PopID();
  ImGui::PopID();
}

void WardrobePanel::slots(FrameContext& context) {
  const packs::Figure posed = context.studio.figure.at_rest();
  const std::span<const SlotId> all = posed.pack().body(posed.character()->body).slots;
  for (const bool of_the_body : {false, true}) {
    for (auto slot = all.rbegin(); slot != all.rend(); ++slot) {
      if (posed.holds_a_limb(*slot) == of_the_body) slot_list(context, posed, *slot, !of_the_body);
    }
  }
}

void WardrobePanel::sprites(FrameContext& context) {
  const packs::Figure& figure = context.studio.figure;
  const Pack& pack = figure.pack();
  layer_switches(context);
  std::optional<std::string_view> folder;
  int number = 0;
  for (SpriteId sprite{0}; sprite.index < pack.count(Kind::sprite); ++sprite.index) {
    const std::string_view name = pack.name(sprite);
    if (!matches(name, query_)) continue;
    if (const std::string_view own = name.substr(0, name.rfind('/') + 1); folder != own) {
      heading(own.empty() ? "Sprites" : own.substr(0, own.size() - 1));
      folder = own;
      number = 0;
    }
    std::vector<SpriteId> stack = figure.sprites();
    const bool shown = std::erase(stack, sprite) > 0;
    ImGui::PushID(static_cast<int>(sprite.index));
    const Card made = card(number++, name, shown);
    ImGui::PopID();
    if (ImGui::IsItemHovered())
      context.status = "Click to show it; Ctrl+click to stack it on the others or take it away";
    if (made.clicked) {
      if (Input::held() == Input::plain) stack.clear();
      if (!shown || stack.empty()) stack.push_back(sprite);
      context.change([stack](studio::Studio& studio) { studio.show(stack); });
    }
    if (!made.visible) continue;
    packs::Figure alone(pack);
    alone.show(std::vector{sprite});
    alone = alone.at_rest();
    context.painter.thumbnail(alone, alone, made.picture);
  }
}

void WardrobePanel::draw(FrameContext& context) {
  const bool dressed = context.studio.figure.character() != nullptr;
  body_menu(context);
  if (dressed) outfit_buttons(context);
  if (context.shortcut('F', Input::command)) ImGui::SetKeyboardFocusHere();
  search_box(dressed ? "Search slots and parts" : "Search sprites", query_);
  ImGui::BeginChild("list");
  dressed ? slots(context) : sprites(context);
  if (ImGui::GetCursorPosY() == 0) label("Nothing has that name.", theme::faint);
  ImGui::EndChild();
}

}  // namespace spritepipe::view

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
           selected ? ink::text : ink::faint, 0.5F);
  return {clicked, ImGui::IsItemVisible(), {area.min + ImVec2(2, 2), {area.max.x - 2, caption}}};
}

void subject_menu(Desk& desk) {
  const packs::Figure& figure = desk.studio.figure;
  const Pack& pack = figure.pack();
  if (pack.count(Kind::body) == 0) return;
  const Character* character = figure.character();
  if (!begin_menu_box("subject", character != nullptr ? pack.name(character->body) : "Single sprites")) return;
  for (BodyId body{0}; body.index < pack.count(Kind::body); ++body.index) {
    if (list_row(pack.name(body), character != nullptr && character->body == body)) {
      desk.change([body](studio::Studio& studio) { studio.figure.show(body); });
    }
  }
  ImGui::Separator();
  if (list_row("Single sprites", character == nullptr)) {
    desk.change(
        [sprite = figure.leading_sprite()](studio::Studio& studio) { studio.figure.show(std::vector{sprite}); });
  }
  ImGui::EndCombo();
}

void layer_switches(Desk& desk) {
  const packs::Figure& figure = desk.studio.figure;
  const SpriteInfo sprite = figure.pack().sprite(figure.leading_sprite());
  if (sprite.layer_count < 2) return;
  heading("Layers");
  for (std::uint32_t n = sprite.layer_count; n-- > 0;) {
    const LayerId layer{sprite.first_layer.index + n};
    bool shown = figure.shows(layer);
    ImGui::PushID(static_cast<int>(n));
    if (ImGui::Checkbox("##layer", &shown))
      desk.change([=](studio::Studio& studio) { studio.figure.set_shown(layer, shown); });
    ImGui::PopID();
    ImGui::SameLine();
    label(figure.pack().name(layer), shown ? ink::text : ink::faint);
  }
}

}  // namespace

void WardrobePanel::outfit_buttons(Desk& desk) {
  const Pack& pack = desk.studio.figure.pack();
  const float width = share_of_line(pack.count(Kind::set) > 0 ? 3 : 2);
  if (ImGui::Button("Random", {width, 0}) || desk.shortcut('R')) {
    desk.change([this](studio::Studio& studio) { studio.wear_random_look(random_); });
  }
  tooltip("A random outfit in random colours (R)");
  ImGui::SameLine();
  if (ImGui::Button("Reset", {width, 0})) desk.change(&studio::Studio::wear_default_look);
  tooltip("The body's own outfit, in the colours that it is drawn in");
  if (pack.count(Kind::set) == 0) return;
  ImGui::SameLine();
  if (!begin_menu_box("sets", "Set")) return;
  for (SetId set{0}; set.index < pack.count(Kind::set); ++set.index) {
    if (list_row(pack.name(set), false)) desk.change([set](studio::Studio& studio) { studio.figure.wear(set); });
  }
  ImGui::EndCombo();
}

void WardrobePanel::slot_list(Desk& desk, const packs::Figure& posed, SlotId slot, bool starts_open) {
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
      const Card made = card(number++, pack.name(part), part == worn);
      if (made.clicked)
        desk.change([=](studio::Studio& studio) { studio.figure.wear(slot, part == worn ? PartId{} : part); });
      if (ImGui::IsItemHovered()) desk.status = part == worn ? "Click to take it off" : "Click to put it on";
      if (!made.visible) continue;
      packs::Figure dressed = posed;
      dressed.wear(slot, part);
      desk.painter.thumbnail(dressed.uncovered(slot), dressed.only(slot), made.picture);
    }
  }
  ImGui::PopID();
  ImGui::PopID();
}

void WardrobePanel::slots(Desk& desk) {
  const packs::Figure posed = desk.studio.figure.at_rest();
  const std::span<const SlotId> all = posed.pack().body(posed.character()->body).slots;
  for (const bool of_the_body : {false, true}) {
    for (auto slot = all.rbegin(); slot != all.rend(); ++slot) {
      if (posed.holds_a_limb(*slot) == of_the_body) slot_list(desk, posed, *slot, !of_the_body);
    }
  }
}

void WardrobePanel::sprites(Desk& desk) {
  const packs::Figure& figure = desk.studio.figure;
  const Pack& pack = figure.pack();
  layer_switches(desk);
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
    if (ImGui::IsItemHovered()) desk.status = "Click to show it; Ctrl+click to stack it on the others or take it away";
    if (made.clicked) {
      if (Input::held() == Input::plain) stack.clear();
      if (!shown || stack.empty()) stack.push_back(sprite);
      desk.change([stack](studio::Studio& studio) { studio.show(stack); });
    }
    if (!made.visible) continue;
    packs::Figure alone(pack);
    alone.show(std::vector{sprite});
    alone = alone.at_rest();
    desk.painter.thumbnail(alone, alone, made.picture);
  }
}

void WardrobePanel::draw(Desk& desk) {
  const bool dressed = desk.studio.figure.character() != nullptr;
  subject_menu(desk);
  if (dressed) outfit_buttons(desk);
  if (desk.shortcut('F', Input::command)) ImGui::SetKeyboardFocusHere();
  search_box(dressed ? "Search slots and parts" : "Search sprites", query_);
  ImGui::BeginChild("list");
  dressed ? slots(desk) : sprites(desk);
  if (ImGui::GetCursorPosY() == 0) label("Nothing has that name.", ink::faint);
  ImGui::EndChild();
}

}  // namespace spritepipe::view

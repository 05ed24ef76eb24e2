#include <fmt/format.h>

#include <algorithm>

#include "packs/wardrobe.hpp"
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
  const float line = right_edge() - ImGui::GetWindowPos().x - ImGui::GetCursorStartPos().x;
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

void WardrobePanel::outfit_buttons(FrameContext& context, Dialogs& dialogs) {
  const ImVec2 third(share_of_line(3), 0);
  if (ImGui::Button("Random", third) || context.shortcut('R')) {
    context.change([this](studio::Studio& studio) { studio.randomize_outfit_and_colors(random_); });
  }
  tooltip("A random outfit in random colours, within the rules (R)");
  ImGui::SameLine();
  if (ImGui::Button("Reset", third)) context.change(&studio::Studio::reset_outfit_and_colors);
  tooltip("The body's own outfit, in the colours that it is drawn in");
  ImGui::SameLine();
  if (!begin_menu_box("outfits", "Outfit")) return;
  if (list_row("Save...", false)) dialogs.name_outfit(context);
  const Pack& pack = context.studio.figure.pack();
  if (!packs::outfits_in(pack).empty()) heading("Outfits");
  for (const std::string& name : packs::outfit_names(pack)) {
    if (list_row(name, false)) context.change([name](studio::Studio& studio) { studio.wear_outfit(name); });
  }
  if (pack.count(Kind::set) > 0) heading("Sets");
  ImGui::PushID("sets");
  for (SetId set{0}; set.index < pack.count(Kind::set); ++set.index) {
    if (list_row(pack.name(set), false)) context.change([set](studio::Studio& studio) { studio.figure.wear(set); });
  }
  ImGui::PopID();
  ImGui::EndCombo();
}

void WardrobePanel::sprites(FrameContext& context) {
  const packs::Figure& figure = context.studio.figure;
  const Pack& pack = figure.pack();
  layer_switches(context);
  std::optional<std::string_view> folder;
  int number = 0;
  for (SpriteId sprite{0}; sprite.index < pack.count(Kind::sprite); ++sprite.index) {
    const std::string_view name = pack.name(sprite);
    if (!studio::matches(name, query_)) continue;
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
      if (context.input.held() == Input::plain) stack.clear();
      if (!shown || stack.empty()) stack.push_back(sprite);
      context.change([stack](studio::Studio& studio) { studio.show(stack); });
    }
    if (!made.visible) continue;
    packs::Figure alone(pack);
    alone.show(std::vector{sprite});
    alone = alone.at_rest();
    context.painter.thumbnail(alone, {}, made.picture);
  }
}

void WardrobePanel::draw(FrameContext& context, Dialogs& dialogs) {
  const bool dressed = context.studio.figure.character() != nullptr;
  body_menu(context);
  if (dressed) outfit_buttons(context, dialogs);
  if (context.shortcut('F', Input::command)) focus_next_field();
  search_box(dressed ? "Search items and colours" : "Search sprites", query_);
  ImGui::BeginChild("list");
  dressed ? shelves_.draw(context, query_) : sprites(context);
  if (ImGui::GetCursorPosY() == 0) label("Nothing has that name.", theme::faint);
  ImGui::EndChild();
}

}  // namespace spritepipe::view

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr std::size_t cards_a_row = 3;

// Few are listed with their names, as after a search. Many are squares, named under the mouse.
void swatch_list(FrameContext& context, const studio::Shelf& shelf, bool with_names) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2, 2});
  for (const studio::Swatch& swatch : shelf.swatches) {
    const float side = em(1.15F);
    const float width = with_names ? side + ImGui::CalcTextSize(swatch.name.c_str()).x + em(0.8F) : side;
    if (&swatch != shelf.swatches.data()) flow(width);
    ImGui::PushID(swatch.name.c_str());
    if (tile({width, side}, swatch.is_chosen))
      context.change(
          [swatch, slot = shelf.slot](studio::Studio& studio) { choose_swatch(studio.figure, slot, swatch); });
    ImGui::PopID();
    const Area area = last_item();
    const float inset = swatch.is_chosen ? 2 : 0;
    const Area well{area.min + ImVec2(inset, inset), area.min + ImVec2(side - inset, side - inset)};
    swatches(well, swatch.shades);
    if (swatch.shades.empty())
      ImGui::GetWindowDrawList()->AddLine({well.min.x, well.max.y}, {well.max.x, well.min.y}, theme::faint);
    if (with_names) label_in({{area.min.x + side, area.min.y}, area.max}, swatch.name, theme::text, 0.5F);
    if (!with_names) tooltip(swatch.name);
  }
  ImGui::PopStyleVar();
  if (!shelf.swatches.empty()) ImGui::Dummy({});
}

void explain(const packs::Figure& figure, PartId item) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(26));
  for (bool is_name = true; const std::string& line : studio::explain_item(figure, item))
    label(line, std::exchange(is_name, false) ? theme::text : theme::faint);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void choose(studio::Studio& studio, SlotId slot, const studio::ItemCard& card) {
  if (card.is_worn) return studio.figure.wear(slot, {});
  const std::string others = studio::put_on(studio.figure, card.part);
  if (!others.empty()) studio.tell(card.caption + " " + others);
}

}  // namespace

void ShelvesList::follow(const studio::Studio& studio, const std::string& query) {
  const Character& character = *studio.figure.character();
  decltype(made_for_) now{character.pack_hash, character.body, character.outfit, query};
  if (now == made_for_) return;
  made_for_ = std::move(now);
  shelves_ = studio::shelves_for(studio.figure, studio.editor.saved(), query);
  thumbnails_.clear();
}

void ShelvesList::cards(FrameContext& context, const studio::Shelf& shelf) {
  const float gap = em(0.27F);
  const float width = std::floor((ImGui::GetContentRegionAvail().x - gap * (cards_a_row - 1)) / cards_a_row);
  const float picture = em(4);
  const float font = em(0.85F);
  const auto size_of = [&](const studio::ItemCard& card) {
    return ImGui::GetFont()->CalcTextSizeA(font, FLT_MAX, width - 6, card.caption.c_str());
  };
  for (std::size_t number = 0; number < shelf.items.size(); ++number) {
    const studio::ItemCard& card = shelf.items[number];
    const std::size_t row = number / cards_a_row * cards_a_row;
    float caption = 0;
    for (std::size_t other = row; other < std::min(row + cards_a_row, shelf.items.size()); ++other)
      caption = std::max(caption, size_of(shelf.items[other]).y);
    if (number != row) ImGui::SameLine(0, gap);
    ImGui::PushID(static_cast<int>(card.part.index));
    if (tile({width, picture + caption + 6}, card.is_worn))
      context.change([card, slot = shelf.slot](studio::Studio& studio) { choose(studio, slot, card); });
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) continue;

    const Area area = last_item();
    const ImVec2 corner(std::floor(area.center().x - size_of(card).x / 2), area.min.y + picture + 3);
    ImGui::GetWindowDrawList()->AddText(nullptr, font, corner, card.is_allowed ? theme::text : theme::trouble,
                                        card.caption.c_str(), nullptr, width - 6);
    if (!thumbnails_.contains(card.part.index))
      thumbnails_.emplace(card.part.index, studio::thumbnail_of(context.studio.figure, card.part));
    const studio::Thumbnail& thumbnail = thumbnails_.at(card.part.index);
    context.painter.thumbnail(thumbnail.figure, thumbnail.focus,
                              {area.min + ImVec2(2, 2), {area.max.x - 2, area.min.y + picture}});
    if (!ImGui::IsItemHovered()) continue;
    context.status = card.is_worn ? "Click to take it off" : "Click to put it on";
    explain(context.studio.figure, card.part);
  }
}

void ShelvesList::draw(FrameContext& context, const std::string& query) {
  constexpr std::size_t most_named_swatches = 12;
  follow(context.studio, query);
  // A search opens what it finds, without disturbing what was open before.
  ImGui::PushID(query.c_str());
  for (const studio::Shelf& shelf : shelves_) {
    ImGui::PushID(static_cast<int>(shelf.slot.index));
    // A large wardrobe starts folded, so that all its slots are in sight.
    const bool starts_open =
        !query.empty() || (!shelf.is_of_the_body && context.studio.figure.pack().count(Kind::part) < 100);
    if (section(context.studio.figure.pack().name(shelf.slot), shelf.worn, starts_open)) {
      swatch_list(context, shelf, !query.empty() && shelf.swatches.size() <= most_named_swatches);
      cards(context, shelf);
    }
    ImGui::PopID();
  }
  ImGui::PopID();
}

}  // namespace spritepipe::view

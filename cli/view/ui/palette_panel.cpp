#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "view/ui/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

// One step to undo for as long as the mouse is held.
void edit_by_dragging(FrameContext& context, std::function<void(studio::PaletteEditor&)> change) {
  context.edit(&studio::PaletteEditor::start_drag);
  context.edit(std::move(change));
}

// On the right of the last item.
void swatches_beside(std::span<const Color> colors) {
  const Area row = last_item();
  const ImVec2 margin(em(0.25F), em(0.2F));
  swatches({ImVec2(row.max.x - em(7.5F), row.min.y) + margin, row.max - margin}, colors);
}

void ramp_menu(FrameContext& context, const studio::Ramp& open) {
  const studio::PaletteEditor& editor = context.studio.editor;
  const auto title = [&](const studio::Ramp& ramp) { return ramp.name + (editor.unsaved(ramp) ? " *" : ""); };
  if (!begin_menu_box("ramp", title(open))) return;
  for (const studio::Ramp& ramp : editor.ramps()) {
    if (list_row(title(ramp), &ramp == &open))
      context.edit([name = ramp.name](studio::PaletteEditor& e) { e.open(name); });
    swatches_beside(editor.colors(ramp));
  }
  ImGui::EndCombo();
}

void variant_list(FrameContext& context, const studio::Ramp& ramp, Dialogs& dialogs) {
  const studio::Variant* worn = context.studio.editor.worn(ramp);
  const studio::Ramp* saved = named(context.studio.editor.saved(), ramp.name);
  const auto row = [&](const std::string& title, const studio::Variant* variant) {
    if (list_row(title, variant == worn)) {
      context.edit([name = ramp.name, chosen = variant != nullptr ? variant->name : ""](studio::PaletteEditor& e) {
        e.wear(name, chosen);
      });
    }
    swatches_beside(variant != nullptr ? variant->colors : ramp.drawn);
    if (variant == worn) scroll_to_new_choice(ramp.name + "/" + (worn != nullptr ? worn->name : ""));
  };
  ImGui::BeginChild("variants", {0, ImGui::GetTextLineHeightWithSpacing() * 6.5F});
  ImGui::Dummy({});
  ImGui::SetCursorPosY(ImGui::GetStyle().ItemSpacing.y / 2);
  row("(as drawn)", nullptr);
  for (const studio::Variant& variant : ramp.variants) {
    const studio::Variant* before = saved != nullptr ? named(saved->variants, variant.name) : nullptr;
    row(variant.name + (before == nullptr || *before != variant ? " *" : ""), &variant);
  }
  ImGui::EndChild();
  const ImVec2 size(share_of_line(3), 0);
  if (ImGui::Button("New variant", size)) dialogs.name_variant(context.studio.editor);
  tooltip("A copy of these colours under a new name (Ctrl+N)");
  ImGui::SameLine();
  if (ImGui::Button("Import", size)) dialogs.import_palette(context.studio);
  tooltip("Take the colours of a palette file, which can also be dropped on the window (Ctrl+I)");
  ImGui::SameLine();
  if (ImGui::Button("Export", size)) dialogs.export_palette(context.studio);
  tooltip("Write these colours as a palette file or a picture (Ctrl+E)");
}

void click_entry(FrameContext& context, int entry) {
  context.edit([entry, held = context.input.held()](studio::PaletteEditor& e) {
    if (held == Input::plain) return e.select(entry);
    held == Input::shift ? e.select_through(entry) : e.toggle(entry);
  });
}

void drag_entry(FrameContext& context, int entry, int position, Color color) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload("entry", &entry, sizeof entry);
    ImGui::Dummy({em(1.5F), em(1.5F)});
    swatches(last_item(), {&color, 1});
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("entry")) {
    context.edit([position, moved = *static_cast<const int*>(payload->Data)](studio::PaletteEditor& e) {
      e.move(moved, position);
    });
  }
  ImGui::EndDragDropTarget();
}

void entry_grid(FrameContext& context, const studio::Ramp& ramp) {
  const studio::PaletteEditor& editor = context.studio.editor;
  const auto count = static_cast<int>(ramp.listed.size());
  const bool captioned = count <= 6;
  const int columns = std::clamp(count, 5, count <= 32 ? 8 : 12);
  const int rows = (count + columns - 1) / columns;
  const float height = captioned ? em(3.6F) : em(count <= 32 ? 2 : 1.5F);
  ImGui::BeginChild("entries", {0, height * std::min(static_cast<float>(rows), 5.5F)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const float width = std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns));
  for (int position = 0; position < count; ++position) {
    const int entry = ramp.listed[position];
    const Color color = editor.colors(ramp)[entry];
    if (position % columns != 0) ImGui::SameLine();
    ImGui::PushID(entry);
    if (ImGui::InvisibleButton("entry", {width, height})) click_entry(context, entry);
    const Area cell = last_item();
    if (ImGui::IsItemHovered())
      context.status = editor.describe(ramp, entry) + "    Ctrl or Shift selects several; drag to reorder";
    drag_entry(context, entry, position, color);
    ImGui::PopID();
    const Area well{cell.min, cell.max - ImVec2(0, captioned ? em(1.2F) : 0)};
    const bool selected = editor.selection().contains(entry);
    if (selected)
      ImGui::GetWindowDrawList()->AddRect(well.min + ImVec2(1, 1), well.max - ImVec2(1, 1),
                                          entry == editor.lead() ? theme::text : theme::accent, 2, 0, 2);
    swatches({well.min + ImVec2(3, 3), well.max - ImVec2(3, 3)}, {&color, 1});
    const std::string& name = ramp.entry_names[entry];
    if (captioned)
      label_in({{cell.min.x + 1, well.max.y}, cell.max - ImVec2(1, 0)}, name.empty() ? std::to_string(entry) : name,
               selected ? theme::text : theme::faint, 0.5F);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void entry_buttons(FrameContext& context, const studio::Ramp& ramp) {
  const studio::PaletteEditor& editor = context.studio.editor;
  const ImVec2 size(share_of_line(5), 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  if (ImGui::Button("Copy", size)) context.edit(&studio::PaletteEditor::copy);
  tooltip("Copy the selected colours (Ctrl+C)");
  ImGui::SameLine();
  ImGui::BeginDisabled(!editor.can_paste());
  if (ImGui::Button("Paste", size)) context.edit(&studio::PaletteEditor::paste);
  ImGui::EndDisabled();
  tooltip("Paste into the selected entries (Ctrl+V)");
  ImGui::SameLine();
  if (lit_button("Clear", editor.colors(ramp)[editor.lead()].a == 0, size.x))
    context.edit(&studio::PaletteEditor::toggle_transparent);
  tooltip("Make the selected entries transparent, or visible again (Delete)");
  ImGui::SameLine();
  if (ImGui::Button("Revert", size)) context.edit(&studio::PaletteEditor::restore_drawn);
  tooltip("Give the selected entries the colours that they are drawn in");
  ImGui::SameLine();
  ImGui::Button("Find", size);
  context.flag_selection = ImGui::IsItemActive() || (context.input.is_down('H') && !ImGui::GetIO().WantTextInput);
  tooltip("Hold to see where the selected entries are used (H)");
  ImGui::PopStyleVar();
}

void color_picker(FrameContext& context, Color color) {
  std::array<float, 4> channels = channels_of(color);
  // ImGui's picker is as tall as it is wide, less its bars, so it is given what height can be spared.
  const float bars = 2 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x);
  const float spare = ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing() * 6.3F;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float line = ImGui::GetContentRegionAvail().x;
  ImGui::SetNextItemWidth(std::clamp(spare + bars, em(9), line - em(3.4F)));
  constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                        ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_AlphaBar |
                                        ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_PickerHueBar;
  if (ImGui::ColorPicker4("picker", channels.data(), flags)) {
    edit_by_dragging(context, [picked = color_of(channels)](studio::PaletteEditor& e) { e.set_color(picked); });
  }
  const Area picker = last_item();
  const Color drawn = context.studio.editor.ramp()->drawn[context.studio.editor.lead()];
  const float left = picker.max.x + em(0.5F);
  for (const auto& [name, shown, top] :
       {std::tuple{"now", color, corner.y}, std::tuple{"drawn", drawn, picker.center().y}}) {
    const Area half{{left, top}, {corner.x + line, top + picker.size().y / 2}};
    label_in({half.min, {half.max.x, top + em(1.3F)}}, name, theme::faint, 0.5F);
    swatches({half.min + ImVec2(0, em(1.3F)), half.max}, {&shown, 1});
  }
}

// Acts from where it is taken hold of, and springs back when it is let go.
bool spring_slider(const char* name, float& value, float least, float most, const char* format, float width) {
  ImGui::SetNextItemWidth(width);
  ImGui::PushID(name);
  float held = value;
  const bool moved = ImGui::SliderFloat("", &held, least, most, value == 0 ? name : format,
                                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopID();
  value = ImGui::IsItemActive() ? held : 0;
  return moved;
}

void whole_palette_menu(FrameContext& context) {
  const Pack& pack = context.studio.figure.pack();
  std::vector<std::string> names{""};
  for (PaletteId id{0}; id.index < pack.count(Kind::palette); ++id.index) {
    if (!pack.ramp_of(id) && !pack.name(id).empty()) names.emplace_back(pack.name(id));
  }
  const std::string& chosen = context.studio.whole_palette;
  if (names.size() == 1 || !begin_menu_box("whole", "Preview with: " + (chosen.empty() ? "nothing" : chosen))) return;
  for (const std::string& name : names) {
    if (list_row(name.empty() ? "nothing" : name, name == chosen))
      context.change([name](studio::Studio& studio) { studio.whole_palette = name; });
  }
  ImGui::EndCombo();
}

}  // namespace

void PalettePanel::entry_fields(FrameContext& context, const studio::Ramp& ramp) {
  const studio::PaletteEditor& editor = context.studio.editor;
  if (context.shortcut(GLFW_KEY_F2)) focus_next_field();
  if (text_field("Name this entry", name_, ramp.entry_names[editor.lead()], -em(7))) {
    context.edit([entry = editor.lead(), name = name_](studio::PaletteEditor& e) { e.rename(entry, name); });
  }
  tooltip("The name by which games set this entry (F2)");
  ImGui::SameLine();
  if (context.shortcut(GLFW_KEY_ENTER)) focus_next_field();
  if (text_field("rrggbb", hex_, model::hex_of(editor.colors(ramp)[editor.lead()]), -1)) {
    context.edit([hex = hex_](studio::PaletteEditor& e) { e.type_color(hex); });
  }
  tooltip("Type the colour as rrggbb or rrggbbaa (Enter)");
}

void PalettePanel::adjustments(FrameContext& context, Dialogs& dialogs) {
  heading("Adjust");
  const float half = share_of_line(2);
  if (lit_button("Whole ramp", !only_selection_, half)) only_selection_ = false;
  ImGui::SameLine();
  if (lit_button("Selected entries", only_selection_, half)) only_selection_ = true;
  const auto scope = only_selection_ ? studio::PaletteEditor::Scope::selection : studio::PaletteEditor::Scope::ramp;

  const float third = share_of_line(3);
  bool shifted = spring_slider("Hue", shift_.hue, -180, 180, "%+.0f°", third);
  ImGui::SameLine();
  shifted |= spring_slider("Saturation", shift_.saturation, -1, 1, "%+.2f", third);
  ImGui::SameLine();
  shifted |= spring_slider("Lightness", shift_.lightness, -1, 1, "%+.2f", third);
  const auto adjust = [scope](const model::ColorChange& change) {
    return [change, scope](studio::PaletteEditor& e) { e.adjust(change, scope); };
  };
  if (shifted) edit_by_dragging(context, adjust(model::shift_by(shift_)));

  constexpr ImGuiColorEditFlags only_a_well = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoLabel;
  ImGui::ColorEdit3("Colour to lay over", overlay_.data(), only_a_well);
  ImGui::SameLine();
  if (spring_slider("Lay this colour over", overlay_[3], 0, 1, "%.2f", -1))
    edit_by_dragging(context, adjust(model::overlay_of(color_of(overlay_))));

  static constexpr std::array stop_names{"Shadow", "Middle", "Highlight"};
  for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
    ImGui::ColorEdit3(stop_names[stop], stops_[stop].data(), only_a_well);
    ImGui::SameLine(0, 2);
  }
  const ImVec2 button(share_of_line(2), 0);
  if (ImGui::Button("Gradient", button)) context.edit(adjust(model::gradient_through(mapped(stops_, color_of))));
  tooltip("Make a ramp from these three colours, with the steps that it has now");
  ImGui::SameLine();
  if (ImGui::Button("Nearest...", button)) dialogs.snap_to_palette(context.studio, scope);
  tooltip("Move each colour to the nearest of a palette file");
}

void PalettePanel::draw(FrameContext& context, Dialogs& dialogs) {
  const studio::PaletteEditor& editor = context.studio.editor;
  const studio::Ramp* ramp = editor.ramp();
  if (ramp == nullptr || ramp->drawn.empty()) {
    label("Click a pixel to edit its colour.", theme::faint);
    return;
  }
  ramp_menu(context, *ramp);
  variant_list(context, *ramp, dialogs);
  heading("Entries");
  entry_grid(context, *ramp);
  entry_fields(context, *ramp);
  entry_buttons(context, *ramp);
  color_picker(context, editor.colors(*ramp)[editor.lead()]);
  adjustments(context, dialogs);
  whole_palette_menu(context);
}

}  // namespace spritepipe::view

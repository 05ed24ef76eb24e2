#include "view/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "view/ui/theme.hpp"

namespace spritepipe::view {

std::array<float, 4> channels_of(Color color) {
  const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(color));
  return {channels.x, channels.y, channels.z, channels.w};
}

Color color_of(const std::array<float, 4>& channels) {
  const auto byte = [&](int n) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(channels[n], 0.0F, 1.0F) * 255));
  };
  return {byte(0), byte(1), byte(2), byte(3)};
}

void label(std::string_view text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view text, ImU32 color) {
  ImGui::PushTextWrapPos();
  label(text, color);
  ImGui::PopTextWrapPos();
}

void label_in(const Area& area, std::string_view text, ImU32 color, float across) {
  const ImVec2 spare = area.size() - ImGui::CalcTextSize(text.data(), text.data() + text.size());
  const ImVec2 at = area.min + ImVec2(std::max(spare.x, 0.0F) * across, spare.y / 2);
  const ImVec4 clip(area.min.x, area.min.y, area.max.x, area.max.y);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, at, color, text.data(), text.data() + text.size(), 0, &clip);
}

bool list_row(std::string_view text, bool selected) {
  ImGui::PushID(text.data(), text.data() + text.size());
  const bool clicked = ImGui::Selectable("", selected);
  label_in({last_item().min + ImVec2(em(0.4F), 0), last_item().max}, text, theme::text);
  ImGui::PopID();
  return clicked;
}

void tooltip(std::string_view text) {
  if (!ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) return;
  ImGui::BeginTooltip();
  label(text, theme::text);
  ImGui::EndTooltip();
}

void scroll_to_new_choice(const std::string& name) {
  int& last = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("choice"));
  const auto now = static_cast<int>(ImGui::GetID(name.c_str()));
  if (last != now && !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) ImGui::SetScrollHereY();
  last = now;
}

bool begin_menu_box(const char* id, std::string_view chosen) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(size.x);
  const bool open = ImGui::BeginCombo((std::string("##") + id).c_str(), "", ImGuiComboFlags_HeightLarge);
  const ImVec4 clip(corner.x, corner.y, corner.x + size.x - size.y, corner.y + size.y);
  pen.AddText(nullptr, 0, corner + ImGui::GetStyle().FramePadding, theme::text, chosen.data(),
              chosen.data() + chosen.size(), 0, &clip);
  return open;
}

bool section(std::string_view name, std::string_view detail, bool starts_open) {
  ImGui::PushStyleColor(ImGuiCol_Header, theme::panel);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.25F), 2});
  const bool open = ImGui::CollapsingHeader("##section", starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  const Area row{last_item().min + ImVec2(em(1.7F), 0), last_item().max - ImVec2(em(0.2F), 0)};
  label_in(row, name, theme::text);
  const float taken = ImGui::CalcTextSize(name.data(), name.data() + name.size()).x + em(0.8F);
  label_in({row.min + ImVec2(taken, 0), row.max}, detail, theme::faint, 1);
  return open;
}

void heading(std::string_view text) {
  ImGui::Dummy({0, em(0.15F)});
  label(text, theme::faint);
  const Area item = last_item();
  const float right = right_edge();
  const float y = std::floor(item.center().y);
  ImGui::GetWindowDrawList()->AddLine({std::min(item.max.x + em(0.5F), right), y}, {right, y}, theme::control);
}

void flow(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

float share_of_line(int count) {
  const auto items = static_cast<float>(count);
  return std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (items - 1)) / items);
}

bool lit_button(const char* text, bool on, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, on ? theme::chosen : theme::control);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? theme::chosen : theme::hovered);
  const bool clicked = ImGui::Button(text, {width, 0});
  ImGui::PopStyleColor(2);
  return clicked;
}

void search_box(const char* hint, std::string& query) {
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint((std::string("##") + hint).c_str(), hint, &query);
}

void focus_next_field() {
  ImGui::SetWindowFocus();  // ImGui 1.90.1 moves the focus only within the window that has it.
  ImGui::SetKeyboardFocusHere();
}

bool text_field(const char* hint, std::string& typed, const std::string& present, float width) {
  ImGui::SetNextItemWidth(width);
  std::string text = present;
  if (ImGui::InputTextWithHint((std::string("##") + hint).c_str(), hint, &text, ImGuiInputTextFlags_AutoSelectAll) ||
      ImGui::IsItemActivated())
    typed = text;
  return ImGui::IsItemDeactivatedAfterEdit() && typed != present;
}

bool icon_button(Icon icon) {
  ImGui::PushID(static_cast<int>(icon == Icon::pause ? Icon::play : icon));
  const bool clicked = ImGui::Button("", {em(2.1F), ImGui::GetFrameHeight()});
  ImGui::PopID();
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const ImVec2 middle = last_item().center();
  const float r = em(0.36F);
  const float way = icon == Icon::previous ? -r : r;
  const auto bar = [&](float x) {
    pen.AddRectFilled(middle + ImVec2(x - r / 4, -r), middle + ImVec2(x + r / 4, r), theme::text);
  };
  if (icon == Icon::pause) {
    bar(-r * 0.55F);
    bar(r * 0.55F);
    return clicked;
  }
  pen.AddTriangleFilled(middle + ImVec2(-way * 0.8F, -way), middle + ImVec2(way * 0.8F, 0),
                        middle + ImVec2(-way * 0.8F, way), theme::text);
  if (icon != Icon::play) bar(way);
  return clicked;
}

bool tile(ImVec2 size, bool selected) {
  const bool clicked = ImGui::InvisibleButton("tile", size);
  const Area area = last_item();
  const ImU32 idle = ImGui::IsItemHovered() ? theme::hovered : theme::control;
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, selected ? theme::chosen : idle, em(0.2F));
  if (selected) ImGui::GetWindowDrawList()->AddRect(area.min, area.max, theme::accent, em(0.2F));
  return clicked;
}

void checkerboard(const Area& area, ImVec2 origin, float cell, bool light) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.PushClipRect(area.min, area.max, true);
  const ImVec2 from = (pen.GetClipRectMin() - origin) * (1 / cell);
  const ImVec2 to = (pen.GetClipRectMax() - origin) * (1 / cell);
  pen.AddRectFilled(area.min, area.max, light ? IM_COL32(204, 204, 204, 255) : IM_COL32(74, 74, 78, 255));
  for (int row = static_cast<int>(std::floor(from.y)); static_cast<float>(row) < to.y; ++row) {
    const int first = static_cast<int>(std::floor(from.x));
    for (int column = first + ((first + row) & 1); static_cast<float>(column) < to.x; column += 2) {
      const ImVec2 corner = origin + vector_of(column, row) * cell;
      pen.AddRectFilled(corner, corner + ImVec2(cell, cell),
                        light ? IM_COL32(186, 186, 186, 255) : IM_COL32(66, 66, 70, 255));
    }
  }
  pen.PopClipRect();
}

void swatches(const Area& area, std::span<const Color> colors) {
  const auto edge = [&](std::size_t n) {
    return std::floor(area.min.x + area.size().x * static_cast<float>(n) / static_cast<float>(colors.size()));
  };
  for (std::size_t n = 0; n < colors.size(); ++n) {
    const Area cell{{edge(n), area.min.y}, {edge(n + 1), area.max.y}};
    if (colors[n].a != 255) checkerboard(cell, cell.min, em(0.3F), true);
    ImGui::GetWindowDrawList()->AddRectFilled(cell.min, cell.max, packed(colors[n]));
  }
}

}  // namespace spritepipe::view

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "view/ui/sandbox/panels.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

// Space for a jump, and the keys under the right hand for the other buttons in their order. 0 when they run out.
int key_of(const studio::Controls& controls, const std::string& input) {
  constexpr std::string_view letters = "JKLUIOHNMYGTVC";
  if (input == "jump") return GLFW_KEY_SPACE;
  std::size_t next = 0;
  for (const std::string& button : controls.buttons) {
    if (button == input) return next < letters.size() ? letters[next] : 0;
    if (button != "jump") ++next;
  }
  return 0;
}

void read_pad(FrameContext& context) {
  const bool listens = context.input.held() != Input::command && !ImGui::GetIO().WantTextInput &&
                       !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const auto is_down = [&](int key) { return listens && context.input.is_down(key); };
  const auto amount = [&](int arrow, int letter) { return is_down(arrow) || is_down(letter) ? 1.0F : 0.0F; };
  const studio::Controls& controls = context.studio.sandbox->controls();
  studio::Pad pad{.move = action::stick(amount(GLFW_KEY_RIGHT, 'D') - amount(GLFW_KEY_LEFT, 'A'),
                                        amount(GLFW_KEY_DOWN, 'S') - amount(GLFW_KEY_UP, 'W')),
                  .locks = is_down(GLFW_KEY_TAB)};
  for (const std::string& button : controls.buttons) {
    if (is_down(key_of(controls, button))) pad.held.push_back(button);
  }
  if (pad != context.studio.sandbox->pad()) context.play([pad](studio::Sandbox& sandbox) { sandbox.hold(pad); });
}

// A drop-down list of names. Gives the one that was picked in this frame.
std::optional<std::string> pick_name(const std::string& shown, const std::vector<std::string>& names) {
  std::optional<std::string> picked;
  if (!begin_menu_box("##name", shown)) return picked;
  for (const std::string& name : names) {
    ImGui::PushID(name.c_str());
    if (list_row(name, name == shown)) picked = name;
    ImGui::PopID();
  }
  if (picked) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return picked;
}

void lineup_fields(FrameContext& context) {
  const studio::Sandbox& sandbox = *context.studio.sandbox;
  const std::vector<std::string> names = sandbox.template_names();
  studio::Lineup lineup = sandbox.bout().lineup();
  heading("You play");
  lineup.player = pick_name(lineup.player, names).value_or(lineup.player);
  const float half = share_of_line(2);
  if (lit_button("From the side", lineup.view == action::View::side, half)) lineup.view = action::View::side;
  ImGui::SameLine();
  if (lit_button("From above", lineup.view == action::View::top_down, half)) lineup.view = action::View::top_down;

  heading("Against");
  for (std::size_t number = 0; number < lineup.foes.size(); ++number) {
    ImGui::PushID(static_cast<int>(number));
    const bool removes = ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
    ImGui::SameLine();
    lineup.foes[number] = pick_name(lineup.foes[number], names).value_or(lineup.foes[number]);
    ImGui::PopID();
    if (removes) lineup.foes.erase(lineup.foes.begin() + static_cast<std::ptrdiff_t>(number));
  }
  if (lit_button("Add a foe", false, half) && lineup.foes.size() < studio::Bout::most_foes) {
    lineup.foes.push_back(lineup.foes.empty() ? lineup.player : lineup.foes.back());
  }
  ImGui::SameLine();
  if (lit_button("They fight back", lineup.foes_think, half)) lineup.foes_think = !lineup.foes_think;
  tooltip("Foes whose templates have an \"ai\" play by it");
  if (lineup != sandbox.bout().lineup()) context.play([lineup](studio::Sandbox& changed) { changed.line_up(lineup); });
}

void binding_row(FrameContext& context, const studio::BindingRow& row) {
  const std::string unbound = row.enters.empty() ? "(unbound)" : "(" + row.enters + ")";
  const std::string nothing = "(nothing)";
  const studio::Controls& controls = context.studio.sandbox->controls();
  const ImU32 color = row.fault.empty() ? theme::text : theme::trouble;
  ImGui::TableNextRow();
  if (!row.fault.empty()) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, theme::failure);
  const int key = key_of(controls, row.input);
  const std::string key_name = key == GLFW_KEY_SPACE ? "Space" : std::string(key == 0 ? 0 : 1, static_cast<char>(key));
  for (const auto& [text, ink] : {std::pair{row.state, color}, {key_name, theme::accent}, {row.input, color}}) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    label(text, ink);
  }
  ImGui::TableNextColumn();
  const std::string shown = !row.action ? unbound : row.action->empty() ? nothing : *row.action;
  if (context.studio.sandbox->editor() == nullptr) return label(shown, color);
  std::vector<std::string> choices = controls.actions;
  choices.insert(choices.end(), {nothing, unbound});
  const std::optional<std::string> picked = pick_name(shown, choices);
  if (!picked || picked == shown) return;
  const std::optional<std::string> action = picked == unbound ? std::nullopt : picked == nothing ? "" : picked;
  context.play([row, action](studio::Sandbox& sandbox) { sandbox.bind(row, action); });
}

}  // namespace

void draw_controls_panel(FrameContext& context) {
  read_pad(context);
  lineup_fields(context);
  heading("Bindings");
  const std::vector<studio::BindingRow>& rows = context.studio.sandbox->controls().bindings;
  if (!ImGui::BeginTable("bindings", 4, ImGuiTableFlags_SizingFixedFit)) return;
  for (const char* name : {"State", "Key", "Input"}) ImGui::TableSetupColumn(name);
  ImGui::TableSetupColumn("Action", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableHeadersRow();
  for (const studio::BindingRow& row : rows) {
    ImGui::PushID(static_cast<int>(&row - rows.data()));
    binding_row(context, row);
    ImGui::PopID();
  }
  ImGui::EndTable();
  for (const studio::BindingRow& row : rows) {
    if (!row.fault.empty()) paragraph(fmt::format("{}, {}: {}", row.state, row.input, row.fault), theme::trouble);
  }
}

}  // namespace spritepipe::view

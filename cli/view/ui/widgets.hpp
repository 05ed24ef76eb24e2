#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "spritepipe/types.hpp"

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float factor) { return {a.x * factor, a.y * factor}; }

namespace spritepipe::view {

/// A rectangle on the screen.
struct Area {
  ImVec2 min;
  ImVec2 max;

  [[nodiscard]] ImVec2 size() const { return max - min; }
  [[nodiscard]] ImVec2 center() const { return (min + max) * 0.5F; }
};

[[nodiscard]] inline Area last_item() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }
[[nodiscard]] inline ImVec2 vector_of(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
/// A pointer up to ImGui 1.91.3, and a number since.
[[nodiscard]] inline ImTextureID texture_id(std::uint32_t texture) {
  return std::bit_cast<ImTextureID>(std::uintptr_t{texture});
}
/// Where the window's content ends, on the screen.
[[nodiscard]] inline float right_edge() { return ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x; }
[[nodiscard]] inline ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
[[nodiscard]] std::array<float, 4> channels_of(Color color);
[[nodiscard]] Color color_of(const std::array<float, 4>& channels);

/// Names from users' files go through these, which read no `%` or `##` in them.
void label(std::string_view text, ImU32 color);
void paragraph(std::string_view text, ImU32 color);
/// Cut short at the area's sides. `across` is 0 to align left and 0.5 to centre.
void label_in(const Area& area, std::string_view text, ImU32 color, float across = 0);
bool list_row(std::string_view text, bool selected);
/// For the item before it.
void tooltip(std::string_view text);

/// Brings the row before it into view when `name` is not what it was, unless the mouse chose it.
void scroll_to_new_choice(const std::string& name);
/// A drop-down list that fills the line. After true, list its rows and call ImGui::EndCombo.
bool begin_menu_box(const char* id, std::string_view chosen);
/// A heading that folds; true while it is open.
bool section(std::string_view name, std::string_view detail, bool starts_open);

void heading(std::string_view text);
/// Stays on the line while an item of this width still fits.
void flow(float width);
/// The width of each of `count` items that fill a line.
[[nodiscard]] float share_of_line(int count);
/// A button that stays lit while `on`.
bool lit_button(const char* text, bool on, float width = 0);
void search_box(const char* hint, std::string& query);
/// Shows `present` until it is typed in. True when the typing ends with another text, which is then in `typed`.
bool text_field(const char* hint, std::string& typed, const std::string& present, float width);

enum class Icon { previous, play, pause, next };
bool icon_button(Icon icon);

/// A clickable tile, whose content the caller draws in `last_item`.
bool tile(ImVec2 size, bool selected);
void checkerboard(const Area& area, ImVec2 origin, float cell, bool light);
/// Colours side by side, over a checkerboard where they are not opaque.
void swatches(const Area& area, std::span<const Color> colors);

/// Sends what is typed from now on to the next text field.
void focus_next_field();

}  // namespace spritepipe::view

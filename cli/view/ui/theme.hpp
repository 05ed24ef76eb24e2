#pragma once

#include <imgui.h>

#include "base/files.hpp"

namespace spritepipe::view {

// Neutral greys, so that nothing around the art shifts how its colours look.
namespace theme {
inline constexpr ImU32 backdrop = IM_COL32(22, 22, 24, 255);
inline constexpr ImU32 panel = IM_COL32(36, 36, 39, 255);
inline constexpr ImU32 control = IM_COL32(54, 54, 59, 255);
inline constexpr ImU32 hovered = IM_COL32(72, 72, 79, 255);
inline constexpr ImU32 text = IM_COL32(226, 226, 230, 255);
inline constexpr ImU32 faint = IM_COL32(146, 146, 154, 255);
inline constexpr ImU32 accent = IM_COL32(98, 166, 255, 255);
inline constexpr ImU32 chosen = IM_COL32(47, 80, 126, 255);
inline constexpr ImU32 event = IM_COL32(255, 196, 84, 255);
inline constexpr ImU32 trouble = IM_COL32(255, 128, 116, 255);
inline constexpr ImU32 failure = IM_COL32(70, 32, 32, 255);
}  // namespace theme

/// Sets the style and loads the system's interface font, or else ImGui's own. `scale` enlarges the layout, and
/// `density` is the framebuffer's pixels to a unit of it.
void apply_theme(const Files& files, float scale, float density);

/// A length in lines of text, which follows the display's scale.
[[nodiscard]] inline float em(float lines) {
  return static_cast<float>(static_cast<int>(lines * ImGui::GetFontSize()));
}

}  // namespace spritepipe::view

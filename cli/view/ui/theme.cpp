#include "view/ui/theme.hpp"

#include <initializer_list>

namespace spritepipe::view {
namespace {

#if IMGUI_VERSION_NUM < 19090
constexpr ImGuiCol selected_tab = ImGuiCol_TabActive;
#else
constexpr ImGuiCol selected_tab = ImGuiCol_TabSelected;
#endif

void load_font(const Files& files, float scale, [[maybe_unused]] float density) {
  // Latin with its extensions, Greek, Cyrillic, punctuation and arrows.
  static constexpr ImWchar ranges[] = {0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2026, 0x2190, 0x2199, 0};
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 19200  // Later versions draw each glyph for the screen's density by themselves.
  io.FontGlobalScale = 1 / density;
  scale *= density;
#endif
  for (const char* path : {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans.ttf",
                           "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf", "C:/Windows/Fonts/segoeui.ttf",
                           "/System/Library/Fonts/Supplemental/Arial.ttf"}) {
    if (!files.is_file(path)) continue;
    io.Fonts->AddFontFromFileTTF(path, 15 * scale, nullptr, ranges);
    return;
  }
  ImFontConfig config;
  config.SizePixels = 13 * scale;
  io.Fonts->AddFontDefault(&config);
}

void paint(std::initializer_list<ImGuiCol> uses, ImU32 color) {
  for (const ImGuiCol use : uses) ImGui::GetStyle().Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
}

}  // namespace

void apply_theme(const Files& files, float scale, float density) {
  load_font(files, scale, density);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {10, 8};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 6};
  style.ScrollbarSize = 11;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
  style.ScaleAllSizes(scale);

  paint({ImGuiCol_Text}, theme::text);
  paint({ImGuiCol_TextDisabled}, theme::faint);
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab}, theme::panel);
  paint({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, theme::backdrop);
  paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border}, theme::control);
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab},
        theme::hovered);
  paint({ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, selected_tab, ImGuiCol_TextSelectedBg},
        theme::chosen);
  paint({ImGuiCol_CheckMark, ImGuiCol_DragDropTarget}, theme::accent);
  // Faint, because a slider's label lies over it.
  paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, (theme::accent & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 110));
  paint({ImGuiCol_ScrollbarBg}, 0);
  paint({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 150));
}

}  // namespace spritepipe::view

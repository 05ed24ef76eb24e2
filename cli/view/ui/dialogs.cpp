#include "view/ui/dialogs.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <array>

#include "view/ui/file_chooser.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 21> key_list{{
    {"Space, Left, Right", "Play or pause; step"},
    {"Up, Down", "Another clip"},
    {"L, O", "Loop; onion skin"},
    {"F, R", "Turn; a random outfit"},
    {"Wheel, +, -, Z", "Zoom; fit"},
    {"Right or middle drag", "Move the picture"},
    {"1, 2, 3, 4", "Pivot, boxes, points, events"},
    {"G, B", "Pixel grid; light background"},
    {"Click, Ctrl+click", "Select a pixel's entry; add one"},
    {"[, ], Ctrl+A", "The previous or next entry; all"},
    {"Enter, F2", "Type its colour; name it"},
    {"Delete", "Transparent, or visible again"},
    {"Hold H", "Find the selected entries in the picture"},
    {"Ctrl+C, V, Z, Y", "Copy, paste, undo, redo"},
    {"Ctrl+N, I, E", "New variant, import, export"},
    {"Ctrl+F", "Search the wardrobe"},
    {"Ctrl+O, S, Q", "Open, save, quit"},
    {"F5", "Enter or leave the sandbox, which has these:"},
    {"Arrows or WASD, Tab", "Move; hold to lock onto a foe"},
    {"P, comma, full stop", "Pause; a tick back or on"},
    {"Hold R, Enter, B", "Rewind; start again; boxes"},
}};

bool answer(const FrameContext& context, const char* text, int key) {
  const bool chosen = lit_button(text, key == GLFW_KEY_ENTER, em(7)) || context.input.pressed(key);
  ImGui::SameLine();
  return chosen;
}

bool dismissed(const FrameContext& context) {
  return answer(context, "Close", GLFW_KEY_ENTER) || context.input.pressed(GLFW_KEY_ESCAPE);
}

}  // namespace

void Dialogs::show(const std::string& title, Body body) {
  title_ = title;
  next_ = std::move(body);
}

void Dialogs::draw(FrameContext& context) {
  const std::string name = title_ + "###dialog";
  if (next_) {
    body_ = std::exchange(next_, {});
    ImGui::OpenPopup(name.c_str());
  }
  ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(name.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
    return;
  if (body_(context)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::tell(const std::string& title, const std::string& text) {
  show(title, [text](FrameContext& context) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, em(36));
    ImGui::BeginChild("text", {size.x + em(1), std::min(size.y + em(0.5F), em(24))});
    paragraph(text, theme::text);
    ImGui::EndChild();
    return dismissed(context);
  });
}

void Dialogs::list_keys() {
  show("Keys", [](FrameContext& context) {
    for (const auto& [keys, effect] : key_list) {
      label(keys, theme::accent);
      ImGui::SameLine(em(11));
      label(effect, theme::text);
    }
    return dismissed(context);
  });
}

void Dialogs::confirm_leaving(FrameContext& context, const FrameContext::Change& then) {
  if (!context.studio.unsaved()) return context.change(then);
  show("Unsaved changes", [then](FrameContext& asked) {
    label(fmt::format("Save the changes to {}?", asked.studio.name()), theme::text);
    const bool save = answer(asked, "Save", GLFW_KEY_ENTER);
    const bool discard = answer(asked, "Discard (D)", 'D');
    if (save || discard) {
      asked.change([save, then](studio::Studio& studio) {
        if (save) studio.save();
        then(studio);
      });
    }
    return answer(asked, "Cancel", GLFW_KEY_ESCAPE) || save || discard;
  });
}

void Dialogs::open_art(const studio::Studio& studio) {
  show("Open a pack, a project, a source or a folder",
       [this, chooser = FileChooser(studio.files(), FileChooser::Purpose::file_or_folder, studio.folder())](
           FrameContext& context) mutable {
         return chooser.draw(context.input, [&](const Path& path) {
           confirm_leaving(context, [path](studio::Studio& opening) { opening.open({path}); });
         });
       });
}

void Dialogs::import_palette(const studio::Studio& studio) {
  show("Import a palette", [chooser = FileChooser(studio.files(), FileChooser::Purpose::file, studio.folder())](
                               FrameContext& context) mutable {
    return chooser.draw(context.input, [&](const Path& path) {
      context.change([path](studio::Studio& importing) { importing.import_palette(path); });
    });
  });
}

void Dialogs::export_palette(const studio::Studio& studio) {
  std::string name = studio.editor.exported().name + ".gpl";
  std::replace(name.begin(), name.end(), '/', '_');
  show("Export as .gpl, .hex, .png, .pal, .txt, .act or .ase",
       [chooser = FileChooser(studio.files(), FileChooser::Purpose::new_file, studio.folder(), name)](
           FrameContext& context) mutable {
         return chooser.draw(context.input, [&](const Path& path) {
           context.change([path](studio::Studio& exporting) { exporting.export_palette(path); });
         });
       });
}

void Dialogs::name_variant(const studio::PaletteEditor& editor) {
  show("New variant", [name = editor.free_variant_name()](FrameContext& context) mutable {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(14) + ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll);
    const bool create = answer(context, "Create", GLFW_KEY_ENTER);
    if (create) context.change([name](studio::Studio& studio) { studio.editor.add_variant(name); });
    return answer(context, "Cancel", GLFW_KEY_ESCAPE) || create;
  });
}

}  // namespace spritepipe::view

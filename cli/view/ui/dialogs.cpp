#include "view/ui/dialogs.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <array>

#include "view/ui/file_chooser.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 17> key_list{{
    {"Space, Left, Right", "Play or pause; step"},
    {"Up, Down", "Another clip"},
    {"L, O", "Loop; onion skin"},
    {"F, R", "Turn; a random look"},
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
}};

bool answer(const Desk& desk, const char* text, int key) {
  const bool chosen = lit_button(text, key == GLFW_KEY_ENTER, em(7)) || desk.input.pressed(key);
  ImGui::SameLine();
  return chosen;
}

bool dismissed(const Desk& desk) {
  return answer(desk, "Close", GLFW_KEY_ENTER) || desk.input.pressed(GLFW_KEY_ESCAPE);
}

}  // namespace

void Dialogs::show(const std::string& title, Body body) {
  title_ = title;
  next_ = std::move(body);
}

void Dialogs::draw(Desk& desk) {
  const std::string name = title_ + "###dialog";
  if (next_) {
    body_ = std::exchange(next_, {});
    ImGui::OpenPopup(name.c_str());
  }
  ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(name.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
    return;
  if (body_(desk)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::tell(const std::string& title, const std::string& text) {
  show(title, [text](Desk& desk) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, em(36));
    ImGui::BeginChild("text", {size.x + em(1), std::min(size.y + em(0.5F), em(24))});
    paragraph(text, ink::text);
    ImGui::EndChild();
    return dismissed(desk);
  });
}

void Dialogs::list_keys() {
  show("Keys", [](Desk& desk) {
    for (const auto& [keys, effect] : key_list) {
      label(keys, ink::accent);
      ImGui::SameLine(em(11));
      label(effect, ink::text);
    }
    return dismissed(desk);
  });
}

void Dialogs::leave_document(Desk& desk, const Desk::Change& then) {
  if (!desk.studio.editor.unsaved()) return desk.change(then);
  show("Unsaved colours", [then](Desk& asked) {
    label(fmt::format("Save the changes to the palettes of {}?", asked.studio.name()), ink::text);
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
           Desk& desk) mutable {
         return chooser.draw(desk.input, [&](const Path& path) {
           leave_document(desk, [path](studio::Studio& opening) { opening.open({path}); });
         });
       });
}

void Dialogs::import_palette(const studio::Studio& studio) {
  show("Import a palette",
       [chooser = FileChooser(studio.files(), FileChooser::Purpose::file, studio.folder())](Desk& desk) mutable {
         return chooser.draw(desk.input, [&](const Path& path) {
           desk.change([path](studio::Studio& importing) { importing.import_palette(path); });
         });
       });
}

void Dialogs::export_palette(const studio::Studio& studio) {
  std::string name = studio.editor.exported().name + ".gpl";
  std::replace(name.begin(), name.end(), '/', '_');
  show("Export as .gpl, .hex, .png, .pal, .txt, .act or .ase",
       [chooser =
            FileChooser(studio.files(), FileChooser::Purpose::new_file, studio.folder(), name)](Desk& desk) mutable {
         return chooser.draw(desk.input, [&](const Path& path) {
           desk.change([path](studio::Studio& exporting) { exporting.export_palette(path); });
         });
       });
}

void Dialogs::name_variant(const studio::PaletteEditor& editor) {
  show("New variant", [name = editor.free_variant_name()](Desk& desk) mutable {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(14) + ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll);
    const bool create = answer(desk, "Create", GLFW_KEY_ENTER);
    if (create) desk.change([name](studio::Studio& studio) { studio.editor.add_variant(name); });
    return answer(desk, "Cancel", GLFW_KEY_ESCAPE) || create;
  });
}

}  // namespace spritepipe::view

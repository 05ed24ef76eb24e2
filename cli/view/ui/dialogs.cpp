#include "view/ui/dialogs.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "packs/wardrobe.hpp"
#include "view/ui/theme.hpp"

namespace spritepipe::view {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 25> key_list{{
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
    {"Ctrl+Shift+C, L, V", "Copy the outfit as text or as a command; paste one"},
    {"Ctrl+Shift+S, R", "Save the outfit in the project; its credits"},
    {"Ctrl+Shift+G, E", "Export a GIF; a sheet"},
    {"E, then D, V, F2", "Edit the frame: its duration, events, a box's name"},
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
    if (answer(context, "Copy (C)", 'C')) ImGui::SetClipboardText(text.c_str());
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

void Dialogs::choose_file(const std::string& title, FileChooser chooser,
                          std::function<void(studio::Studio&, const Path&)> use) {
  show(title, [chooser = std::move(chooser), use = std::move(use)](FrameContext& context) mutable {
    return chooser.draw(context.input, [&](const Path& path) {
      context.change([use, path](studio::Studio& studio) { use(studio, path); });
    });
  });
}

void Dialogs::import_palette(const studio::Studio& studio) {
  choose_file("Import a palette", {studio.files(), FileChooser::Purpose::file, studio.folder()},
              &studio::Studio::import_palette);
}

void Dialogs::snap_to_palette(const studio::Studio& studio, studio::PaletteEditor::Scope scope) {
  choose_file("Take the nearest colours of a palette", {studio.files(), FileChooser::Purpose::file, studio.folder()},
              [scope](studio::Studio& edited, const Path& path) { edited.snap_to_palette(path, scope); });
}

void Dialogs::export_palette(const studio::Studio& studio) {
  const std::string name = studio::file_name_for(studio.editor.exported().name) + ".gpl";
  choose_file("Export as .gpl, .hex, .png, .pal, .txt, .act or .ase",
              {studio.files(), FileChooser::Purpose::new_file, studio.folder(), name}, &studio::Studio::export_palette);
}

// It starts outside the art's folder, where the file would be taken for a source.
void Dialogs::export_shown(const FrameContext& context, const std::string& extension) {
  const studio::Studio& studio = context.studio;
  const std::string what = extension == ".gif" ? studio.figure.clip() : "sheet";
  const std::string name = studio::file_name_for(text_of(path_of(studio.name()).stem()) + "_" + what) + extension;
  choose_file(extension == ".gif" ? "Export this clip at the stage's zoom"
                                  : "Export a sheet with a row for each clip and facing",
              {studio.files(), FileChooser::Purpose::new_file, studio.folder() / "..", name},
              [scale = std::max(static_cast<int>(context.display.zoom), 1)](studio::Studio& shown, const Path& path) {
                shown.export_shown(path, scale);
              });
}

void Dialogs::ask_name(const std::string& title, const char* verb, std::string name,
                       std::function<void(studio::Studio&, const std::string&)> use) {
  show(title, [verb, name = std::move(name), use = std::move(use)](FrameContext& context) mutable {
    if (ImGui::IsWindowAppearing()) focus_next_field();
    ImGui::SetNextItemWidth(em(14) + ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll);
    const bool is_given = answer(context, verb, GLFW_KEY_ENTER);
    if (is_given) context.change([use, name](studio::Studio& studio) { use(studio, name); });
    return answer(context, "Cancel", GLFW_KEY_ESCAPE) || is_given;
  });
}

void Dialogs::name_variant(const studio::PaletteEditor& editor) {
  ask_name("New variant", "Create", editor.free_variant_name(),
           [](studio::Studio& studio, const std::string& name) { studio.editor.add_variant(name); });
}

void Dialogs::name_outfit(FrameContext& context) {
  need_project(context, [this](studio::Studio& studio) {
    const std::string name = fmt::format("outfit_{}", packs::outfits_in(studio.figure.pack()).size() + 1);
    ask_name("Save the outfit in the project", "Save", name, &studio::Studio::save_outfit);
  });
}

void Dialogs::need_project(FrameContext& context, const FrameContext::Change& then) {
  if (context.studio.has_project()) return context.change(then);
  context.change([this, then](studio::Studio& studio) {
    show("Start a project file", [then, file = text_of(studio.place_for_a_project())](FrameContext& asked) {
      label(fmt::format("Edits are kept in a project file, never in the art.\nWrite {}?", file), theme::text);
      const bool start = answer(asked, "Write it", GLFW_KEY_ENTER);
      if (start) {
        asked.change([then](studio::Studio& started) {
          started.start_project();
          then(started);
        });
      }
      return answer(asked, "Cancel", GLFW_KEY_ESCAPE) || start;
    });
  });
}

}  // namespace spritepipe::view

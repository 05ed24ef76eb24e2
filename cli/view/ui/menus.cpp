#include "view/ui/menus.hpp"

#include <GLFW/glfw3.h>

namespace spritepipe::view {
namespace {

// Its keys work whether or not it is open.
class Menu {
 public:
  Menu(const Desk& desk, const char* name) : desk_(desk), open_(ImGui::BeginMenu(name)) {}
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  ~Menu() {
    if (open_) ImGui::EndMenu();
  }

  [[nodiscard]] bool command(const char* name, char letter, bool enabled = true) const {
    const std::string keys = (ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+") + std::string(1, letter);
    return item(name, keys.c_str(), enabled) || (enabled && desk_.shortcut(letter, Input::command));
  }
  [[nodiscard]] bool key(const char* name, const char* key_name, int code, bool enabled = true) const {
    return item(name, key_name, enabled) || (enabled && desk_.shortcut(code));
  }
  void separator() const {
    if (open_) ImGui::Separator();
  }

 private:
  bool item(const char* name, const char* keys, bool enabled) const {
    return open_ && ImGui::MenuItem(name, keys, false, enabled);
  }

  const Desk& desk_;
  bool open_;
};

bool file_menu(Desk& desk, Dialogs& dialogs) {
  const Menu menu(desk, "File");
  const bool editing = desk.studio.editor.ramp() != nullptr;
  if (menu.command("Open...", 'O')) dialogs.open_art(desk.studio);
  if (menu.command("Save palettes", 'S', desk.studio.editor.unsaved())) desk.change(&studio::Studio::save);
  menu.separator();
  if (menu.command("Import palette...", 'I', editing)) dialogs.import_palette(desk.studio);
  if (menu.command("Export palette...", 'E', editing)) dialogs.export_palette(desk.studio);
  menu.separator();
  return menu.command("Quit", 'Q');
}

void edit_menu(Desk& desk, Dialogs& dialogs) {
  const Menu menu(desk, "Edit");
  const studio::PaletteEditor& editor = desk.studio.editor;
  const bool editing = editor.ramp() != nullptr;
  if (menu.command("Undo", 'Z', editor.can_undo())) desk.edit(&studio::PaletteEditor::undo);
  if (menu.command("Redo", 'Y', editor.can_redo()) || desk.shortcut('Z', Input::command | Input::shift))
    desk.edit(&studio::PaletteEditor::redo);
  menu.separator();
  if (menu.command("Copy colours", 'C', editing)) desk.edit(&studio::PaletteEditor::copy);
  if (menu.command("Paste colours", 'V', editor.can_paste())) desk.edit(&studio::PaletteEditor::paste);
  if (menu.key("Transparent", "Delete", GLFW_KEY_DELETE, editing))
    desk.edit(&studio::PaletteEditor::toggle_transparent);
  menu.separator();
  if (menu.command("Select all entries", 'A', editing)) desk.edit(&studio::PaletteEditor::select_all);
  if (menu.key("Previous entry", "[", '[', editing)) desk.edit([](studio::PaletteEditor& e) { e.select_next(-1); });
  if (menu.key("Next entry", "]", ']', editing)) desk.edit([](studio::PaletteEditor& e) { e.select_next(1); });
  menu.separator();
  if (menu.command("New variant...", 'N', editing)) dialogs.name_variant(editor);
}

}  // namespace

bool run_menus(Desk& desk, Dialogs& dialogs) {
  if (!ImGui::BeginMainMenuBar()) return false;
  const bool quit = file_menu(desk, dialogs);
  edit_menu(desk, dialogs);
  if (Menu(desk, "Help").key("Keys", "F1", GLFW_KEY_F1)) dialogs.list_keys();
  ImGui::EndMainMenuBar();
  return quit;
}

}  // namespace spritepipe::view

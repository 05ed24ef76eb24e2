#include <GLFW/glfw3.h>

#include "view/ui/panels.hpp"

namespace spritepipe::view {
namespace {

// Its keys work whether or not it is open.
class Menu {
 public:
  Menu(const FrameContext& context, const char* name) : context_(context), open_(ImGui::BeginMenu(name)) {}
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;
  ~Menu() {
    if (open_) ImGui::EndMenu();
  }

  [[nodiscard]] bool command(const char* name, char letter, bool enabled = true) const {
    const std::string keys = (ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+") + std::string(1, letter);
    return item(name, keys.c_str(), enabled) || (enabled && context_.shortcut(letter, Input::command));
  }
  [[nodiscard]] bool shifted_command(const char* name, char letter, bool enabled) const {
    const std::string keys =
        (ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+Shift+" : "Ctrl+Shift+") + std::string(1, letter);
    return item(name, keys.c_str(), enabled) || (enabled && context_.shortcut(letter, Input::command | Input::shift));
  }
  [[nodiscard]] bool key(const char* name, const char* key_name, int code, bool enabled = true) const {
    return item(name, key_name, enabled) || (enabled && context_.shortcut(code));
  }
  void separator() const {
    if (open_) ImGui::Separator();
  }

 private:
  bool item(const char* name, const char* keys, bool enabled) const {
    return open_ && ImGui::MenuItem(name, keys, false, enabled);
  }

  const FrameContext& context_;
  bool open_;
};

bool file_menu(FrameContext& context, Dialogs& dialogs) {
  const Menu menu(context, "File");
  const bool editing = context.studio.editor.ramp() != nullptr;
  if (menu.command("Open...", 'O')) dialogs.open_art(context.studio);
  if (menu.command("Save", 'S', context.studio.unsaved())) context.change(&studio::Studio::save);
  menu.separator();
  if (menu.command("Import palette...", 'I', editing)) dialogs.import_palette(context.studio);
  if (menu.command("Export palette...", 'E', editing)) dialogs.export_palette(context.studio);
  menu.separator();
  const bool shows_art = context.studio.figure.playhead().clip && !context.studio.shows_sandbox;
  if (menu.shifted_command("Export GIF...", 'G', shows_art)) dialogs.export_shown(context, ".gif");
  if (menu.shifted_command("Export sheet...", 'E', shows_art)) dialogs.export_shown(context, ".png");
  menu.separator();
  return menu.command("Quit", 'Q');
}

void copy_to_clipboard(FrameContext& context, std::string (studio::Studio::*text_of_it)() const) {
  context.change([text_of_it](studio::Studio& studio) {
    const std::string text = (studio.*text_of_it)();
    ImGui::SetClipboardText(text.c_str());
    studio.tell("Copied " + text);
  });
}

void outfit_menu(FrameContext& context, Dialogs& dialogs) {
  const Menu menu(context, "Outfit");
  const packs::Figure& figure = context.studio.figure;
  const bool dressed = figure.character() != nullptr;
  if (menu.shifted_command("Copy as text", 'C', dressed)) copy_to_clipboard(context, &studio::Studio::outfit_text);
  if (menu.shifted_command("Copy as a command line", 'L', static_cast<bool>(figure.playhead().clip)))
    copy_to_clipboard(context, &studio::Studio::command_line);
  if (menu.shifted_command("Paste", 'V', figure.pack().count(Kind::body) > 0)) {
    const char* text = ImGui::GetClipboardText();
    context.change(
        [outfit = std::string(text != nullptr ? text : "")](studio::Studio& studio) { studio.wear_outfit(outfit); });
  }
  menu.separator();
  if (menu.shifted_command("Save in the project...", 'S', dressed)) dialogs.name_outfit(context);
  if (menu.shifted_command("Credits", 'R', dressed))
    context.change([&dialogs](studio::Studio& studio) { dialogs.tell("Credits", studio.credits()); });
}

void project_edit_menu(FrameContext& context) {
  const Menu menu(context, "Edit");
  const studio::ProjectEditor& project = context.studio.project();
  const auto step = [&](void (studio::ProjectEditor::*way)()) {
    context.change([way](studio::Studio& studio) { studio.change_project(way); });
  };
  if (menu.command("Undo", 'Z', project.can_undo())) step(&studio::ProjectEditor::undo);
  if (menu.command("Redo", 'Y', project.can_redo()) || context.shortcut('Z', Input::command | Input::shift))
    step(&studio::ProjectEditor::redo);
}

void edit_menu(FrameContext& context, Dialogs& dialogs) {
  const Menu menu(context, "Edit");
  const studio::PaletteEditor& editor = context.studio.editor;
  const bool editing = editor.ramp() != nullptr;
  if (menu.command("Undo", 'Z', editor.can_undo())) context.edit(&studio::PaletteEditor::undo);
  if (menu.command("Redo", 'Y', editor.can_redo()) || context.shortcut('Z', Input::command | Input::shift))
    context.edit(&studio::PaletteEditor::redo);
  menu.separator();
  if (menu.command("Copy colours", 'C', editing)) context.edit(&studio::PaletteEditor::copy);
  if (menu.command("Paste colours", 'V', editor.can_paste())) context.edit(&studio::PaletteEditor::paste);
  if (menu.key("Transparent", "Delete", GLFW_KEY_DELETE, editing))
    context.edit(&studio::PaletteEditor::toggle_transparent);
  menu.separator();
  if (menu.command("Select all entries", 'A', editing)) context.edit(&studio::PaletteEditor::select_all);
  if (menu.key("Previous entry", "[", '[', editing)) context.edit([](studio::PaletteEditor& e) { e.select_next(-1); });
  if (menu.key("Next entry", "]", ']', editing)) context.edit([](studio::PaletteEditor& e) { e.select_next(1); });
  menu.separator();
  if (menu.command("New variant...", 'N', editing)) dialogs.name_variant(editor);
}

void sandbox_edit_menu(FrameContext& context) {
  const Menu menu(context, "Edit");
  const studio::TemplateEditor* editor = context.studio.sandbox->editor();
  if (menu.command("Undo", 'Z', editor != nullptr && editor->can_undo())) context.play(&studio::Sandbox::undo);
  if (menu.command("Redo", 'Y', editor != nullptr && editor->can_redo())) context.play(&studio::Sandbox::redo);
}

void view_menu(FrameContext& context) {
  const Menu menu(context, "View");
  const bool in_sandbox = context.studio.shows_sandbox;
  if (!menu.key(in_sandbox ? "Dressing room" : "Sandbox", "F5", GLFW_KEY_F5, !context.studio.name().empty())) return;
  if (in_sandbox) {
    context.change([](studio::Studio& studio) { studio.shows_sandbox = false; });
  } else {
    context.change(&studio::Studio::enter_sandbox);
  }
}

}  // namespace

bool run_menus(FrameContext& context, Dialogs& dialogs) {
  if (!ImGui::BeginMainMenuBar()) return false;
  const bool quit = file_menu(context, dialogs);
  if (context.studio.shows_sandbox) {
    sandbox_edit_menu(context);
  } else {
    context.display.editing ? project_edit_menu(context) : edit_menu(context, dialogs);
    outfit_menu(context, dialogs);
  }
  view_menu(context);
  if (Menu(context, "Help").key("Keys", "F1", GLFW_KEY_F1)) dialogs.list_keys();
  ImGui::EndMainMenuBar();
  return quit;
}

}  // namespace spritepipe::view

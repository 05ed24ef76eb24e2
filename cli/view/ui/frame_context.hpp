#pragma once

#include <functional>
#include <string>
#include <vector>

#include "studio/frame_edits.hpp"
#include "studio/studio.hpp"
#include "view/ui/input.hpp"
#include "view/ui/painter.hpp"

namespace spritepipe::view {

struct Display {
  bool playing = true;
  float speed = 1;
  bool onion_skin = false;
  bool pivot = true;
  bool boxes = false;
  bool points = false;
  bool events = true;
  bool grid = false;
  bool light = false;
  float zoom = 1;        ///< Of the stage.
  bool editing = false;  ///< The stage edits the frame, in place of picking colours.
  studio::Frames edited_frames = studio::Frames::this_one;
  std::string slice = "hit";  ///< The one that is selected, or that is drawn next.
  float sandbox_speed = 1;
  bool rewinds = false;  ///< The sandbox runs backwards.
};

/// What the panels work with during one frame. They only read the studio; changes wait until all have been drawn.
struct FrameContext {
  using Change = std::function<void(studio::Studio&)>;

  const studio::Studio& studio;
  Painter& painter;
  const Input& input;
  Display& display;
  std::vector<Change> changes{};
  std::string status{};         ///< About what lies under the mouse.
  bool flag_selection = false;  ///< Paints the selected entries in a signal colour.

  /// A Failure that it throws is shown to the user.
  void change(Change what) { changes.push_back(std::move(what)); }
  void edit(std::function<void(studio::PaletteEditor&)> what) {
    change([what = std::move(what)](studio::Studio& changed) { what(changed.editor); });
  }

  void edit_project(std::function<studio::ProjectEdits(const packs::Figure&)> what) {
    // The figure may have moved on by the time that the change is made.
    change([what = std::move(what), figure = studio.figure](studio::Studio& changed) {
      changed.change_project([&](studio::ProjectEditor& project) { project.edit(what(figure)); });
    });
  }
  void play(std::function<void(studio::Sandbox&)> what) {
    change([what = std::move(what)](studio::Studio& changed) {
      if (changed.sandbox) what(*changed.sandbox);
    });
  }
  /// False while text is typed or a dialog is open.
  [[nodiscard]] bool shortcut(int key, int modifiers = Input::plain) const {
    return input.pressed(key, modifiers) && !ImGui::GetIO().WantTextInput &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  }
};

}  // namespace spritepipe::view

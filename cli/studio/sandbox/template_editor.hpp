#pragma once

#include <memory>
#include <vector>

#include "bake/pack_builder.hpp"
#include "spritepipe/action/templates.hpp"
#include "studio/file_access.hpp"
#include "studio/sandbox/template_files.hpp"

namespace spritepipe::studio {

/// A project's fighter templates under edit. Every change of their text is baked at once, over the art as it was last
/// built. An edit that does not bake throws Failure and changes nothing.
///
/// Broken bindings are left out of that baking, so that a fighter can be played while they are mended.
class TemplateEditor {
 public:
  /// Throws Failure if the templates have any other fault.
  TemplateEditor(const Files& files, Path project, std::shared_ptr<const bake::PackBuilder> art);

  [[nodiscard]] const TemplateFiles& text() const { return now_.text; }
  [[nodiscard]] const action::Templates& templates() const { return baked_; }

  /// Takes over new art, and what the files hold now. Edits that are not saved are made again on top of that.
  void reload(std::shared_ptr<const bake::PackBuilder> art);

  void edit(const TemplateEdit& change);
  /// While something is dragged, each edit replaces the one before it, so that the whole drag is one step to undo.
  void start_drag() { dragging_ = true; }
  void end_drag() { dragging_ = dragged_ = false; }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  [[nodiscard]] bool unsaved() const { return now_.text != saved_; }
  /// Writes all that has changed or nothing, and says which files it wrote.
  std::vector<Path> save(const FileAccess& access);

 private:
  struct State {
    TemplateFiles text;
    std::vector<TemplateEdit> edits{};  // All that led here from the files, as they were last changed by others.
  };

  void step_through_history(std::vector<State>& from, std::vector<State>& to);

  const Files* files_;
  Path project_;
  std::shared_ptr<const bake::PackBuilder> art_;
  TemplateFiles saved_;
  std::size_t saved_edits_ = 0;  // How many of the edits `saved_` holds.
  State now_;
  action::Templates baked_;
  std::vector<State> past_;
  std::vector<State> future_;
  bool dragging_ = false;
  bool dragged_ = false;  // The newest step of the past belongs to the drag.
};

}  // namespace spritepipe::studio

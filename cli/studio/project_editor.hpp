#pragma once

#include <optional>
#include <string>
#include <vector>

#include "studio/json_splice.hpp"

namespace spritepipe::studio {

/// One value to set in the project file, or with none to take out.
struct ProjectEdit {
  JsonPath path;
  std::optional<Json> value{};
  std::size_t kept_keys = 0;  ///< As for `remove_member`.
};

using ProjectEdits = std::vector<ProjectEdit>;

/// Every other byte stays. Throws Failure, naming `file`, if the text is not JSON.
[[nodiscard]] std::string with_edits(std::string text, const ProjectEdits& edits, const std::string& file);

/// Changes to a project file that are not saved yet, with a history. It keeps the changes and not their result, so they
/// can be laid over whatever the file holds by the time that they are built or saved.
class ProjectEditor {
 public:
  /// Takes note of what the file holds now, which must be JSON.
  void follow(std::string text_on_disk) { on_disk_ = std::move(text_on_disk); }

  /// All of them are one step to undo.
  void edit(const ProjectEdits& edits);
  [[nodiscard]] std::optional<Json> value(const JsonPath& path) const;

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  [[nodiscard]] bool unsaved() const { return !unsaved_.empty(); }
  [[nodiscard]] ProjectEdits unsaved_edits() const;
  void mark_saved();

 private:
  struct Step {
    int number = 0;
    ProjectEdits edits;
    ProjectEdits reversal;
  };

  void take_back(std::vector<Step>& from, std::vector<Step>& to);

  std::string on_disk_;
  int steps_made_ = 0;
  std::vector<Step> unsaved_;
  std::vector<Step> past_;
  std::vector<Step> future_;
};

}  // namespace spritepipe::studio

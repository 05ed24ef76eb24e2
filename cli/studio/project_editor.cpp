#include "studio/project_editor.hpp"

#include <tuple>
#include <utility>

#include "base/lists.hpp"

namespace spritepipe::studio {

std::string with_edits(std::string text, const ProjectEdits& edits, const std::string& file) {
  std::ignore = parse_json(text, file);
  for (const auto& [path, value, kept_keys] : edits)
    value ? splice(text, path, *value) : remove_member(text, path, kept_keys);
  return text;
}

void ProjectEditor::edit(const ProjectEdits& edits) {
  const std::string before = with_edits(on_disk_, unsaved_edits(), {});
  if (with_edits(before, edits, {}) == before) return;
  Step step{++steps_made_, edits, {}};
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
    JsonPath was_there = edit->path;
    while (!value_at(before, was_there)) was_there.pop_back();
    step.reversal.push_back({edit->path, value_at(before, edit->path), was_there.size()});
  }
  unsaved_.push_back(step);
  past_.push_back(std::move(step));
  future_.clear();
}

std::optional<Json> ProjectEditor::value(const JsonPath& path) const {
  return value_at(with_edits(on_disk_, unsaved_edits(), {}), path);
}

// A step that is not saved is simply forgotten. One that is in the file takes a step of its own to reverse.
void ProjectEditor::take_back(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  Step& reversed = to.emplace_back(std::move(from.back()));
  from.pop_back();
  std::swap(reversed.edits, reversed.reversal);
  if (!unsaved_.empty() && unsaved_.back().number == reversed.number) {
    unsaved_.pop_back();
  } else {
    unsaved_.push_back(reversed);
  }
}

void ProjectEditor::undo() { take_back(past_, future_); }
void ProjectEditor::redo() { take_back(future_, past_); }

ProjectEdits ProjectEditor::unsaved_edits() const {
  ProjectEdits all;
  for (const Step& step : unsaved_) append(all, step.edits);
  return all;
}

void ProjectEditor::mark_saved() {
  if (unsaved()) on_disk_ = with_edits(on_disk_, unsaved_edits(), {});
  unsaved_.clear();
}

}  // namespace spritepipe::studio

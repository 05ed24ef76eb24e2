#include "studio/sandbox/template_editor.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "bake/templates/templates.hpp"
#include "base/lists.hpp"
#include "studio/sandbox/bindings.hpp"
#include "tools/simulate/scenario.hpp"

namespace spritepipe::studio {
namespace {

// Each template loses the bindings that are broken in it, wherever it has them from. Null takes a key away.
void drop_broken_bindings(TemplateFiles& text) {
  bake::templates::Catalogue catalogue(text.objects());
  for (std::size_t index = 0; index < catalogue.names().size(); ++index) {
    const std::string& name = catalogue.names()[index];
    const bake::templates::Cascade source = catalogue.cascade(index);
    if (!source.find("body")) continue;
    const std::vector<std::string> states = source.object("states").keys();
    for (const BindingRow& row : controls_of(source).bindings) {
      if (row.fault.empty()) continue;
      const bool has_state = row.state == "none" || contains(states, row.state);
      text.apply(
          {name, has_state ? JsonPath{"bindings", row.state, row.input} : JsonPath{"bindings", row.state}, Json()});
    }
  }
}

action::Templates baked_over(bake::PackBuilder art, TemplateFiles text, const Path& project) {
  drop_broken_bindings(text);
  Diagnostics warnings;  // The build gives these again, once the text is saved.
  bake::templates::add_templates(Field(Json(), text_of(project)), text.objects(), art, warnings);
  const Result<Pack> pack = Pack::adopt(art.write(), {.verify_checksum = false});
  if (!pack) throw Failure({.file = text_of(project), .cause = pack.error().message()});
  return tools::simulate::templates_in(*pack, text_of(project));
}

}  // namespace

TemplateEditor::TemplateEditor(const Files& files, Path project, std::shared_ptr<const bake::PackBuilder> art)
    : files_(&files),
      project_(std::move(project)),
      art_(std::move(art)),
      saved_(files, project_),
      now_{saved_},
      baked_(baked_over(*art_, saved_, project_)) {}

void TemplateEditor::reload(std::shared_ptr<const bake::PackBuilder> art) {
  const TemplateFiles on_disk(*files_, project_);
  const bool changed_by_others = on_disk != saved_;
  State merged = changed_by_others ? State{on_disk} : now_;
  for (std::size_t number = saved_edits_; changed_by_others && number < now_.edits.size(); ++number) {
    merged.text.apply(now_.edits[number]);
    merged.edits.push_back(now_.edits[number]);
  }
  baked_ = baked_over(*art, merged.text, project_);
  art_ = std::move(art);
  if (!changed_by_others) return;
  // Earlier steps would bring the old files back, so one step is left, which leads to the new ones.
  past_.assign(merged.edits.empty() ? 0 : 1, {on_disk});
  future_.clear();
  end_drag();
  now_ = std::move(merged);
  saved_ = on_disk;
  saved_edits_ = 0;
}

void TemplateEditor::edit(const TemplateEdit& change) {
  State next = dragged_ ? past_.back() : now_;
  next.text.apply(change);
  if (next.text == now_.text) return;
  baked_ = baked_over(*art_, next.text, project_);
  saved_edits_ = std::min(saved_edits_, next.edits.size());
  next.edits.push_back(change);
  if (!dragged_) past_.push_back(std::move(now_));
  now_ = std::move(next);
  future_.clear();
  dragged_ = dragging_;
}

void TemplateEditor::step_through_history(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  end_drag();
  baked_ = baked_over(*art_, from.back().text, project_);
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
}

void TemplateEditor::undo() { step_through_history(past_, future_); }
void TemplateEditor::redo() { step_through_history(future_, past_); }

std::vector<Path> TemplateEditor::save(const FileAccess& access) {
  // A text editor may have saved since the last look.
  if (TemplateFiles(*files_, project_) != saved_) reload(art_);
  const std::map<Path, Bytes> changes = now_.text.changes_from(saved_);
  if (!changes.empty()) access.save(changes);
  saved_ = now_.text;
  saved_edits_ = now_.edits.size();
  return mapped(changes, [](const auto& change) { return change.first; });
}

}  // namespace spritepipe::studio

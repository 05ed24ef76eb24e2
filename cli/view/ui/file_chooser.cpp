#include "view/ui/file_chooser.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "base/text.hpp"
#include "view/ui/theme.hpp"
#include "view/ui/widgets.hpp"

namespace spritepipe::view {

FileChooser::FileChooser(const Files& files, Purpose purpose, const Path& folder, std::string name)
    : files_(files), purpose_(purpose), name_(std::move(name)) {
  enter(folder.empty() ? "." : folder);
}

void FileChooser::enter(const Path& folder) {
  folder_ = files_.resolved(folder);
  entries_.clear();
  for (const FolderEntry& entry : files_.list(folder_).entries) {
    entries_.push_back(entry.type == FileType::folder ? entry.name + "/" : entry.name);
  }
  const auto rank = [](const std::string& name) { return std::pair(!name.ends_with('/'), lower_case(name)); };
  std::sort(entries_.begin(), entries_.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  entries_.insert(entries_.begin(), "../");
}

bool FileChooser::listing() {
  bool opened = false;
  std::string entered;
  ImGui::PushID(text_of(folder_).c_str());
  ImGui::BeginChild("listing", {em(34), em(20)}, true);
  for (const std::string& entry : entries_) {
    std::string& choice = entry.ends_with('/') ? entered : name_;
    if (list_row(entry, entry == name_)) choice = entry;
    opened |= entry == name_ && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  }
  ImGui::EndChild();
  ImGui::PopID();
  if (entered.empty()) return opened;
  enter(folder_ / path_of(entered));
  if (purpose_ != Purpose::new_file) name_.clear();
  return false;
}

bool FileChooser::draw(const Input& input, const std::function<void(const Path&)>& chosen) {
  ImGui::Dummy({em(34), em(1.2F)});
  label_in(last_item(), text_of(folder_), theme::faint);
  bool accepted = listing();
  if (wants_focus_) focus_next_field();
  wants_focus_ = false;
  ImGui::SetNextItemWidth(em(34));
  ImGui::InputTextWithHint("##name", "A name or a path", &name_, ImGuiInputTextFlags_AutoSelectAll);

  const Path path = folder_ / path_of(name_);
  const bool is_folder = files_.is_folder(path);
  const bool takes_folder = is_folder && purpose_ == Purpose::file_or_folder;
  const char* verb = path == warned_of_              ? "Replace"
                     : purpose_ == Purpose::new_file ? "Export"
                     : takes_folder                  ? "Open folder"
                                                     : "Open";
  accepted |= lit_button(verb, true, em(7)) || input.pressed(GLFW_KEY_ENTER);
  ImGui::SameLine();
  const bool cancelled = ImGui::Button("Cancel", {em(7), 0}) || input.pressed(GLFW_KEY_ESCAPE);
  if (path == warned_of_) {
    ImGui::SameLine();
    label("A file already has this name.", theme::trouble);
  }
  if (!accepted) return cancelled;
  wants_focus_ = true;
  if (is_folder && !takes_folder) {
    enter(path);
    name_.clear();
    return false;
  }
  const bool must_warn = purpose_ == Purpose::new_file && path != warned_of_ && files_.exists(path);
  if (must_warn) warned_of_ = path;
  if (!must_warn) chosen(path);
  return !must_warn;
}

}  // namespace spritepipe::view

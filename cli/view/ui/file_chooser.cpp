#include "view/ui/file_chooser.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "formats/text_encoding.hpp"
#include "view/ui/theme.hpp"
#include "view/ui/widgets.hpp"

namespace spritepipe::view {

FileChooser::FileChooser(Purpose purpose, const formats::Path& folder, std::string name)
    : purpose_(purpose), name_(std::move(name)) {
  enter(folder.empty() ? "." : folder);
}

void FileChooser::enter(const formats::Path& folder) {
  std::error_code error;
  folder_ = std::filesystem::weakly_canonical(folder, error);
  entries_.clear();
  for (std::filesystem::directory_iterator item(folder_, error), end; !error && item != end; item.increment(error)) {
    std::error_code ignored;
    const std::string name = formats::text_of(item->path().filename());
    if (!name.starts_with('.')) entries_.push_back(item->is_directory(ignored) ? name + "/" : name);
  }
  const auto rank = [](const std::string& name) { return std::pair(!name.ends_with('/'), formats::lower_case(name)); };
  std::sort(entries_.begin(), entries_.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  entries_.insert(entries_.begin(), "../");
}

bool FileChooser::listing() {
  bool opened = false;
  std::string entered;
  ImGui::PushID(formats::text_of(folder_).c_str());
  ImGui::BeginChild("listing", {em(34), em(20)}, true);
  for (const std::string& entry : entries_) {
    if (list_row(entry, entry == name_)) (entry.ends_with('/') ? entered : name_) = entry;
    opened |= entry == name_ && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  }
  ImGui::EndChild();
  ImGui::PopID();
  if (entered.empty()) return opened;
  enter(folder_ / formats::path_of(entered));
  if (purpose_ != Purpose::new_file) name_.clear();
  return false;
}

bool FileChooser::draw(const Input& input, const std::function<void(const formats::Path&)>& chosen) {
  ImGui::Dummy({em(34), em(1.2F)});
  label_in(last_item(), formats::text_of(folder_), ink::faint);
  bool accepted = listing();
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(em(34));
  ImGui::InputTextWithHint("##name", "A name or a path", &name_, ImGuiInputTextFlags_AutoSelectAll);

  std::error_code ignored;
  const formats::Path path = folder_ / formats::path_of(name_);
  const bool is_folder = std::filesystem::is_directory(path, ignored);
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
    label("A file already has this name.", ink::trouble);
  }
  if (!accepted) return cancelled;
  wants_focus_ = true;
  if (is_folder && !takes_folder) {
    enter(path);
    name_.clear();
    return false;
  }
  if (purpose_ == Purpose::new_file && std::exchange(warned_of_, path) != path &&
      std::filesystem::exists(path, ignored))
    return false;
  chosen(path);
  return true;
}

}  // namespace spritepipe::view

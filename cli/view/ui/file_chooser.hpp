#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "view/ui/input.hpp"

namespace spritepipe::view {

/// The body of a dialog that browses folders. A name or a whole path can also be typed.
class FileChooser {
 public:
  enum class Purpose { file, file_or_folder, new_file };

  FileChooser(const Files& files, Purpose purpose, const Path& folder, std::string name = {});

  /// True when it is done: cancelled, or after calling `chosen`.
  bool draw(const Input& input, const std::function<void(const Path&)>& chosen);

 private:
  void enter(const Path& folder);
  /// True for a double click on a file.
  bool listing();

  const Files& files_;
  Purpose purpose_;
  Path folder_;
  std::vector<std::string> entries_;  // Folders first, each with a slash at its end.
  std::string name_;
  bool wants_focus_ = true;
  Path warned_of_;  // It exists, and is replaced when it is chosen a second time.
};

}  // namespace spritepipe::view

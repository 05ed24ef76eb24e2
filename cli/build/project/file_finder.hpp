#pragma once

#include <set>
#include <string>
#include <vector>

#include "build/project_file.hpp"

namespace spritepipe::build {

struct FoundFile {
  const Path* root = nullptr;  ///< The folder from which its name counts. It lives as long as the finder.
  Path path;
};

/// Turns a project's paths and patterns into files, and notes what it looks at. Throws Failure.
class FileFinder {
 public:
  FileFinder(const Files& files, Path project_folder, Dependencies& dependencies, Diagnostics& diagnostics)
      : files_(files),
        project_folder_(std::move(project_folder)),
        dependencies_(dependencies),
        diagnostics_(diagnostics) {}

  /// These must exist. A file named here is no sprite, though it may be a picture.
  [[nodiscard]] Path file(const Name& name);
  [[nodiscard]] std::vector<Path> files(const model::Patterns& patterns);
  [[nodiscard]] Path folder(const Name& name);

  /// The possible sprites that patterns select below a folder. A folder's name selects all that it holds.
  [[nodiscard]] std::vector<FoundFile> art(const Path& folder, const model::Patterns& patterns);

  [[nodiscard]] const Path& project_folder() const { return project_folder_; }

 private:
  [[noreturn]] void refuse_missing(const Name& name, const Path& path, const char* what);
  [[nodiscard]] std::vector<FoundFile> selected(const Path& folder, const model::Patterns& patterns);
  [[nodiscard]] std::vector<FoundFile> matches(const Path& folder, const Name& pattern);
  void walk(const Path& at, bool is_folder, const std::vector<std::string>& steps, std::size_t step,
            std::vector<Path>& found);
  void walk_tree(const Path& at, const std::string& pattern, std::vector<Path>& found);

  const Files& files_;
  Path project_folder_;
  Dependencies& dependencies_;
  Diagnostics& diagnostics_;
  std::set<Path, PathOrder> not_art_;
  std::set<Path> roots_;
};

}  // namespace spritepipe::build

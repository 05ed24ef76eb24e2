#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/project_file.hpp"

namespace spritepipe::formats::project {

struct FoundFile {
  Path root;  ///< The folder from which its name counts.
  Path path;
};

/// Turns a project's paths and patterns into files, and notes what it looks at. Throws model::Failure.
class FileFinder {
 public:
  FileFinder(Path project_folder, Dependencies& dependencies, model::Diagnostics& diagnostics)
      : project_folder_(std::move(project_folder)), dependencies_(dependencies), diagnostics_(diagnostics) {}

  /// These must exist. A file named here is no sprite, though it may be a picture.
  [[nodiscard]] Path file(const model::Name& name);
  [[nodiscard]] std::vector<Path> files(const model::Patterns& patterns);
  [[nodiscard]] Path folder(const model::Name& name);

  /// The possible sprites that patterns select below a folder. A folder's name selects all that it holds.
  [[nodiscard]] std::vector<FoundFile> art(const Path& folder, const model::Patterns& patterns);

  [[nodiscard]] const Path& project_folder() const { return project_folder_; }

 private:
  [[nodiscard]] std::vector<FoundFile> selected(const Path& folder, const model::Patterns& patterns);
  [[nodiscard]] std::vector<FoundFile> matches(const Path& folder, const model::Name& pattern);
  void walk(const Path& at, const std::vector<std::string>& steps, std::size_t step, std::vector<Path>& found);
  void walk_tree(const Path& at, const std::string& pattern, std::vector<Path>& found);

  Path project_folder_;
  Dependencies& dependencies_;
  model::Diagnostics& diagnostics_;
  std::set<Path> not_art_;
};

}  // namespace spritepipe::formats::project

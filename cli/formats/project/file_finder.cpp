#include "formats/project/file_finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "formats/sources/folder_tree.hpp"
#include "model/project_names.hpp"

namespace spritepipe::formats::project {
namespace {

namespace fs = std::filesystem;

std::string with_slashes(std::string text) {
  std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

Path below(const Path& folder, const Path& relative) {
  const Path path = (folder / relative).lexically_normal();
  return path.has_filename() || !path.has_relative_path() ? path : path.parent_path();
}

std::vector<std::string> names_in_folder(const Path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
    if (std::string name = text_of(item->path().filename()); !name.starts_with('.')) names.push_back(std::move(name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

// The deepest folder on the way to `path` that exists, and the step that follows it.
std::pair<Path, std::string> last_existing(Path path) {
  std::error_code error;
  while (path.has_relative_path() && path.has_parent_path() && !fs::is_directory(path.parent_path(), error)) {
    path = path.parent_path();
  }
  return {path.has_parent_path() ? path.parent_path() : ".", text_of(path.filename())};
}

[[noreturn]] void refuse_missing(const model::Name& name, const Path& path, const char* what, Dependencies& watched) {
  const auto [folder, step] = last_existing(path);
  watched.folders.push_back(folder);
  const bool pattern = model::has_wildcard(name.text);
  throw model::Failure(name.origin.says(
      fmt::format("{} \"{}\"", pattern ? "no file matches" : what, name.text),
      model::has_wildcard(step) ? "paths count from the project file; * stays within a folder, and ** goes through all"
                                : model::nearest_name_hint(step, names_in_folder(folder))));
}

}  // namespace

Path FileFinder::file(const model::Name& name) {
  Path path = below(project_folder_, path_of(with_slashes(name.text)));
  std::error_code error;
  if (!fs::is_regular_file(path, error)) refuse_missing(name, path, "there is no file", dependencies_);
  dependencies_.files.push_back(path);
  not_art_.insert(path);
  return path;
}

std::vector<Path> FileFinder::files(const model::Patterns& patterns) {
  std::vector<Path> paths;
  for (const FoundFile& found : selected(project_folder_, patterns)) paths.push_back(found.path);
  dependencies_.files.insert(dependencies_.files.end(), paths.begin(), paths.end());
  not_art_.insert(paths.begin(), paths.end());
  return paths;
}

Path FileFinder::folder(const model::Name& name) {
  Path path = below(project_folder_, path_of(with_slashes(name.text)));
  std::error_code error;
  if (!fs::is_directory(path, error)) refuse_missing(name, path, "there is no folder", dependencies_);
  return path;
}

std::vector<FoundFile> FileFinder::art(const Path& folder, const model::Patterns& patterns) {
  std::vector<FoundFile> found = selected(folder, patterns);
  std::erase_if(found, [&](const FoundFile& file) { return not_art_.contains(file.path); });
  return found;
}

std::vector<FoundFile> FileFinder::selected(const Path& folder, const model::Patterns& patterns) {
  std::map<Path, Path> roots;
  const auto take = [&](const model::Name& pattern) {
    for (const FoundFile& found : matches(folder, pattern)) roots[found.path] = found.root;
  };
  if (!patterns.empty() && patterns.front().text.starts_with('!')) take({"**", patterns.front().origin});
  for (const model::Name& pattern : patterns) {
    if (!pattern.text.starts_with('!')) {
      take(pattern);
      continue;
    }
    for (const FoundFile& found : matches(folder, {pattern.text.substr(1), pattern.origin})) roots.erase(found.path);
  }
  std::vector<FoundFile> files;
  files.reserve(roots.size());
  for (const auto& [path, root] : roots) files.push_back({root, path});
  return files;
}

std::vector<FoundFile> FileFinder::matches(const Path& folder, const model::Name& pattern) {
  const std::string text = with_slashes(pattern.text);
  const std::size_t wildcard = text.find_first_of("*?");
  const std::size_t fixed_length = wildcard == std::string::npos ? text.size() : text.rfind('/', wildcard) + 1;
  const Path fixed = path_of(text.substr(0, fixed_length)).lexically_normal();
  const Path start = below(folder, fixed);

  std::vector<std::string> steps = model::split_at(text.substr(fixed_length), '/');
  std::erase(steps, "");
  std::vector<Path> paths;
  walk(start, steps, 0, paths);
  std::error_code error;
  const bool is_folder = fs::is_directory(start, error);
  // An empty folder is no mistake in a name, and may well be left out with "!".
  if (paths.empty() && !(steps.empty() && is_folder)) {
    refuse_missing(pattern, below(folder, path_of(text)), "there is no file or folder", dependencies_);
  }

  // Outside the folder, a name would start with "..", or depend on the machine.
  const bool outside = fixed.has_root_path() || (!fixed.empty() && *fixed.begin() == "..");
  const Path root = !outside ? folder : is_folder ? start : start.parent_path();
  std::vector<FoundFile> found;
  found.reserve(paths.size());
  for (const Path& path : paths) found.push_back({root, path.lexically_normal()});
  return found;
}

void FileFinder::walk(const Path& at, const std::vector<std::string>& steps, std::size_t step,
                      std::vector<Path>& found) {
  std::error_code error;
  if (!fs::is_directory(at, error)) {
    if (step == steps.size() && fs::exists(fs::symlink_status(at, error))) found.push_back(at);
    return;
  }
  if (step == steps.size()) return walk_tree(at, "**", found);
  if (steps[step].find("**") != std::string::npos) {
    std::string rest = steps[step];
    for (std::size_t later = step + 1; later < steps.size(); ++later) rest += "/" + steps[later];
    return walk_tree(at, rest, found);
  }
  dependencies_.folders.push_back(at);
  for (const std::string& name : names_in_folder(at)) {
    if (model::glob_matches(steps[step], name)) walk(at / path_of(name), steps, step + 1, found);
  }
}

void FileFinder::walk_tree(const Path& at, const std::string& pattern, std::vector<Path>& found) {
  const FolderTree tree = folder_tree(at, diagnostics_);
  dependencies_.folders.insert(dependencies_.folders.end(), tree.folders.begin(), tree.folders.end());
  for (const Path& path : tree.files) {
    const std::string name = with_slashes(text_of(path.lexically_relative(at)));
    if (model::glob_matches(pattern, name) || model::glob_matches(pattern + "/**", name)) found.push_back(path);
  }
}

}  // namespace spritepipe::formats::project

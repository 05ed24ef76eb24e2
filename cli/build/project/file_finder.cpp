#include "build/project/file_finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "base/unicode.hpp"
#include "build/project/swatch_files.hpp"
#include "build/sources/folder_tree.hpp"
#include "model/project_names.hpp"

namespace spritepipe::build {
namespace {

std::string with_slashes(std::string text) {
  std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

Path below(const Path& folder, const Path& relative) {
  const Path path = (folder / relative).lexically_normal();
  return path.has_filename() || !path.has_relative_path() ? path : path.parent_path();
}

// A project spells a name as people type it, and macOS may have stored it with its accents decomposed.
Path as_stored(const Files& files, const Path& path) {
  if (is_ascii(text_of(path)) || !path.has_relative_path() || files.exists(path)) return path;
  const Path parent = as_stored(files, path.parent_path());
  for (const FolderEntry& entry : files.list(parent.empty() ? "." : parent).entries) {
    if (composed(entry.name) == composed(text_of(path.filename()))) return parent / path_of(entry.name);
  }
  return parent / path.filename();
}

// The deepest folder on the way to `path` that exists, and the step that follows it.
std::pair<Path, std::string> last_existing(const Files& files, Path path) {
  while (path.has_relative_path() && path.has_parent_path() && !files.is_folder(path.parent_path())) {
    path = path.parent_path();
  }
  return {folder_of(path), text_of(path.filename())};
}

}  // namespace

void FileFinder::refuse_missing(const Name& name, const Path& path, const char* what) {
  const auto [folder, step] = last_existing(files_, path);
  dependencies_.folders.push_back(folder);
  const std::vector<std::string> neighbours = mapped(files_.list(folder).entries, &FolderEntry::name);
  const bool pattern = has_wildcard(name.text);
  throw Failure(name.origin.says(
      fmt::format("{} \"{}\"", pattern ? "no file matches" : what, name.text),
      has_wildcard(step) ? "paths count from the project file; * stays within a folder, and ** goes through all"
                         : nearest_name_hint(step, neighbours)));
}

Path FileFinder::file(const Name& name) {
  Path path = as_stored(files_, below(project_folder_, path_of(with_slashes(name.text))));
  if (!files_.is_file(path)) refuse_missing(name, path, "there is no file");
  dependencies_.files.push_back(path);
  not_art_.insert(path);
  return path;
}

std::vector<Path> FileFinder::files(const model::Patterns& patterns) {
  std::vector<Path> paths = mapped(selected(project_folder_, patterns), &FoundFile::path);
  append(dependencies_.files, paths);
  not_art_.insert(paths.begin(), paths.end());
  return paths;
}

Path FileFinder::folder(const Name& name) {
  Path path = as_stored(files_, below(project_folder_, path_of(with_slashes(name.text))));
  if (!files_.is_folder(path)) refuse_missing(name, path, "there is no folder");
  return path;
}

std::vector<FoundFile> FileFinder::art(const Path& folder, const model::Patterns& patterns) {
  std::vector<FoundFile> found = selected(folder, patterns);
  // One that is named in full is meant as a source, whatever it looks like.
  std::erase_if(found, [&](const FoundFile& file) {
    const auto names_it = [&](const Name& name) {
      return below(folder, path_of(with_slashes(name.text))) == file.path;
    };
    return not_art_.contains(file.path) && std::ranges::none_of(patterns, names_it) && !is_art_too(files_, file.path);
  });
  return found;
}

std::vector<FoundFile> FileFinder::selected(const Path& folder, const model::Patterns& patterns) {
  std::map<Path, const Path*, PathOrder> roots;
  const auto take = [&](const Name& pattern) {
    for (FoundFile& found : matches(folder, pattern))
      roots.insert_or_assign(roots.end(), std::move(found.path), found.root);
  };
  if (!patterns.empty() && patterns.front().text.starts_with('!')) take({"**", patterns.front().origin});
  for (const Name& pattern : patterns) {
    if (!pattern.text.starts_with('!')) {
      take(pattern);
      continue;
    }
    for (const FoundFile& found : matches(folder, {pattern.text.substr(1), pattern.origin})) roots.erase(found.path);
  }
  std::vector<FoundFile> found;
  while (!roots.empty()) {
    auto entry = roots.extract(roots.begin());
    found.push_back({entry.mapped(), std::move(entry.key())});
  }
  return found;
}

// A pattern is split at its last slash before any wildcard: "art/hair/*/red.png" starts in "art/hair" and has the steps
// "*" and "red.png". Only the folders that those steps can reach are listed, and only they become dependencies.
std::vector<FoundFile> FileFinder::matches(const Path& folder, const Name& pattern) {
  const std::string text = with_slashes(pattern.text);
  const std::size_t wildcard = text.find_first_of("*?");
  const std::size_t fixed_length = wildcard == std::string::npos ? text.size() : text.rfind('/', wildcard) + 1;
  const Path fixed = path_of(text.substr(0, fixed_length)).lexically_normal();
  const Path start = as_stored(files_, below(folder, fixed));

  std::vector<std::string> steps = model::split_at(text.substr(fixed_length), '/');
  std::erase(steps, "");
  const bool is_folder = files_.is_folder(start);
  std::vector<Path> paths;
  if (files_.exists(start)) walk(start, is_folder, steps, 0, paths);
  // An empty folder is no mistake in a name, and may well be left out with "!".
  if (paths.empty() && !(steps.empty() && is_folder)) {
    refuse_missing(pattern, below(folder, path_of(text)), "there is no file or folder");
  }

  // Outside the folder, a name would start with "..", or depend on the machine.
  const bool outside = fixed.has_root_path() || (!fixed.empty() && *fixed.begin() == "..");
  const Path last_fixed_folder = is_folder ? start : start.parent_path();
  const Path* root = &*roots_.insert(outside ? last_fixed_folder : folder).first;
  // The start is normal and the rest is from listings, so only a leading "./" could be left.
  std::vector<FoundFile> found;
  const bool starts_here = start == ".";
  for (Path& path : paths) found.push_back({root, starts_here ? path_of(text_of(path).substr(2)) : std::move(path)});
  return found;
}

void FileFinder::walk(const Path& at, bool is_folder, const std::vector<std::string>& steps, std::size_t step,
                      std::vector<Path>& found) {
  if (!is_folder) {
    if (step == steps.size()) found.push_back(at);
    return;
  }
  if (step == steps.size()) return walk_tree(at, "**", found);
  if (steps[step].find("**") != std::string::npos) {
    std::string rest = steps[step];
    for (std::size_t later = step + 1; later < steps.size(); ++later) rest += "/" + steps[later];
    return walk_tree(at, rest, found);
  }
  dependencies_.folders.push_back(at);
  for (const FolderEntry& entry : files_.list(at).entries) {
    if (!glob_matches(steps[step], entry.name)) continue;
    walk(at / path_of(entry.name), entry.type == FileType::folder, steps, step + 1, found);
  }
}

void FileFinder::walk_tree(const Path& at, const std::string& pattern, std::vector<Path>& found) {
  FolderTree tree = folder_tree(files_, at, diagnostics_);
  append(dependencies_.folders, tree.folders);
  const std::size_t start = text_of(at / "").size();
  const std::string below_it = pattern + "/**";
  for (Path& path : tree.files) {
    const std::string name = with_slashes(text_of(path).substr(start));
    if (pattern == "**" || glob_matches(pattern, name) || glob_matches(below_it, name))
      found.push_back(std::move(path));
  }
}

}  // namespace spritepipe::build

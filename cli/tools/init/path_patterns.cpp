// Turns labelled paths into the patterns of a project. Each path gives a template, such as "Hair/{item}/{color}", and
// templates that differ only in having a colour, a piece or a filler become one with optional parts. The build's own
// reader then tries the patterns. An item that it reads otherwise than it was labelled gets a pattern of its own.
#include "tools/init/path_patterns.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace spritepipe::tools::init {
namespace {

struct TemplateStep {
  std::string text{};  // With the separator before it.
  bool may_be_optional = false;
  bool is_filler = false;

  friend bool operator==(const TemplateStep&, const TemplateStep&) = default;
};
using PathTemplate = std::vector<TemplateStep>;

// With `exact`, it takes only this item, and only this clip of one that is not oversize in all.
PathTemplate template_of(const WantedFile& file, bool exact) {
  const LabelledPath& path = *file.path;
  PathTemplate steps;
  for (const Segment& segment : path.segments) {
    const bool is_item = !path.is_body_art && segment.text.data() == path.text_of(Role::item).data();
    const bool is_literal = segment.role == Role::filler || (segment.role == Role::item && !is_item);
    std::string text = as_pattern(segment.text);
    const std::string choice = exact && (is_item || (segment.role == Role::clip && file.is_odd_size)) ? ":" + text : "";
    if (!is_literal) text = "{" + std::string(model::capture_words[static_cast<int>(segment.role)]) + choice + "}";
    const bool can_be_left = segment.role == Role::color || segment.role == Role::piece || segment.role == Role::filler;
    steps.push_back(
        {std::string(path.separator(segment)) + text, can_be_left && !steps.empty(), segment.role == Role::filler});
  }
  return steps;
}

std::string required_text(const PathTemplate& steps) {
  std::string text;
  for (const TemplateStep& step : steps) text += step.may_be_optional ? "" : step.text;
  return text;
}

bool is_part_of(const PathTemplate& shorter, const PathTemplate& longer) {
  auto next = longer.begin();
  return std::ranges::all_of(shorter, [&](const TemplateStep& step) {
    next = std::find(next, longer.end(), step);
    return next != longer.end();
  });
}

// A filler is always optional, since that keeps it out of the item's name.
std::vector<std::string> merged_templates(std::vector<PathTemplate> templates) {
  std::ranges::stable_sort(templates, {}, &PathTemplate::size);
  std::vector<std::string> patterns;
  while (!templates.empty()) {
    const PathTemplate longest = templates.back();
    const auto is_covered = [&](const PathTemplate& other) { return is_part_of(other, longest); };
    std::string& pattern = patterns.emplace_back();
    for (const TemplateStep& step : longest) {
      const auto lacks_it = [&](const PathTemplate& other) { return is_covered(other) && !contains(other, step); };
      pattern += step.is_filler || std::ranges::any_of(templates, lacks_it) ? "[" + step.text + "]" : step.text;
    }
    std::erase_if(templates, is_covered);
  }
  return patterns;
}

// A later path wins, so those that spell out more come later.
std::vector<GuessedPath> paths_for(const std::vector<const WantedFile*>& files, bool exact) {
  std::map<std::tuple<std::ptrdiff_t, std::string, int, std::string>, std::vector<PathTemplate>> groups;
  for (const WantedFile* file : files) {
    const LabelledPath& path = *file->path;
    const PathTemplate steps = template_of(*file, exact);
    const bool names_no_body = path.is_body_art && path.text_of(Role::body).empty();
    const auto is_known = [](Segment segment) { return segment.role == Role::item || segment.role == Role::body; };
    const auto spelt_out = std::ranges::count_if(path.segments, is_known) + (path.is_body_art ? 1 : 0);
    std::vector<PathTemplate>& group = groups[{spelt_out, required_text(steps), file->scale,
                                               std::string(names_no_body ? path.text_of(Role::item) : "")}];
    if (!contains(group, steps)) group.push_back(steps);
  }
  std::vector<GuessedPath> paths;
  for (const auto& [key, templates] : groups) {
    for (const std::string& pattern : merged_templates(templates))
      paths.push_back({pattern, std::get<2>(key), std::get<3>(key)});
  }
  return paths;
}

// Sets the files' cells, drops the paths that take none, and returns the files that are not read as labelled.
std::vector<const WantedFile*> try_paths(std::vector<GuessedPath>& paths, std::vector<WantedFile>& files,
                                         const std::vector<std::string>& bodies,
                                         const std::vector<model::Alias>& aliases) {
  model::WardrobePaths wardrobe{.aliases = aliases};
  for (const GuessedPath& path : paths) {
    wardrobe.entries.push_back({model::PathPattern({path.pattern})});
    if (!path.body.empty()) wardrobe.entries.back().fixed.bodies = {path.body};
  }
  model::CellFinder finder(wardrobe, bodies, {});
  std::vector<const WantedFile*> misread;
  std::set<std::size_t> used;
  for (WantedFile& file : files) {
    const LabelledPath& path = *file.path;
    // The finder expects an extension, and would take the end of a name such as "v1.2" for one.
    const std::optional<model::CellFinder::Found> found = finder.find(std::string(path.name) + ".png");
    file.cell = found ? found->cell : model::Cell{};
    if (found) used.insert(found->entry);
    const bool is_right = found && paths[found->entry].scale == file.scale &&
                          file.cell.item.empty() == path.is_body_art && file.cell.color == path.text_of(Role::color) &&
                          file.cell.piece == piece_named(path.text_of(Role::piece)) &&
                          (path.is_body_art || file.cell.bodies.empty() == path.text_of(Role::body).empty());
    if (!is_right) misread.push_back(&file);
  }
  paths = mapped(used, [&](std::size_t entry) { return paths[entry]; });
  return misread;
}

}  // namespace

std::string as_pattern(std::string_view name) {
  std::string pattern(name);
  std::ranges::replace_if(
      pattern, [](char letter) { return std::string_view("[]{}|*!").find(letter) != std::string_view::npos; }, '?');
  return pattern;
}

std::vector<GuessedPath> patterns_for(std::vector<WantedFile>& files, const std::vector<std::string>& bodies,
                                      const std::vector<model::Alias>& aliases) {
  std::vector<const WantedFile*> usual = mapped(files, [](const WantedFile& file) { return &file; });
  std::erase_if(usual, [](const WantedFile* file) { return file->scale > 1; });
  std::map<std::string_view, std::set<int>> scales;
  for (const WantedFile& file : files) scales[file.path->text_of(Role::item)].insert(file.scale);
  for (WantedFile& file : files) file.is_odd_size = file.scale > 1 && scales[file.path->text_of(Role::item)].size() > 1;
  std::vector<GuessedPath> paths = paths_for(usual, false);
  const std::vector<const WantedFile*> misread = try_paths(paths, files, bodies, aliases);
  if (misread.empty()) return paths;
  append(paths, paths_for(misread, true));
  try_paths(paths, files, bodies, aliases);
  return paths;
}

std::vector<std::string> patterns_naming(const std::vector<std::string>& files,
                                         const std::vector<std::string>& others) {
  const auto file_name = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
  std::set<std::string_view> folders_of_others;
  std::set<std::string_view> names_of_others;
  for (const std::string_view path : others) {
    names_of_others.insert(file_name(path));
    for (std::size_t end = path.find('/'); end < path.size(); end = path.find('/', end + 1))
      folders_of_others.insert(path.substr(0, end));
  }
  std::map<std::string_view, int> uses_of_name;
  for (const std::string& path : files) ++uses_of_name[file_name(path)];
  std::set<std::string> patterns;
  for (const std::string_view path : files) {
    std::size_t end = path.find('/');
    while (end < path.size() && folders_of_others.contains(path.substr(0, end))) end = path.find('/', end + 1);
    const bool goes_by_name =
        end > path.size() && uses_of_name[file_name(path)] > 1 && !names_of_others.contains(file_name(path));
    patterns.insert(goes_by_name ? "**/" + as_pattern(file_name(path)) : as_pattern(path.substr(0, end)));
  }
  return {patterns.begin(), patterns.end()};
}

}  // namespace spritepipe::tools::init

#include "build/project/wardrobe_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "build/read.hpp"
#include "build/sources/kind.hpp"
#include "model/project_names.hpp"

namespace spritepipe::build {
namespace {

struct KnownNames {
  std::vector<std::string> bodies;
  std::vector<std::string> slots;
};

KnownNames names_in_project(const Files& files, const ProjectFile& file) {
  KnownNames names;
  for (const model::Body& body : file.project.bodies) {
    names.bodies.push_back(body.name.text);
    append(names.slots, mapped(body.slots, &Name::text));
  }
  const Pack base = file.base ? read_pack(files, *file.base) : Pack{};
  for (BodyId body{0}; body.index < base.count(Kind::body); ++body.index) {
    if (file.project.bodies.empty()) names.bodies.emplace_back(base.name(body));
  }
  for (SlotId slot{0}; slot.index < base.count(Kind::slot); ++slot.index) names.slots.emplace_back(base.name(slot));
  return names;
}

// The art below the wardrobe's folder, less what is ignored. A pattern that names a folder ignores all that is in it.
std::vector<Path> art_to_place(const Files& files, FileFinder& finder, const model::WardrobePaths& wardrobe,
                               const Path& folder) {
  std::vector<Path> paths;
  std::vector<bool> used(wardrobe.ignored.size());
  const std::vector<std::string> below =
      mapped(wardrobe.ignored, [](const Name& pattern) { return pattern.text + "/**"; });
  for (FoundFile& found : finder.art(folder, {{".", wardrobe.origin}})) {
    const std::string name = path_below(files, folder, found.path);
    bool ignored = false;
    for (std::size_t pattern = 0; pattern < used.size(); ++pattern) {
      if (!glob_matches(wardrobe.ignored[pattern].text, name) && !glob_matches(below[pattern], name)) continue;
      used[pattern] = true;
      ignored = true;
    }
    if (!ignored) paths.push_back(std::move(found.path));
  }
  if (const auto unused = std::ranges::find(used, false); unused != used.end()) {
    const Name& pattern = wardrobe.ignored[unused - used.begin()];
    throw Failure(pattern.origin.says(fmt::format("no file matches \"{}\"", pattern.text),
                                      "these patterns count from the wardrobe's folder"));
  }
  return paths;
}

// What a file that is one animation takes from its entry: that name, and a row for each facing.
model::Markup markup_for(const model::PathEntry& entry, const std::string& clip) {
  model::Markup markup = entry.markup;
  if (markup.pivot_pixels) markup.fingerprint += fmt::format("{}", fmt::join(*markup.pivot_pixels, ","));
  if (clip.empty()) return markup;
  markup.fingerprint += clip;
  markup.animation = clip;
  markup.layout.reset();
  for (const Facing facing : entry.facings) {
    std::vector<model::LayoutRow>& rows = markup.layout ? markup.layout->rows : markup.layout.emplace().rows;
    const std::string name = clip + "_" + model::facing_words()[static_cast<std::size_t>(facing)];
    rows.push_back({.clip = name, .animation = clip, .facing = facing, .row = static_cast<int>(rows.size())});
  }
  return markup;
}

// Thousands of strays usually lie in a few folders, so the message names one file of each.
void warn_of_strays(const std::vector<Path>& strays, Diagnostics& diagnostics) {
  if (strays.empty()) return;
  constexpr std::size_t most_examples = 4;
  std::vector<std::string> examples;
  for (std::size_t stray = 1; stray < strays.size() && examples.size() < most_examples; ++stray) {
    const bool in_another_place =
        strays[stray].parent_path().parent_path() != strays[stray - 1].parent_path().parent_path();
    if (in_another_place || strays.size() <= most_examples + 1) examples.push_back(text_of(strays[stray]));
  }
  std::string others = strays.size() > 1 ? ", nor " + counted(strays.size() - 1, "other file") : "";
  if (!examples.empty()) others += fmt::format(" such as {}", fmt::join(examples, ", "));
  diagnostics.warn(
      {.file = text_of(strays.front()),
       .cause = "no path of the wardrobe takes this file" + others,
       .hint =
           R"(add a path for it, or list it under "ignore"; {body} and {piece} take only names that the project has)"});
}

void report_doubles(const std::vector<ProjectSource>& sources, Diagnostics& diagnostics) {
  std::unordered_map<std::string, const Path*> holders;
  std::size_t doubles = 0;
  Diagnostic first;
  for (const ProjectSource& source : sources) {
    const model::Cell& cell = *source.cell;
    const std::string key =
        fmt::format("{}\n{}\n{}\n{}\n{}", cell.item, fmt::join(cell.bodies, "\t"), cell.piece, cell.color, cell.clip);
    const auto [holder, is_new] = holders.try_emplace(key, &source.source.files.front());
    doubles += is_new ? 0 : 1;
    if (is_new || doubles > 1) continue;
    const std::string color = cell.color.empty() ? "" : fmt::format(" in \"{}\"", cell.color);
    const std::string clip = cell.clip.empty() ? "" : fmt::format(" for \"{}\"", cell.clip);
    first = {
        .file = text_of(source.source.files.front()),
        .cause = fmt::format("this and {} would both be \"{}\"{}{}", text_of(*holder->second), model::sheet_name(cell),
                             color, clip),
        .hint =
            R"(capture what tells them apart, with {item}, {body}, {piece}, {color} or {clip}; or list one under "ignore")"};
  }
  if (doubles > 1) first.cause += fmt::format("; there are {} such pairs", doubles);
  if (doubles > 0) diagnostics.error(first);
}

void refuse_unused_paths(const model::WardrobePaths& wardrobe, const std::set<std::size_t>& used) {
  for (std::size_t entry = 0; entry < wardrobe.entries.size(); ++entry) {
    if (used.contains(entry)) continue;
    const Name& pattern = wardrobe.entries[entry].pattern.text();
    throw Failure(pattern.origin.says(
        fmt::format("the path \"{}\" takes no file", pattern.text),
        "paths count from the wardrobe's folder, a later path comes before an earlier one, and {body} and "
        "{piece} take only names that the project has"));
  }
}

}  // namespace

void add_wardrobe_sources(const Files& files, FileFinder& finder, const model::WardrobePaths& wardrobe,
                          ProjectFile& file, Diagnostics& diagnostics) {
  const Path folder = wardrobe.folder ? finder.folder(*wardrobe.folder) : finder.project_folder();
  const KnownNames names = names_in_project(files, file);
  model::CellFinder cells(wardrobe, names.bodies, names.slots);
  std::set<Path, PathOrder> plain;
  for (const ProjectSource& source : file.sources) plain.insert(source.source.files.begin(), source.source.files.end());

  std::vector<ProjectSource> taken;
  std::vector<Path> strays;
  std::set<Path, PathOrder> no_longer_plain;
  std::set<std::size_t> used_entries;
  std::map<std::pair<std::size_t, std::string>, std::size_t> markups;  // By entry and clip.
  for (Source& source : sources_among(files, folder, art_to_place(files, finder, wardrobe, folder), {}, diagnostics)) {
    const Path& path = source.files.front();
    std::optional<model::CellFinder::Found> found = cells.find(path_below(files, folder, path));
    if (!found || (found->cell.item.empty() && found->cell.bodies.empty())) {
      if (!plain.contains(path)) strays.push_back(path);
      continue;
    }
    const model::PathEntry& entry = wardrobe.entries[found->entry];
    used_entries.insert(found->entry);
    if (plain.contains(path)) no_longer_plain.insert(path);
    const auto [markup, is_new] = markups.try_emplace({found->entry, found->cell.clip}, file.project.markups.size());
    if (is_new) file.project.markups.push_back(markup_for(entry, found->cell.clip));
    source.options = entry.options;
    taken.push_back({std::move(source), markup->second, std::move(found->cell)});
  }
  warn_of_strays(strays, diagnostics);
  refuse_unused_paths(wardrobe, used_entries);
  report_doubles(taken, diagnostics);
  std::erase_if(file.sources,
                [&](const ProjectSource& source) { return no_longer_plain.contains(source.source.files.front()); });
  move_to_end(file.sources, std::move(taken));
}

}  // namespace spritepipe::build

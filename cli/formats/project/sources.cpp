#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "formats/limits.hpp"
#include "formats/project/sections.hpp"
#include "model/project_names.hpp"

namespace spritepipe::formats::project {
namespace {

// Clear, and yet equal to no entry that is "transparent".
constexpr Color unused_index{255, 0, 254, 0};

// One entry of "sources".
struct SourceGroup {
  model::Origin origin{};
  std::vector<FoundFile> files{};
  ImportOptions options{};
  model::Markup markup{};
};

std::optional<Grid> read_grid(const Field& entry) {
  const std::optional<Field> cell = entry.find("grid");
  for (const char* key : {"margin", "spacing", "layout"}) {
    if (const auto field = entry.find(key); field && !cell) field->fail(fmt::format(R"("{}" needs "grid")", key));
  }
  if (!cell) return std::nullopt;
  const std::vector<Field> sides = cell->exactly(2);
  Grid grid{{sides[0].integer(1, limits::canvas_side), sides[1].integer(1, limits::canvas_side)}};
  if (const auto margin = entry.find("margin")) grid.margin = margin->integer(0, limits::canvas_side);
  if (const auto spacing = entry.find("spacing")) grid.spacing = spacing->integer(0, limits::canvas_side);
  return grid;
}

// A pivot may lie off the canvas, as a flier's does, but far off it was surely meant in pixels.
double pivot_fraction(const Field& field) {
  const double value = field.number(-limits::canvas_side, limits::canvas_side);
  if (value >= -4 && value <= 4) return value;
  field.fail(fmt::format("{} looks like pixels", value), R"(give fractions of the canvas, or use "pivotPixels")");
}

NameFilter read_filter(const Field& entry, std::string_view key) {
  NameFilter filter;
  for (const model::Name& name : names_at(entry, key)) {
    const bool excluded = name.text.starts_with('!');
    (excluded ? filter.exclude : filter.include).push_back(name.text.substr(excluded ? 1 : 0));
  }
  return filter;
}

std::vector<Color> index_colors(const Field& field, model::Project& project) {
  std::vector<std::string> names;
  names.reserve(project.ramps.size());
  for (const model::Ramp& ramp : project.ramps) names.push_back(ramp.name.text);
  model::Ramp& ramp = project.ramps[field.among(names, "ramp")];
  ramp.indexes_art = true;
  if (ramp.base.entries.empty()) field.fail(R"(the ramp needs "colors" to serve an index map)");
  std::vector<Color> colors;
  for (const model::RampColor& entry : ramp.base.entries) {
    if (!entry.index) {
      throw model::Failure(entry.origin.says("an index map uses this ramp, so its entries need their indices",
                                             R"(write each as {"index": 0, "color": "..."})"));
    }
    colors.resize(std::max(colors.size(), static_cast<std::size_t>(*entry.index) + 1), unused_index);
    colors[*entry.index] = entry.color;
  }
  return colors;
}

ImportOptions read_import_options(const Field& entry, model::Project& project) {
  ImportOptions options{
      .grid = read_grid(entry), .layers = read_filter(entry, "layers"), .tags = read_filter(entry, "tags")};
  if (const auto pivot = entry.find("pivot")) {
    const std::vector<Field> fractions = pivot->exactly(2);
    options.pivot = {pivot_fraction(fractions[0]), pivot_fraction(fractions[1])};
  }
  if (const auto sequences = entry.find("sequences")) options.sequences = sequences->boolean();
  if (const auto ramp = entry.find("indexMap")) options.index_palette = index_colors(*ramp, project);
  return options;
}

model::Markup read_markup(const Field& entry, const std::vector<model::Layout>& layouts) {
  model::Markup markup{.clips = read_clip_rules(entry), .spelling = json_text(entry.json(), JsonStyle::line)};
  if (const auto layout = entry.find("layout")) {
    std::vector<std::string> names;
    names.reserve(layouts.size());
    for (const model::Layout& known : layouts) names.push_back(known.name.text);
    markup.layout = layouts[layout->among(names, "layout")];
  }
  if (const auto pivot = entry.find("pivotPixels")) {
    if (entry.find("pivot")) pivot->fail(R"(give one of "pivot" and "pivotPixels")");
    const std::vector<Field> place = pivot->exactly(2);
    const auto pixels = [](const Field& field) { return field.number(-limits::canvas_side, limits::canvas_side); };
    markup.pivot_pixels = {pixels(place[0]), pixels(place[1])};
  }
  return markup;
}

SourceGroup read_group(const Field& entry, FileFinder& finder, model::Project& project,
                       const std::vector<model::Layout>& layouts) {
  entry.allow({"files", "folder", "grid", "margin", "spacing", "layout", "pivot", "pivotPixels", "layers", "tags",
               "sequences", "indexMap", "clips"});
  SourceGroup group{entry.origin(), {}, read_import_options(entry, project), read_markup(entry, layouts)};
  const std::optional<Field> folder = entry.find("folder");
  const model::Patterns patterns =
      entry.find("files") ? names_at(entry, "files") : model::Patterns{{".", group.origin}};
  group.files = finder.art(folder ? finder.folder(folder->name()) : finder.project_folder(), patterns);
  return group;
}

// The plain patterns are one group, so that "!" takes from them all, and they yield to the entries with options.
std::vector<SourceGroup> read_groups(const Field& root, FileFinder& finder, model::Project& project) {
  std::vector<model::Layout> layouts;
  for (const Field& layout : root.members("layouts")) layouts.push_back(read_layout(layout));
  const std::optional<Field> sources = root.find("sources");
  if (sources && sources->one_or_many().empty() && !root.find("base")) sources->fail("there are no sources");
  std::vector<SourceGroup> groups;
  model::Patterns plain = sources ? model::Patterns{} : model::Patterns{{".", root.origin()}};
  for (const Field& entry : root.one_or_many("sources")) {
    if (entry.is(Json::Type::object)) {
      groups.push_back(read_group(entry, finder, project, layouts));
    } else {
      plain.push_back(entry.name());
    }
  }
  if (!plain.empty()) groups.insert(groups.begin(), {plain.front().origin, finder.art(finder.project_folder(), plain)});
  return groups;
}

std::vector<Source> sources_of_group(const SourceGroup& group, model::Diagnostics& diagnostics) {
  std::map<Path, std::vector<Path>> by_root;
  for (const FoundFile& found : group.files) by_root[found.root].push_back(found.path);
  std::vector<Source> sources;
  for (const auto& [root, files] : by_root) {
    const std::vector<Source> found = sources_among(root, files, group.options, diagnostics);
    sources.insert(sources.end(), found.begin(), found.end());
  }
  if (!sources.empty()) return sources;
  throw model::Failure(
      group.origin.says("there is no art among these files",
                        "sprites are read from JSON exports, .aseprite files, and PNG, GIF, BMP and TGA images"));
}

}  // namespace

void read_sources(const Field& root, FileFinder& finder, ProjectFile& file, model::Diagnostics& diagnostics) {
  const std::vector<model::ClipRule> for_all = read_clip_rules(root);
  std::map<Path, ProjectSource> by_file;  // The last entry that selects a file says how it is read.
  for (SourceGroup& group : read_groups(root, finder, file.project)) {
    for (Source& source : sources_of_group(group, diagnostics)) {
      for (const Path& path : source.files) by_file.erase(path);
      ProjectSource& chosen = by_file[source.files.front()];
      chosen = {std::move(source), file.project.markups.size()};
    }
    group.markup.clips.insert(group.markup.clips.begin(), for_all.begin(), for_all.end());
    for (const char* key : {"layouts", "clips"}) {
      if (const auto shared = root.find(key)) group.markup.spelling += json_text(shared->json(), JsonStyle::line);
    }
    file.project.markups.push_back(std::move(group.markup));
  }
  for (auto& entry : by_file) file.sources.push_back(std::move(entry.second));
  std::stable_sort(file.sources.begin(), file.sources.end(),
                   [](const ProjectSource& a, const ProjectSource& b) { return a.source.name < b.source.name; });
}

}  // namespace spritepipe::formats::project

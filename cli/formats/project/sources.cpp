#include <fmt/format.h>

#include <algorithm>

#include "base/content_hash.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats::project {
namespace {

// Clear, and yet equal to no entry that is "transparent".
constexpr Color unused_index{255, 0, 254, 0};

std::optional<model::Grid> read_grid(const Field& entry) {
  const std::optional<Field> cell = entry.find("grid");
  for (const char* key : {"margin", "spacing", "layout"}) {
    if (const auto field = entry.find(key); field && !cell) field->fail(fmt::format(R"("{}" needs "grid")", key));
  }
  if (!cell) return std::nullopt;
  if (cell->is(Json::Type::string)) {
    static_cast<void>(cell->choice({"auto"}));
    if (entry.find("margin") || entry.find("spacing"))
      cell->fail(R"("margin" and "spacing" need a grid of [width, height])");
    return std::nullopt;
  }
  const std::vector<Field> sides = cell->exactly(2);
  model::Grid grid{{sides[0].integer(1, limits::canvas_side), sides[1].integer(1, limits::canvas_side)}};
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

void read_pivot_key(const Field& pivot, model::ImportOptions& options) {
  if (!pivot.is(Json::Type::string)) {
    const std::vector<Field> fractions = pivot.exactly(2);
    options.pivot = {pivot_fraction(fractions[0]), pivot_fraction(fractions[1])};
    options.pivot_from = model::PivotFrom::fractions;
  } else if (!model::take_pivot_word(pivot.text(), options)) {
    pivot.fail(fmt::format("\"{}\" is no pivot", pivot.text()), R"(write [x, y], "source" or "slice:NAME")");
  }
}

Color read_color_key(const Field& key) {
  const std::optional<model::TypedColor> typed = model::parse_color(key.text());
  if (!typed || typed->has_alpha) key.fail(fmt::format("\"{}\" is not a colour", key.text()), "write rrggbb");
  return typed->color;
}

model::NameFilter read_filter(const Field& entry, std::string_view key) {
  model::NameFilter filter;
  for (const Name& name : names_at(entry, key)) {
    const bool excluded = name.text.starts_with('!');
    (excluded ? filter.exclude : filter.include).push_back(name.text.substr(excluded ? 1 : 0));
  }
  return filter;
}

std::vector<Color> index_colors(const Field& field, model::Project& project) {
  const auto names = mapped(project.ramps, [](const model::Ramp& ramp) { return ramp.name.text; });
  model::Ramp& ramp = project.ramps[field.among(names, "ramp")];
  ramp.indexes_art = true;
  if (ramp.base.entries.empty()) field.fail(R"(the ramp needs "colors" to serve an index map)");
  std::vector<Color> colors;
  for (const model::RampColor& entry : ramp.base.entries) {
    if (!entry.index) {
      throw Failure(entry.origin.says("an index map uses this ramp, so its entries need their indices",
                                      R"(write each as {"index": 0, "color": "..."})"));
    }
    colors.resize(std::max(colors.size(), static_cast<std::size_t>(*entry.index) + 1), unused_index);
    colors[*entry.index] = entry.color;
  }
  return colors;
}

// What the project says of all clips, which every source takes.
model::Markup shared_markup(const Field& root) {
  model::Markup markup{.clips = read_clip_rules(root)};
  for (const char* key : {"layouts", "clips"}) {
    if (const auto shared = root.find(key)) markup.fingerprint += json_text(shared->json(), JsonStyle::line);
  }
  return markup;
}

SourceGroup read_group(const Field& entry, model::Project& project) {
  entry.allow({"files", "folder", "grid", "margin", "spacing", "layout", "pivot", "pivotPixels", "layers", "tags",
               "sequences", "indexMap", "clips", "clipNames", "colorKey", "splitSlices"});
  SourceGroup group{.origin = entry.origin(), .options = read_import_options(entry, project)};
  if (const auto folder = entry.find("folder")) group.folder = folder->name();
  group.files = entry.find("files") ? names_at(entry, "files") : model::Patterns{{".", group.origin}};
  return group;
}

}  // namespace

model::ImportOptions read_import_options(const Field& entry, model::Project& project) {
  model::ImportOptions options{
      .grid = read_grid(entry), .layers = read_filter(entry, "layers"), .tags = read_filter(entry, "tags")};
  options.grid_from_name = entry.find("grid") && !options.grid;
  if (const auto pivot = entry.find("pivot")) read_pivot_key(*pivot, options);
  if (entry.find("pivotPixels")) options.pivot_from = model::PivotFrom::fractions;
  if (const auto key = entry.find("colorKey")) options.color_key = read_color_key(*key);
  if (const auto split = entry.find("splitSlices")) options.split_slices = split->boolean();
  if (const auto sequences = entry.find("sequences")) options.sequences = sequences->boolean();
  if (const auto ramp = entry.find("indexMap")) options.index_palette = index_colors(*ramp, project);
  return options;
}

model::Markup read_markup(const Field& entry, const Field& root) {
  model::Markup markup = shared_markup(root);
  append(markup.clips, read_clip_rules(entry));
  // Each source keeps a copy, so it must be short however long the entry is.
  const std::string said = markup.fingerprint + json_text(entry.json(), JsonStyle::line);
  markup.fingerprint = std::to_string(hash_of(bytes_of(said), 0));
  for (const Field& name : entry.members("clipNames")) markup.clip_names[composed(name.key())] = name.name();
  if (const auto layout = entry.find("layout")) {
    const std::vector<Field> layouts = root.members("layouts");
    markup.layout = read_layout(layouts[layout->among(mapped(layouts, &Field::key), "layout")]);
  }
  if (const auto pivot = entry.find("pivotPixels")) {
    if (entry.find("pivot")) pivot->fail(R"(give one of "pivot" and "pivotPixels")");
    const std::vector<Field> point = pivot->exactly(2);
    const auto pixels = [](const Field& field) { return field.number(-limits::canvas_side, limits::canvas_side); };
    markup.pivot_pixels = {pixels(point[0]), pixels(point[1])};
  }
  return markup;
}

void read_sources(const Field& root, ParsedProject& file) {
  // A layout that nothing uses is checked too.
  for (const Field& layout : root.members("layouts")) static_cast<void>(read_layout(layout));
  const std::optional<Field> sources = root.find("sources");
  if (sources && sources->one_or_many().empty() && !file.base && !file.wardrobe) sources->fail("there are no sources");

  std::vector<model::Markup>& markups = file.project.markups;
  model::Patterns plain = sources || file.wardrobe ? model::Patterns{} : model::Patterns{{".", root.origin()}};
  for (const Field& entry : root.one_or_many("sources")) {
    if (entry.is(Json::Type::object)) {
      file.groups.push_back(read_group(entry, file.project));
      markups.push_back(read_markup(entry, root));
    } else {
      plain.push_back(entry.name());
    }
  }
  // The plain patterns are one group, so that "!" takes from them all. It comes first, so that an entry with options
  // wins a file that both select.
  if (!plain.empty()) {
    file.groups.insert(file.groups.begin(), {.origin = plain.front().origin, .files = plain});
    markups.insert(markups.begin(), shared_markup(root));
  }
}

}  // namespace spritepipe::formats::project

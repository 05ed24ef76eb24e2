#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats::project {
namespace {

// What the wardrobe says for all its paths, and what an entry may say otherwise.
const std::vector<std::string> reading_keys{"grid",        "margin", "spacing", "layout",   "facings", "pivot",
                                            "pivotPixels", "layers", "tags",    "indexMap", "clips",   "colorKey"};

// The entry with each reading key that it lacks taken from the wardrobe. Of two keys that exclude each other, the
// entry's counts, and the wardrobe's pivot is not for another grid.
Field with_defaults(const Field& entry, const Field& wardrobe) {
  const bool has_rows = entry.find("layout") || entry.find("facings");
  const bool has_pivot = entry.find("pivot") || entry.find("pivotPixels") || entry.find("grid");
  std::vector<std::string> keys = reading_keys;
  std::erase_if(keys, [&](const std::string& key) {
    return (has_rows && (key == "layout" || key == "facings")) || (has_pivot && key.starts_with("pivot"));
  });
  return entry.with_defaults(wardrobe, keys);
}

// An oversize cell, such as a long weapon's, is drawn with the usual cell in its middle.
std::array<double, 2> centred_pivot(const model::PathEntry& usual, Size cell) {
  const Size small = usual.options.grid.value_or(model::Grid{cell}).cell;
  const std::array<double, 2> pivot = usual.markup.pivot_pixels.value_or(
      std::array{usual.options.pivot.x * small.width, usual.options.pivot.y * small.height});
  const Point margin{(cell.width - small.width) / 2, (cell.height - small.height) / 2};
  return {pivot[0] + margin.x, pivot[1] + margin.y};
}

model::PathEntry read_reading_keys(const Field& field, const Field& root, model::Project& project) {
  model::PathEntry entry{.pattern = model::PathPattern({}),
                         .options = read_import_options(field, project),
                         .markup = read_markup(field, root)};
  for (const Field& facing : field.one_or_many("facings")) {
    if (!field.find("grid")) facing.fail(R"("facings" are the rows of a sheet, which needs "grid")");
    if (entry.markup.layout) facing.fail(R"(give one of "facings" and "layout")");
    if (contains(entry.facings, facing_in(facing))) facing.fail("the facing is listed twice");
    entry.facings.push_back(facing_in(facing));
  }
  return entry;
}

model::Cell read_fixed_names(const Field& field) {
  const auto text = [&](std::string_view key) { return name_at(field, key).value_or(Name{}).text; };
  return {text("item"), mapped(names_at(field, "body"), &Name::text), text("piece"), text("color"), text("clip"),
          text("slot")};
}

void check_entry(const model::PathEntry& entry) {
  using model::Capture;
  const model::PathPattern& pattern = entry.pattern;
  const auto refuse = [&](const char* cause, const char* hint) {
    throw Failure(pattern.text().origin.says(fmt::format("the path \"{}\" {}", pattern.text().text, cause), hint));
  };
  const bool has_item = pattern.has(Capture::item) || !entry.fixed.item.empty();
  if (!has_item && !pattern.has(Capture::body) && entry.fixed.bodies.empty()) {
    refuse("names neither an item nor a body",
           "write {item} where the item's name stands, or {body} alone for a body's own art");
  }
  if (!has_item && (pattern.has(Capture::piece) || !entry.fixed.piece.empty())) {
    refuse("gives a piece of a body's own art", R"(make that piece an item, and list it under the body's "wears")");
  }
  if (!pattern.has(Capture::item) && entry.fixed.item.find("{item}") != std::string::npos) {
    refuse("has no {item} for the item's name to use", "write {item} in the path too");
  }
}

void read_path_entry(const Field& given, const Field& wardrobe, const Field& root, model::Project& project,
                     std::vector<model::PathEntry>& entries) {
  std::vector<std::string> keys{"path", "item", "body", "piece", "color", "clip", "slot"};
  append(keys, reading_keys);
  const bool is_only_a_path = !given.is(Json::Type::object);
  if (!is_only_a_path) given.allow(keys);
  const Field field = is_only_a_path ? wardrobe : with_defaults(given, wardrobe);
  model::PathEntry entry = read_reading_keys(field, root, project);
  entry.fixed = read_fixed_names(field);
  if (entry.options.grid && !field.find("pivot") && !field.find("pivotPixels")) {
    entry.markup.pivot_pixels = centred_pivot(read_reading_keys(wardrobe, root, project), entry.options.grid->cell);
  }
  for (const Field& path : (is_only_a_path ? given : field.at("path")).one_or_many()) {
    entry.pattern = model::PathPattern(path.name());
    check_entry(entry);
    entries.push_back(entry);
  }
}

}  // namespace

model::WardrobePaths read_wardrobe(const Field& field, const Field& root, model::Project& project) {
  std::vector<std::string> keys{"paths", "folder", "ignore", "names"};
  append(keys, reading_keys);
  field.allow(keys);
  model::WardrobePaths wardrobe{field.origin(), name_at(field, "folder"), names_at(field, "ignore")};
  for (const Field& entry : field.at("paths").one_or_many())
    read_path_entry(entry, field, root, project, wardrobe.entries);

  const std::optional<Field> names = field.find("names");
  if (names) names->allow(std::vector<std::string>(model::capture_words.begin(), model::capture_words.end()));
  for (std::size_t capture = 0; names && capture < model::capture_words.size(); ++capture) {
    for (const Field& alias : names->members(model::capture_words[capture])) {
      wardrobe.aliases.push_back({static_cast<model::Capture>(capture),
                                  {alias.key(), alias.origin()},
                                  mapped(alias.one_or_many(), &Field::name)});
    }
  }
  return wardrobe;
}

}  // namespace spritepipe::formats::project

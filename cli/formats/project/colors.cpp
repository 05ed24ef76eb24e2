#include <fmt/format.h>

#include <set>

#include "base/path.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats::project {
namespace {

constexpr int last_entry = 255;

Color color_in(const Field& field) {
  const std::optional<model::TypedColor> typed = model::parse_color_or_transparent(field.text());
  if (!typed) field.fail(fmt::format("\"{}\" is not a colour", field.text()), "write rrggbb, rrggbbaa or transparent");
  return typed->color;
}

model::RampColors colors_in_file(const PaletteFile& read, Name name) {
  model::RampColors colors{std::move(name), {}, read.file};
  for (const model::PaletteEntry& entry : read.palette.entries) {
    const int index = static_cast<int>(colors.entries.size());
    colors.entries.push_back({entry.name, index, entry.color, {colors.file, 0, 0, fmt::format("entry {}", index)}});
  }
  return colors;
}

model::RampColor named_entry(const Field& field) {
  if (!field.is(Json::Type::object)) return {field.key(), std::nullopt, color_in(field), field.origin()};
  field.allow({"index", "color"});
  return {field.key(), field.at("index").integer(0, last_entry), color_in(field.at("color")), field.origin()};
}

std::vector<model::RampColor> named_entries(const Field& field) {
  std::vector<model::RampColor> entries;
  std::set<int> indices;
  for (const Field& member : field.members()) {
    const std::optional<int> index = entries.emplace_back(named_entry(member)).index;
    if (index.has_value() != entries.front().index.has_value()) member.fail(R"(give all entries an "index", or none)");
    if (index && !indices.insert(*index).second) member.fail(fmt::format("another entry has the index {}", *index));
  }
  return entries;
}

std::vector<model::RampColors> read_variants(const Field& ramp, ProjectPalettes& palettes) {
  std::vector<model::RampColors> variants;
  model::Patterns patterns;
  for (const Field& field : ramp.one_or_many("variants")) {
    if (field.is(Json::Type::object)) {
      for (const Field& member : field.members()) variants.push_back(read_colors(member, palettes));
    } else {
      patterns.push_back(field.name());
    }
  }
  for (const PaletteFile& read : palettes.palettes(patterns)) {
    variants.push_back(colors_in_file(read, {text_of(path_of(read.file).stem()), patterns.front().origin}));
  }
  return variants;
}

std::vector<model::EntryLabel> read_labels(const Field& ramp) {
  std::vector<model::EntryLabel> labels;
  std::set<int> indices;
  for (const Field& field : ramp.one_or_many("entries")) {
    field.allow({"index", "name"});
    const std::optional<Field> name = field.find("name");
    labels.push_back({field.at("index").integer(0, UINT16_MAX), name ? name->name().text : "", field.origin()});
    if (!indices.insert(labels.back().index).second) field.fail("another entry has this index");
  }
  return labels;
}

Swap read_swap(const Field& field) {
  const std::optional<model::TypedColor> from = model::parse_color(field.key());
  if (!from || from->color.a == 0)
    field.fail(fmt::format("\"{}\" is not a visible colour", field.key()), "write rrggbb");
  return {from->color, color_in(field), field.key().size() >= 8};
}

}  // namespace

model::RampColors read_colors(const Field& field, ProjectPalettes& palettes) {
  const Name name{field.key(), field.origin()};
  if (field.is(Json::Type::string)) return colors_in_file(palettes.palette(field.name()), name);
  model::RampColors colors{name};
  if (field.is(Json::Type::object)) {
    colors.entries = named_entries(field);
  } else {
    for (const Field& item : field.items()) {
      colors.entries.push_back({"", static_cast<int>(colors.entries.size()), color_in(item), item.origin()});
    }
  }
  if (colors.entries.empty()) field.fail("there are no colours");
  return colors;
}

model::Ramp read_ramp(const Field& field, ProjectPalettes& palettes) {
  field.allow({"colors", "variants", "slots", "entries"});
  model::Ramp ramp{.name = {field.key(), field.origin()}, .slots = names_at(field, "slots")};
  if (const auto colors = field.find("colors")) ramp.base = read_colors(*colors, palettes);
  ramp.base.name = ramp.name;
  ramp.variants = read_variants(field, palettes);
  ramp.labels = read_labels(field);
  return ramp;
}

model::FreePalette read_free_palette(const Field& field, ProjectPalettes& palettes) {
  field.allow({"map", "from", "to", "overlay"});
  model::FreePalette palette{{field.key(), field.origin()}};
  for (const Field& pair : field.members("map")) palette.swaps.push_back(read_swap(pair));
  if (field.find("from") || field.find("to")) {
    const std::vector<model::RampColor> from = read_colors(field.at("from"), palettes).entries;
    const std::vector<model::RampColor> to = read_colors(field.at("to"), palettes).entries;
    if (from.size() != to.size()) {
      field.at("to").fail(fmt::format(R"("to" has {} colours, but "from" has {})", to.size(), from.size()));
    }
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (from[i].color.a != 0) palette.swaps.push_back({from[i].color, to[i].color, from[i].color.a != 255});
    }
  }
  if (const auto overlay = field.find("overlay")) palette.overlay = color_in(*overlay);
  return palette;
}

}  // namespace spritepipe::formats::project

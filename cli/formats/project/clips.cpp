#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/project/sections.hpp"
#include "model/project_names.hpp"

namespace spritepipe::formats::project {
namespace {

constexpr int last_frame = limits::frames - 1;

// What `field` does not say is taken from `settings`.
model::ClipSettings read_clip_settings(const Field& field, model::ClipSettings settings = {}) {
  settings.origin = field.origin();
  if (const std::optional<Field> durations = field.find("duration")) {
    settings.durations = mapped(durations->one_or_many(), duration_in);
  }
  if (const auto direction = field.find("direction")) {
    settings.direction = direction->as<Direction>({"forward", "reverse", "pingpong", "pingpong_reverse"});
  }
  if (const auto repeat = field.find("repeat")) settings.repeat = repeat->integer(0, limits::repeat);
  for (const Field& event : field.members("events")) {
    settings.events.push_back({event.key(), frame_numbers(event.one_or_many())});
  }
  return settings;
}

// One for each row that a clip takes.
std::vector<std::optional<Facing>> row_facings(const Field& row, const Field& layout) {
  std::vector<std::optional<Facing>> facings;
  for (const Field& field : (row.find("facings") ? row : layout).one_or_many("facings")) {
    const Facing facing = facing_in(field);
    if (contains(facings, facing)) field.fail("the facing is listed twice");
    facings.emplace_back(facing);
  }
  if (facings.empty()) facings.emplace_back();
  return facings;
}

std::vector<int> read_cells(const Field& owner, Field::Words other_ways) {
  const std::optional<Field> cells = owner.find("cells");
  if (!cells) return {};
  for (const std::string_view key : other_ways) {
    if (owner.find(key)) cells->fail(fmt::format(R"(give one of "cells" and "{}")", key));
  }
  if (cells->items().empty()) cells->fail("there are no cells");
  return frame_numbers(cells->items());
}

}  // namespace

std::vector<int> frame_numbers(const std::vector<Field>& fields) {
  return mapped(fields, [](const Field& field) { return field.integer(0, last_frame); });
}

Microseconds duration_in(const Field& field) {
  const double longest = static_cast<double>(limits::duration.count()) / 1000;
  return Microseconds{std::llround(field.number(0.001, longest) * 1000)};
}

Facing facing_in(const Field& field) { return static_cast<Facing>(field.among(model::facing_words(), "facing")); }

model::Layout read_layout(const Field& field) {
  field.allow({"rows", "facings", "duration"});
  model::Layout layout{{field.key(), field.origin()}};
  const model::ClipSettings usual = read_clip_settings(field);
  int next_row = 0;
  for (const Field& entry : field.at("rows").items()) {
    entry.allow({"clip", "frames", "cells", "row", "column", "facings", "duration", "direction", "repeat", "events"});
    model::LayoutRow row{.animation = entry.at("clip").name().text, .settings = read_clip_settings(entry, usual)};
    if (const auto number = entry.find("row")) next_row = number->integer(0, last_frame);
    if (const auto column = entry.find("column")) row.first_column = column->integer(0, last_frame);
    if (const auto frames = entry.find("frames")) row.frame_count = frames->integer(1, limits::frames);
    row.cells = read_cells(entry, {"frames", "row", "column"});
    // Listed cells count from the sheet's first, and take up no row. Each further facing has them one row lower.
    int rows_below_cells = 0;
    const std::vector<std::optional<Facing>> facings = row_facings(entry, field);
    for (const std::optional<Facing>& facing : facings) {
      row.row = row.cells.empty() ? next_row++ : rows_below_cells++;
      row.facing = facing;
      row.clip = row.animation;
      if (facing) row.clip += "_" + model::facing_words()[static_cast<std::size_t>(*facing)];
      if (std::ranges::count(layout.rows, row.clip, &model::LayoutRow::clip) > 0) {
        entry.fail(fmt::format("the layout already has a clip \"{}\"", row.clip));
      }
      layout.rows.push_back(row);
    }
  }
  return layout;
}

std::vector<model::ClipRule> read_clip_rules(const Field& owner) {
  return mapped(owner.members("clips"), [](const Field& field) {
    field.allow({"from", "to", "cells", "duration", "direction", "repeat", "events"});
    model::ClipRule rule{.name = {field.key(), field.origin()}, .settings = read_clip_settings(field)};
    rule.cells = read_cells(field, {"from", "to"});
    if (!rule.cells.empty() && has_wildcard(field.key())) field.fail(R"(a clip made with "cells" needs a plain name)");
    if (field.find("from") || field.find("to")) {
      if (has_wildcard(field.key())) field.fail(R"(a clip made with "from" and "to" needs a plain name)");
      rule.from = field.at("from").integer(0, last_frame);
      rule.frame_count = field.at("to").integer(rule.from, last_frame) - rule.from + 1;
    }
    return rule;
  });
}

}  // namespace spritepipe::formats::project

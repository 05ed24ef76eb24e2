#include <optional>
#include <string_view>

#include "base/lists.hpp"
#include "formats/project/sections.hpp"

namespace spritepipe::formats::project {
namespace {

model::ItemOrderRule read_item_order(const Field& field) {
  field.allow({"piece", "above", "below", "animations", "facings", "frames"});
  return {read_order_target(field), name_at(field, "piece")};
}

model::ItemLabel read_label(const Field& field) {
  const auto texts = [&](std::string_view key) { return mapped(names_at(field, key), &Name::text); };
  return {name_at(field, "title").value_or(Name{}).text, texts("tags"), texts("authors"), texts("license"),
          texts("source")};
}

}  // namespace

model::PartRule read_part_rule(const Field& field) {
  using model::Mismatch;
  field.allow({"slot", "missingClip", "otherFrameCount", "missingColor", "color", "listed", "chance", "hides",
               "replaces", "requires", "excludes", "order", "title", "tags", "authors", "license", "source"});
  model::PartRule rule{.pattern = {field.key(), field.origin()},
                       .slot = name_at(field, "slot"),
                       .color = name_at(field, "color"),
                       .hides = names_at(field, "hides"),
                       .needs = names_at(field, "requires"),
                       .excludes = names_at(field, "excludes"),
                       .order = mapped(field.one_or_many("order"), read_item_order),
                       .label = read_label(field)};
  if (const auto choice = field.find("missingClip"))
    rule.missing_clip = choice->as<Mismatch>({"error", "hide", "hold"});
  if (const auto choice = field.find("otherFrameCount"))
    rule.other_frame_count = choice->as<Mismatch>({"error", "hide", "hold", "stretch"});
  if (const auto choice = field.find("missingColor"))
    rule.missing_color = choice->as<model::MissingColor>({"error", "hide", "plain", "drop"});
  if (const auto listed = field.find("listed")) rule.listed = listed->boolean();
  if (const auto chance = field.find("chance")) rule.chance = chance->number(0, 1);
  for (const Field& pair : field.members("replaces"))
    rule.replaces.push_back({{pair.key(), pair.origin()}, pair.name()});
  return rule;
}

model::ColorGroup read_color_group(const Field& field) {
  model::ColorGroup group{{field.key(), field.origin()}};
  const bool has_options = field.is(Json::Type::object);
  if (has_options) field.allow({"items", "tied"});
  group.items = mapped((has_options ? field.at("items") : field).one_or_many(), &Field::name);
  if (const auto tied = has_options ? field.find("tied") : std::nullopt) group.tied = tied->boolean();
  return group;
}

}  // namespace spritepipe::formats::project

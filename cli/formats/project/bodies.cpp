#include <fmt/format.h>

#include "base/lists.hpp"
#include "formats/project/sections.hpp"
#include "model/project_names.hpp"

namespace spritepipe::formats::project {
namespace {

model::AnimationRule read_animation(const Field& field) {
  model::AnimationRule rule{{field.key(), field.origin()}};
  if (!field.is(Json::Type::object)) {
    rule.clips.push_back({std::nullopt, field.name()});
    return rule;
  }
  field.allow(model::facing_words());
  for (std::size_t facing = 0; facing < model::facing_words().size(); ++facing) {
    const std::optional<Name> clip = name_at(field, model::facing_words()[facing]);
    if (clip) rule.clips.push_back({static_cast<Facing>(facing), *clip});
  }
  if (rule.clips.empty()) field.fail("the animation has no clip", R"(write "walk", or {"left": "walk_l", ...})");
  return rule;
}

model::OrderRule read_order_rule(const Field& field) {
  field.allow({"move", "above", "below", "animations", "facings", "frames"});
  model::OrderRule rule = read_order_target(field);
  for (const Field& slot : field.at("move").one_or_many()) rule.moved.push_back(slot.name());
  return rule;
}

void refuse_keys(const Field& field, Field::Words keys, const char* reason) {
  for (const std::string_view key : keys) {
    if (const auto found = field.find(key)) found->fail(fmt::format("\"{}\" cannot be set here: {}", key, reason));
  }
}

}  // namespace

std::optional<Name> name_at(const Field& object, std::string_view key) {
  const std::optional<Field> field = object.find(key);
  return field ? std::optional(field->name()) : std::nullopt;
}

model::OrderRule read_order_target(const Field& field) {
  model::OrderRule rule{.animations = names_at(field, "animations"),
                        .frames = frame_numbers(field.one_or_many("frames")),
                        .above = field.find("above").has_value()};
  if (rule.above == field.find("below").has_value()) field.fail(R"(the rule needs one of "above" and "below")");
  rule.target = field.at(rule.above ? "above" : "below").name();
  for (const Field& facing : field.one_or_many("facings")) rule.facings.push_back(facing_in(facing));
  return rule;
}

model::Body read_body(const Field& field, bool add_on) {
  field.allow({"sprites", "like", "slots", "wardrobe", "wears", "anchor", "start", "faces", "animations", "order",
               "pivotShift"});
  model::Body body{.name = {field.key(), field.origin()},
                   .sprites = names_at(field, "sprites"),
                   .like = name_at(field, "like"),
                   .slots = names_at(field, "slots"),
                   .wears = names_at(field, "wears"),
                   .anchor = name_at(field, "anchor"),
                   .start = name_at(field, "start"),
                   .pivot_shift = read_pivot_shift(field)};
  if (add_on) {
    refuse_keys(field, {"sprites", "like", "slots", "wears", "anchor", "start", "faces", "animations", "order"},
                "an add-on takes its bodies from the base pack");
  }
  if (body.like)
    refuse_keys(field, {"slots", "wardrobe", "pivotShift"}, "the body shares that with the one that it is like");
  if (!field.find("sprites")) body.sprites = {body.name};
  if (field.find("wardrobe")) body.wardrobe = names_at(field, "wardrobe");
  if (const auto faces = field.find("faces")) body.faces = facing_in(*faces);
  for (const Field& animation : field.members("animations")) body.animations.push_back(read_animation(animation));
  for (const Field& rule : field.one_or_many("order")) body.order.push_back(read_order_rule(rule));
  return body;
}

}  // namespace spritepipe::formats::project

#include "bake/templates/sections.hpp"

#include <fmt/format.h>

#include <tuple>

namespace spritepipe::bake::templates {
namespace {

// One number is the far end.
std::pair<Fixed, Fixed> distances_in(const std::optional<Field>& field, Fixed usual) {
  if (!field) return {0, usual};
  if (!field->is(Json::Type::array)) return {0, length_in(*field)};
  const std::pair span = span_in(*field);
  if (span.first < 0) field->fail("a distance is not negative");
  return span;
}

baked::Choice bake_choice(const Context& context, const Cascade& source, Fixed sight) {
  source.allow({"press", "range", "height", "cooldown", "hold", "weight", "below_health", "move", "answers_attack"});
  baked::Choice choice{.input = context.input(source.find("press")),
                       .height = source.length("height", 24),
                       .cooldown = source.time("cooldown", 0),
                       .hold = source.time("hold", 0),
                       .weight = source.count("weight", 1, 0, 1'000'000),
                       .below_health = source.factor("below_health", 1),
                       .move = source.choice("move", baked::Approach::usual, {"usual", "stand", "towards", "away"}),
                       .answers_attack = source.flag("answers_attack", false)};
  std::tie(choice.nearest, choice.furthest) = distances_in(source.find("range"), sight);
  if (choice.move != baked::Approach::usual && choice.hold == 0)
    source.at("move").fail("this needs a time under \"hold\"");
  return choice;
}

}  // namespace

baked::Ai bake_ai(const Context& context) {
  const Cascade source = context.source.object("ai");
  if (source.empty()) return {};
  source.allow({"sight", "keeps", "follows", "interval", "jump", "choices"});
  baked::Ai ai{.sight = source.length("sight", 120, 1),
               .follows = source.length("follows", 0),
               .interval = source.time("interval", 200),
               .jump_input = context.input(source.find("jump"))};
  std::tie(ai.nearest, ai.furthest) = distances_in(source.find("keeps"), fixed_of(22));
  const Cascade all = source.object("choices");
  std::vector<baked::Choice> choices;
  for (const std::string& name : all.keys()) {
    if (choices.size() == baked::max_choices)
      all.at(name).fail(fmt::format("an AI has at most {} choices", baked::max_choices));
    choices.push_back(bake_choice(context, all.object(name), ai.sight));
  }
  ai.choices = context.tables.add_all(choices);
  return ai;
}

}  // namespace spritepipe::bake::templates

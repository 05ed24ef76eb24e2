#include "bake/templates/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace spritepipe::bake::templates {
namespace {

baked::Index index_among(const std::optional<Field>& name, const std::vector<std::string>& names,
                         std::string_view what) {
  return name ? static_cast<baked::Index>(name->among(names, what)) : baked::none;
}

template <class Record>
void add_section(PackBuilder& builder, const std::vector<Record>& records) {
  const auto bytes = std::as_bytes(std::span(records));
  if (!records.empty()) builder.extensions().push_back({Record::tag, 1, sizeof(Record), {bytes.begin(), bytes.end()}});
}

}  // namespace

baked::Type type_in(const Cascade& action) {
  return action.choice("type", baked::Type::plain,
                       {"none", "locomotion", "plain", "combo", "masked", "loop", "reaction", "four_way",
                        "four_way_swing", "directional", "jump", "execution", "knock_down", "death"});
}

baked::Index ActionTables::input(const std::string& name, const Field& where) {
  const baked::TextOffset offset = text(name);
  const std::vector<baked::InputName>& known = all<baked::InputName>();
  const auto found = std::ranges::find(known, offset, &baked::InputName::name);
  if (found != known.end()) return static_cast<baked::Index>(found - known.begin());
  if (known.size() == baked::max_inputs) {
    where.fail(
        fmt::format("the templates of one pack can name {} inputs, and \"{}\" is one more", baked::max_inputs, name));
  }
  return add(baked::InputName{offset});
}

void ActionTables::finish() {
  std::apply([&](const auto&... each) { (add_section(builder_, each), ...); }, tables_);
}

Context::Context(const Pack& pack, Cascade merged, ActionTables& filled, Diagnostics& messages)
    : source(std::move(merged)),
      art(pack, source),
      tables(filled),
      diagnostics(messages),
      actions(source.object("actions").keys()),
      states(source.object("states").keys()),
      sets{"base"},
      inputs(source.object("sequences").keys()),
      first_action(static_cast<baked::Index>(filled.all<baked::Action>().size())),
      root_slice(art.slice(source.object("slices"), "root", "root")) {
  for (const std::string& name : source.object("sets").keys()) {
    if (name != sets.front()) sets.push_back(name);
  }
  inputs.insert(inputs.end(), stick_input_names.begin(), stick_input_names.end());
  for (const Field& object : source.fields()) {
    for (const Field& name : object.one_or_many("inputs")) {
      inputs.push_back(name.name().text);
      tables.input(name.text(), name);
    }
  }
}

baked::Index Context::action(const std::optional<Field>& name) const {
  return name ? first_action + index_among(name, actions, "action") : baked::none;
}

baked::Index Context::state(const std::optional<Field>& name) const { return index_among(name, states, "state"); }

baked::Index Context::set(const std::optional<Field>& name) const { return index_among(name, sets, "set"); }

baked::Index Context::input(const std::optional<Field>& name) const {
  return name ? tables.input(inputs[name->among(inputs, "input")], *name) : baked::none;
}

baked::Type Context::type_of(baked::Index action) const {
  return type_in(source.object("actions").object(actions[action - first_action]));
}

baked::Index Context::action_of_type(const std::optional<Field>& name, baked::Type first, baked::Type last,
                                     std::string_view wanted) const {
  const baked::Index index = action(name);
  if (name && (type_of(index) < first || type_of(index) > last)) {
    name->fail(fmt::format("the action \"{}\" is not {}", name->text(), wanted));
  }
  return index;
}

baked::Index Context::reaction(const std::optional<Field>& name) const {
  return action_of_type(name, baked::Type::reaction, baked::Type::four_way_swing, "a reaction");
}

baked::Index Context::startable(const std::optional<Field>& name) const {
  const baked::Index index = action(name);
  if (name && is_inflicted(type_of(index))) {
    name->fail(fmt::format("only a hit can start the action \"{}\"", name->text()), "name it under \"defence\"");
  }
  return index;
}

void Context::warn(const Field& field, std::string cause, std::string hint) const {
  const Diagnostic warning = field.origin().says(std::move(cause), std::move(hint));
  for (const Diagnostic& given : diagnostics.items()) {
    if (given.file == warning.file && given.place == warning.place && given.cause == warning.cause) return;
  }
  diagnostics.warn(warning);
}

}  // namespace spritepipe::bake::templates

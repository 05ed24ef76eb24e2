#include "bake/templates/workbench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace spritepipe::bake::templates {
namespace {

baked::Index place_among(const std::optional<Field>& name, const std::vector<std::string>& names,
                         std::string_view what) {
  return name ? static_cast<baked::Index>(name->among(names, what)) : baked::none;
}

template <class Record>
void add_section(PackBuilder& builder, const std::vector<Record>& records) {
  const auto bytes = std::as_bytes(std::span(records));
  if (!records.empty()) builder.extensions().push_back({Record::tag, 1, sizeof(Record), {bytes.begin(), bytes.end()}});
}

}  // namespace

baked::Index Output::input(const std::string& name, const Field& where) {
  const baked::TextOffset offset = text(name);
  const std::vector<baked::InputName>& known = all<baked::InputName>();
  const auto found =
      std::find_if(known.begin(), known.end(), [&](baked::InputName other) { return other.name == offset; });
  if (found != known.end()) return static_cast<baked::Index>(found - known.begin());
  if (known.size() == baked::max_inputs) {
    where.fail(
        fmt::format("the templates of one pack can name {} inputs, and \"{}\" is one more", baked::max_inputs, name));
  }
  return add(baked::InputName{offset});
}

void Output::finish() {
  std::apply([&](const auto&... tables) { (add_section(builder_, tables), ...); }, tables_);
}

Workbench::Workbench(const Pack& pack, Layers layers, Output& tables, Diagnostics& messages)
    : source(std::move(layers)),
      art(pack, source),
      output(tables),
      diagnostics(messages),
      actions(source.object("actions").keys()),
      states(source.object("states").keys()),
      sets{"base"},
      inputs(source.object("sequences").keys()),
      first_action(static_cast<baked::Index>(tables.all<baked::Action>().size())),
      root_slice(art.slice(source.object("slices"), "root", "root")) {
  for (const std::string& name : source.object("sets").keys()) {
    if (name != sets.front()) sets.push_back(name);
  }
  inputs.insert(inputs.end(), stick_input_names.begin(), stick_input_names.end());
  for (const Field& layer : source.fields()) {
    for (const Field& name : layer.one_or_many("inputs")) {
      inputs.push_back(name.name().text);
      output.input(name.text(), name);
    }
  }
}

baked::Index Workbench::action(const std::optional<Field>& name) const {
  return name ? first_action + place_among(name, actions, "action") : baked::none;
}

baked::Index Workbench::state(const std::optional<Field>& name) const { return place_among(name, states, "state"); }

baked::Index Workbench::set(const std::optional<Field>& name) const { return place_among(name, sets, "set"); }

baked::Index Workbench::input(const std::optional<Field>& name) const {
  return name ? output.input(inputs[name->among(inputs, "input")], *name) : baked::none;
}

baked::Type Workbench::type_of(baked::Index action) const {
  return source.object("actions")
      .object(actions[action - first_action])
      .choice("type", baked::Type::plain,
              {"none", "locomotion", "plain", "combo", "masked", "loop", "reaction", "four_way", "four_way_swing",
               "directional", "jump", "execution", "knock_down", "death"});
}

baked::Index Workbench::action_of_type(const std::optional<Field>& name, baked::Type first, baked::Type last,
                                       std::string_view wanted) const {
  const baked::Index index = action(name);
  if (name && (type_of(index) < first || type_of(index) > last)) {
    name->fail(fmt::format("the action \"{}\" is not {}", name->text(), wanted));
  }
  return index;
}

baked::Index Workbench::deed(const std::optional<Field>& name) const {
  const baked::Index index = action(name);
  if (!name) return index;
  const baked::Type type = type_of(index);
  if ((type >= baked::Type::reaction && type <= baked::Type::four_way_swing) || type >= baked::Type::knock_down) {
    name->fail(fmt::format("only a hit can start the action \"{}\"", name->text()), "name it under \"defence\"");
  }
  return index;
}

void Workbench::warn(const Field& field, std::string cause, std::string hint) const {
  const Diagnostic warning = field.origin().says(std::move(cause), std::move(hint));
  for (const Diagnostic& given : diagnostics.items()) {
    if (given.file == warning.file && given.place == warning.place && given.cause == warning.cause) return;
  }
  diagnostics.warn(warning);
}

}  // namespace spritepipe::bake::templates

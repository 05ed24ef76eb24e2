#include "packs/template_names.hpp"

#include <algorithm>

#include "action/data/tables.hpp"

namespace spritepipe::packs {
namespace {

namespace baked = action::baked;
using action::detail::Tables;

template <class Record>
std::vector<std::string> names_of(const Tables& tables, baked::Range range) {
  std::vector<std::string> names;
  for (const Record& record : tables.rows<Record>(range)) names.emplace_back(tables.text(record.name));
  return names;
}

}  // namespace

std::vector<std::string> template_names(const action::Templates& templates) {
  return names_of<baked::Template>(Tables::of(templates), {0, templates.count()});
}

std::vector<std::string> input_names(const action::Templates& templates) {
  const Tables& tables = Tables::of(templates);
  return names_of<baked::InputName>(tables, {0, tables.table<baked::InputName>().size()});
}

std::vector<std::string> state_names(const action::Templates& templates, std::uint32_t template_index) {
  const Tables& tables = Tables::of(templates);
  return names_of<baked::State>(tables, tables.at<baked::Template>(template_index).states);
}

bool has_ai(const action::Templates& templates, std::uint32_t template_index) {
  return Tables::of(templates).extension<baked::TemplateExtension>(template_index).ai.sight > 0;
}

std::vector<std::array<std::string, 3>> binding_names(const action::Templates& templates,
                                                      std::uint32_t template_index) {
  const Tables& tables = Tables::of(templates);
  const std::vector<std::string> states = state_names(templates, template_index);
  std::vector<std::array<std::string, 3>> names;
  for (const baked::Binding& binding :
       tables.rows<baked::Binding>(tables.at<baked::Template>(template_index).bindings)) {
    const bool has_state = static_cast<std::size_t>(binding.state) < states.size();
    const std::string_view action =
        binding.action == baked::none ? "" : tables.text(tables.at<baked::Action>(binding.action).name);
    names.push_back({has_state ? states[binding.state] : "none",
                     std::string(tables.text(tables.at<baked::InputName>(binding.input).name)), std::string(action)});
  }
  std::stable_partition(names.begin(), names.end(), [](const auto& binding) { return binding[0] == "none"; });
  return names;
}

}  // namespace spritepipe::packs

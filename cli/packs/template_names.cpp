#include "packs/template_names.hpp"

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

}  // namespace spritepipe::packs

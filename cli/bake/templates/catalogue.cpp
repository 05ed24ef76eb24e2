#include "bake/templates/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"

namespace spritepipe::bake::templates {

Catalogue::Catalogue(const std::vector<Field>& objects) {
  for (const Field& object : objects) add_members(object);
  extended_.resize(fields_.size());
}

Cascade Catalogue::cascade(std::size_t index) {
  std::vector<std::size_t> lowest_first;
  std::vector<std::size_t> path;
  collect(index, path, lowest_first);
  Cascade all;
  for (const std::size_t ancestor : lowest_first) all = Cascade(fields_[ancestor]).over(all);
  return all;
}

void Catalogue::add_members(const Field& object) {
  for (const Field& member : object.members()) {
    if (member.key() == "$schema") continue;
    if (const auto same = std::find(names_.begin(), names_.end(), member.key()); same != names_.end()) {
      const Origin& first = fields_[same - names_.begin()].origin();
      member.fail(fmt::format("there is already a template \"{}\", at {}:{}", member.key(), first.file, first.line));
    }
    names_.push_back(member.key());
    fields_.push_back(member);
  }
}

// Depth first, so that each template comes after all that it extends. `path` is the chain that led here.
void Catalogue::collect(std::size_t index, std::vector<std::size_t>& path, std::vector<std::size_t>& order) {
  if (contains(order, index)) return;
  path.push_back(index);
  for (const Field& name : fields_[index].one_or_many("extends")) {
    const std::size_t parent = name.among(names_, "template");
    if (contains(path, parent)) {
      name.fail(fmt::format("the template \"{}\" ends up extending itself", name.text()));
    }
    extended_[parent] = true;
    collect(parent, path, order);
  }
  path.pop_back();
  order.push_back(index);
}

}  // namespace spritepipe::bake::templates

#pragma once

#include <string>
#include <vector>

#include "bake/templates/cascade.hpp"

namespace spritepipe::bake::templates {

/// All templates of a project, before they are checked. Throws Failure.
class Catalogue {
 public:
  /// The templates are the members of `objects`.
  explicit Catalogue(const std::vector<Field>& objects);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// Whether one of the cascades that have been asked for extends it.
  [[nodiscard]] bool is_extended(std::size_t index) const { return extended_[index]; }

  /// The template over all that it extends; of those, a later one lies higher.
  Cascade cascade(std::size_t index);

 private:
  void add_members(const Field& object);
  void collect(std::size_t index, std::vector<std::size_t>& path, std::vector<std::size_t>& order);

  std::vector<std::string> names_;
  std::vector<Field> fields_;
  std::vector<bool> extended_;
};

}  // namespace spritepipe::bake::templates

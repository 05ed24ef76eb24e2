#include "commands/pack_names.hpp"

#include <fmt/core.h>

#include "model/diagnostics.hpp"

namespace spritepipe::commands {

std::vector<std::string> names_in(const Pack& pack, Kind kind, std::uint32_t first, std::uint32_t count) {
  std::vector<std::string> names;
  for (std::uint32_t index = first; index < pack.count(kind) && index - first < count; ++index)
    names.emplace_back(pack.name(kind, index));
  return names;
}

void refuse_name(const std::string& file, std::string_view what, std::string_view name,
                 const std::vector<std::string>& known) {
  throw model::Failure({.file = file,
                        .cause = fmt::format("there is no {} \"{}\"", what, name),
                        .hint = known.empty() ? "there is none at all; `spritepipe inspect` lists what a pack holds"
                                              : model::nearest_name_hint(name, known)});
}

}  // namespace spritepipe::commands

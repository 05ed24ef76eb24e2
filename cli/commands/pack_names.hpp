#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::commands {

/// The names of `count` things of a kind from `first`, or of all of them.
[[nodiscard]] std::vector<std::string> names_in(const Pack& pack, Kind kind, std::uint32_t first = 0,
                                                std::uint32_t count = 0xFFFFFFFF);

/// Throws a model::Failure that gives the nearest known name. `what` reads as in `there is no <what> "name"`.
[[noreturn]] void refuse_name(const std::string& file, std::string_view what, std::string_view name,
                              const std::vector<std::string>& known);

/// Throws model::Failure for a name that the pack lacks.
template <class IdType>
[[nodiscard]] IdType named(const Pack& pack, const std::string& file, std::string_view what, std::string_view name) {
  const IdType id{pack.find(IdType::kind, name)};
  if (!id) refuse_name(file, what, name, names_in(pack, IdType::kind));
  return id;
}

}  // namespace spritepipe::commands

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::packs {

/// The names of `count` things of a kind from `first`, or of all of them.
[[nodiscard]] std::vector<std::string> names_in(const Pack& pack, Kind kind, std::uint32_t first = 0,
                                                std::uint32_t count = 0xFFFFFFFF);

/// As in "3 sprites, 48 frames".
[[nodiscard]] std::string sprites_and_frames(const Pack& pack);

/// The sprite's name, and the layer's after a colon if it has several.
[[nodiscard]] std::string layer_title(const Pack& pack, LayerId layer);

/// The slots that a ramp is confined to; none if it reaches all.
[[nodiscard]] std::vector<std::string> slots_of_ramp(const Pack& pack, RampId ramp);

/// Throws a Failure that gives the nearest known name. `what` reads as in `there is no <what> "name"`.
[[noreturn]] void refuse_name(const std::string& file, std::string_view what, std::string_view name,
                              const std::vector<std::string>& known);

/// Throws Failure for a name that the pack lacks.
template <class IdType>
[[nodiscard]] IdType named(const Pack& pack, const std::string& file, std::string_view what, std::string_view name) {
  const IdType id{pack.find(IdType::kind, name)};
  if (!id) refuse_name(file, what, name, names_in(pack, IdType::kind));
  return id;
}

}  // namespace spritepipe::packs

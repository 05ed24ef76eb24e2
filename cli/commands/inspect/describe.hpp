#pragma once

#include <array>
#include <string>
#include <utility>

#include "commands/inspect/families.hpp"
#include "formats/json.hpp"

namespace spritepipe::commands::inspect {

/// What a pack holds besides its sprites.
inline constexpr std::array<std::pair<const char*, Kind>, 8> listed_kinds{{{"bodies", Kind::body},
                                                                           {"slots", Kind::slot},
                                                                           {"parts", Kind::part},
                                                                           {"sets", Kind::set},
                                                                           {"animations", Kind::animation},
                                                                           {"events", Kind::event},
                                                                           {"ramps", Kind::ramp},
                                                                           {"palettes", Kind::palette}}};

/// As schemas/inspect.schema.json describes it.
[[nodiscard]] formats::Json pack_json(const Pack& pack, const Storage& storage);

/// Whole lines, for people.
[[nodiscard]] std::string pack_text(const std::string& file, const Pack& pack, const Storage& storage);

}  // namespace spritepipe::commands::inspect

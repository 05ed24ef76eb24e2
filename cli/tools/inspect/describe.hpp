#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.hpp"
#include "tools/inspect/near_relatives.hpp"

namespace spritepipe::tools::inspect {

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
[[nodiscard]] Json pack_json(const Pack& pack);

/// Whole lines, for people, on the sprites whose names are wanted.
[[nodiscard]] std::string pack_text(const std::string& file, const Pack& pack,
                                    const std::function<bool(std::string_view)>& is_wanted);

/// One screen, however large the pack is.
[[nodiscard]] std::string pack_summary(const std::string& file, const Pack& pack);

}  // namespace spritepipe::tools::inspect

#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "model/requests.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::packs {

/// The character that a request describes. Colours that its outfit text writes out go into `palettes`, or are left out
/// without. `file` is the pack's name in messages. Throws UsageError and Failure.
[[nodiscard]] Character character_of(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                                     Palettes* palettes = nullptr);

/// What `write_outfit` writes.
[[nodiscard]] std::string outfit_text(const Pack& pack, const Character& character, const Palettes* palettes = nullptr);

/// Warns of each entry of the request's outfit text that this pack cannot honour.
void warn_of_dropped_entries(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                             Diagnostics& diagnostics);

}  // namespace spritepipe::packs

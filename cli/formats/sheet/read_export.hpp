#pragma once

#include "formats/sources.hpp"

namespace spritepipe::formats {

/// The sprites of a JSON sheet export. One alone has the source's name; several are named `source/title`.
/// Throws model::Failure.
[[nodiscard]] LoadedSource read_export(const Source& source, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats

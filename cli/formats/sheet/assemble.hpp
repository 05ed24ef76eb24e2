#pragma once

#include "base/diagnostics.hpp"
#include "formats/sheet/cutter.hpp"
#include "formats/sheet/split_sprites.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats::sheet {

/// The sprite of some runs, without its name. `alone` says that it is the export's only one.
[[nodiscard]] model::Sprite assemble(const SheetData& data, const SpriteRuns& source, bool alone,
                                     const model::NameFilter& layer_filter, Cutter& cutter, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

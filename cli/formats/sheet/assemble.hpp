#pragma once

#include "base/diagnostics.hpp"
#include "formats/sheet/cutter.hpp"
#include "formats/sheet/packed_groups.hpp"
#include "formats/sheet/split_sprites.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats::sheet {

/// The sprite of some runs, without its name. `alone` says that it is the export's only one.
[[nodiscard]] model::Sprite assemble(const SheetData& data, const SpriteRuns& source, bool alone,
                                     const model::ImportOptions& options, Cutter& cutter, Diagnostics& diagnostics);

/// The same for a group of a packer's entries. Its 9-slice borders become the slice `model::nine_slice_name`.
[[nodiscard]] model::Sprite assemble(const SheetData& data, const PackedGroup& group,
                                     const model::ImportOptions& options, Cutter& cutter, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

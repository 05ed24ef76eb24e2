#pragma once

#include "base/diagnostics.hpp"
#include "formats/sheet/cutter.hpp"
#include "formats/sheet/plans.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats::sheet {

/// The sprite of one plan, without its name. `alone` says that it is the document's only one.
[[nodiscard]] model::Sprite assemble(const Document& document, const Plan& plan, bool alone,
                                     const model::NameFilter& layer_filter, Cutter& cutter, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

#pragma once

#include "formats/sheet/cutter.hpp"
#include "formats/sheet/plans.hpp"
#include "formats/sources.hpp"

namespace spritepipe::formats::sheet {

/// The sprite of one plan, without its name. `alone` says that it is the document's only one.
[[nodiscard]] model::Sprite assemble(const Document& document, const Plan& plan, bool alone,
                                     const NameFilter& layer_filter, Cutter& cutter, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet

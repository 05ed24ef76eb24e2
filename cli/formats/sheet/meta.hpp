#pragma once

#include <vector>

#include "formats/sheet/sheet_data.hpp"
#include "formats/sheet/sheet_value.hpp"

/// The three lists of an export's `meta`. Each is empty when it was not exported.
namespace spritepipe::formats::sheet {

/// A tag whose range is impossible is left out with a warning.
[[nodiscard]] std::vector<model::Clip> read_listed_tags(const Field& meta, Diagnostics& diagnostics);
[[nodiscard]] std::vector<ListedLayer> read_listed_layers(const Field& meta);
[[nodiscard]] std::vector<model::Slice> read_listed_slices(const Field& meta);

}  // namespace spritepipe::formats::sheet

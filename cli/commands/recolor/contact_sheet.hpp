#pragma once

#include <string>
#include <vector>

#include "commands/comparison_sheet.hpp"
#include "formats/files.hpp"

namespace spritepipe::commands::recolor {

/// One file as it was and as each variant makes it. Of a sprite it shows the first frame that changes.
[[nodiscard]] Comparison compare_versions(const std::string& file, formats::ByteView before,
                                          const std::vector<formats::Bytes>& afters);

}  // namespace spritepipe::commands::recolor

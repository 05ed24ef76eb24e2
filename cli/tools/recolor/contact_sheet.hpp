#pragma once

#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "tools/pictures/comparison_sheet.hpp"

namespace spritepipe::tools::recolor {

/// One file as it was and as each variant makes it. Of a sprite it shows the first frame that changes.
[[nodiscard]] Comparison compare_versions(const std::string& file, ByteView before, const std::vector<Bytes>& afters);

}  // namespace spritepipe::tools::recolor

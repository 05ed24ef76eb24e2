#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace spritepipe::build {

/// Where the image that an export calls `named` is today: at that path, else by that name in any letter case beside the
/// export, else by the export's own name. Exports are renamed, moved and checked out on other systems.
[[nodiscard]] std::optional<Path> find_sheet(const Files& files, const Path& export_file, const std::string& named);

/// For a JSON file in a folder: the sheets that it uses, or nothing when it is no export. A broken file that was surely
/// meant as one counts as one, so that reading it reports the fault.
[[nodiscard]] std::optional<std::vector<Path>> sheets_if_export(const Files& files, const Path& file);

}  // namespace spritepipe::build

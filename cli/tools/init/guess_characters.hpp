#pragma once

#include "tools/init/characters.hpp"
#include "tools/init/draft.hpp"
#include "tools/init/folder_scan.hpp"

namespace spritepipe::tools::init {

/// Adds a body for each character, and to "sources" how its files are cut and what its clips are
/// called. "sources" must hold just its entry for all files. Throws Failure.
void guess_characters(const Files& files, const FolderScan& scan, const std::vector<Character>& characters,
                      Draft& draft);

}  // namespace spritepipe::tools::init

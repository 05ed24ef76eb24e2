#pragma once

#include <filesystem>

namespace demo {

/// Plays in a window until it is closed, and takes the pack again whenever its file changes.
void play_in_window(const std::filesystem::path& pack_file);

}  // namespace demo

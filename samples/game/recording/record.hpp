#pragma once

#include <filesystem>

#include "game.hpp"

namespace demo {

/// Plays the ticks with no display, and writes what the player would have seen as a GIF.
void record(Game& game, std::span<const Controls> ticks, const std::filesystem::path& gif);

}  // namespace demo

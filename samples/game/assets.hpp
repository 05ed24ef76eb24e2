#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "spritepipe/action/templates.hpp"

namespace demo {

namespace sp = spritepipe;

/// The runtime reports failures as values. This game has no better answer to one than to say so and stop.
template <class T>
T need(sp::Result<T> result, const std::string& what) {
  if (!result) throw std::runtime_error(what + ": " + result.error().message());
  return *std::move(result);
}

/// A pack, and the things in it that the game draws by itself.
struct Assets {
  /// Throws if the file is no pack or lacks one of them.
  explicit Assets(const std::filesystem::path& file);

  sp::Pack pack;
  sp::action::Templates templates;
  sp::SpriteId tiles, font, heart, arrow, flask;
  sp::ClipId torch, chest, glint, spark, dust;
};

}  // namespace demo

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::tools::init {

/// What a sprite's name says, if it is read as one animation of a character.
struct AnimationName {
  std::string folder{};  ///< The character's: the sprite's own, less the folders that are named for animations.
  std::vector<std::string>
      owner{};  ///< The words before the action, as "hero" in "hero_run". Without an action, all words.
  std::vector<std::string> clip{};  ///< The action and what follows it. Empty if there is no usual action in the name.
};

/// "Frog/Run (32x32)", "Frog/run/left", "frog_run_strip8" and "IDLE/base_idle" are all understood. Words are in lower
/// case.
[[nodiscard]] AnimationName read_animation_name(std::string_view sprite);

/// Whether one of the words is an action that nearly every character has and few props do, such as "idle" or "walking".
[[nodiscard]] bool has_basic_action(const std::vector<std::string>& words);

}  // namespace spritepipe::tools::init

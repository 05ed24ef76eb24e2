#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spritepipe/action/templates.hpp"

namespace spritepipe::packs {

// What a baked template's actions do, in a designer's units: milliseconds and pixels.

struct HitData {
  std::string shape;
  double from = 0;  ///< In the clip: when it becomes live. It lasts to the end of the active phase.
  double reach = 0;
  int damage = 0;
  double stop = 0;
  double stun = 0;  ///< 0 leaves it to the victim's reaction.
  double push = 0;
};

/// One clip of an action.
struct MoveData {
  std::vector<std::string> keys;  ///< Where a template states it, below its action: none, or "clips" and "enter", say.
  std::string clip;
  std::vector<double> frame_ends;  ///< In the clip.
  std::array<double, 3> phases{};  ///< The lengths of wind-up, active and recovery, in the clip.
  std::array<double, 3> rates{};
  std::optional<HitData> hit;

  /// How long a phase takes as it is played.
  [[nodiscard]] double played(std::size_t phase) const { return phases.at(phase) / rates.at(phase); }
  /// When a time in the clip comes as it is played, and the other way round.
  [[nodiscard]] double played_time(double clip_time) const;
  [[nodiscard]] double clip_time(double played_time) const;
};

struct ActionData {
  std::string name;
  std::string type;
  std::array<std::string, 3> windows;
  std::vector<MoveData> moves;  ///< By `Activity::step`.
};

/// The actions that a template can come to, by its bindings, its defence and the actions that these lead to.
[[nodiscard]] std::vector<ActionData> frame_data(const action::Templates& templates, std::uint32_t template_index);

}  // namespace spritepipe::packs

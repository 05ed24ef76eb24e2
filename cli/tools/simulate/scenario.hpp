#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_fields.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"

namespace spritepipe::tools::simulate {

struct Attention {
  action::Focus focus = action::Focus::none;
  std::optional<std::size_t> fighter{};  ///< Followed as it moves.
  action::Vec3 position{};
};

/// What one line of the script changes for one fighter.
struct ScriptLine {
  Microseconds time{0};
  std::size_t fighter = 0;
  action::Inputs press = 0;
  action::Inputs hold = 0;
  action::Inputs release = 0;
  std::optional<action::Stick> move{};
  std::optional<Attention> attention{};
  std::optional<action::Blow> blow{};
  std::optional<action::Mark> scene{};
  bool removes = false;
};

struct Level {
  action::View view = action::View::side;
  int tile = 16;
  std::vector<std::string> rows;
  std::vector<action::Box> blocks;
  std::vector<action::Ladder> ladders;
  std::vector<action::Hold> holds;

  [[nodiscard]] action::TileMap terrain() const;
  /// A row of holds, from the first to a position.
  void add_ledge(const action::Hold& first, action::Vec3 last);
};

struct Scenario {
  Level level;
  Microseconds tick{0};
  Microseconds length{0};
  std::uint32_t seed = 0;
  std::vector<std::string> names;
  std::vector<bool> thinks;               ///< Whether each fighter's AI plays it, and not the script.
  std::vector<action::Fighter> fighters;  ///< A fighter's id is its index here and in `names`.
  std::vector<ScriptLine> script;         ///< By time.
};

/// Throws Failure if the pack has none. `file` is for messages.
[[nodiscard]] action::Templates templates_in(const Pack& pack, const std::string& file);

/// Throws Failure with the line and the nearest valid name.
[[nodiscard]] Scenario read_scenario(const Field& root, const action::Templates& templates);

}  // namespace spritepipe::tools::simulate

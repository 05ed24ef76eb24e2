#pragma once

#include <vector>

#include "controls.hpp"
#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "spritepipe/rewind.hpp"
#include "world.hpp"

namespace demo {

/// The rules. It knows nothing of windows, pixels or sound.
class Game {
 public:
  explicit Game(const Assets& loaded);
  // The history points into the world, so a game stays where it was made.
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void tick(const Controls& controls);

  /// Goes on in a rebuilt pack. If it throws, the game is as it was.
  void reload(const Assets& rebuilt);

  /// Valid until the next tick.
  [[nodiscard]] sp::Fog fog();

  Assets assets;
  World world;
  sp::History history;
  sp::Rewind time;
  bool shows_crowd = false;
  std::vector<std::string_view> sounds;  ///< Those that the last tick asked for.

 private:
  void simulate(const Controls& controls);
  void give_feedback();
  void open_chests();
  void add_effect(sp::ClipId clip, sp::Point place, std::uint32_t size = 1);

  sp::action::TileMap terrain_ = level::terrain();
  sp::action::Arena arena_;
  std::vector<sp::Point> torches_ = level::marked('t');
  std::vector<sp::Viewer> viewers_;
  Controls before_;
};

}  // namespace demo

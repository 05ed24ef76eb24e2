#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "spritepipe/action/arena.hpp"
#include "spritepipe/action/tile_map.hpp"
#include "support/dummy.hpp"

namespace spritepipe::action {

inline std::ostream& operator<<(std::ostream& out, View view) {
  return out << (view == View::side ? "side" : "top_down");
}

}  // namespace spritepipe::action

namespace spritepipe::testing {

using namespace action;

[[nodiscard]] bool same_bytes(const Fighter& one, const Fighter& other);
/// Such as "10 0 2.5", in pixels.
[[nodiscard]] std::string spelled(Vec3 place);

/// Dummies on an endless floor, in either view. Times are milliseconds. The first fighter is `me`, the second `foe`.
class Dojo : public ::testing::TestWithParam<View> {
 protected:
  static constexpr std::uint32_t me = 0;
  static constexpr std::uint32_t foe = 1;

  /// Starts afresh with `me` at the origin. The templates "me" and "foe" are "base" with these keys over it.
  void load(const std::string& mine = "", const std::string& theirs = "");
  std::uint32_t add(Vec3 place, Facing facing = Facing::left, const char* name = "foe", std::uint32_t team = 0);

  /// For the next tick only.
  void press(const char* input, std::uint32_t who = me);
  void hold(const char* input, bool down = true, std::uint32_t who = me);
  void strike(std::uint32_t victim, Vec3 from, int damage = 1, int push = 0, bool knocks_down = false);

  /// Both return the clips that `watched` shows meanwhile, each once for as long as it lasts: "swing idle".
  std::string pass(int milliseconds);
  std::string until(int moment) { return pass(moment - now); }

  [[nodiscard]] Activity doing(std::uint32_t who = me) const { return activity(*templates, fighters[who]); }
  [[nodiscard]] const Channel& channel(std::uint32_t number, std::uint32_t who = me) const;
  /// Of the action, or else of the movement.
  [[nodiscard]] std::string clip(std::uint32_t who = me) const;
  [[nodiscard]] double x(std::uint32_t who = me) const { return fighters[who].body.position.x / 256.0; }
  [[nodiscard]] double h(std::uint32_t who = me) const { return fighters[who].body.position.h / 256.0; }
  [[nodiscard]] std::string place(std::uint32_t who = me) const { return spelled(fighters[who].body.position); }
  [[nodiscard]] SlotPose pose(const char* slot, std::uint32_t who = me) const;
  /// Each event of a type, with the end of its tick: "swing@20 swing@300". One without a name gives its value, as do
  /// those of hits.
  [[nodiscard]] std::string log(EventType type, std::uint32_t who = me) const;
  [[nodiscard]] std::vector<FighterEvent> all(EventType type) const;
  [[nodiscard]] bool from_above() const { return GetParam() == View::top_down; }

  std::optional<Templates> templates;
  TileMap terrain;
  std::vector<Fighter> fighters;
  std::vector<Intent> intents;
  std::vector<Cue> cues;
  std::uint32_t watched = me;
  int tick = 20;
  int now = 0;
  bool thinks = false;  ///< Fighters that have an AI play by it.
  std::uint32_t seed = 0;
  /// The game's say in each hit.
  std::function<void(Strike&)> judge;

 private:
  std::optional<Arena> arena_;
  std::vector<Blow> blows_;
  std::vector<std::pair<int, FighterEvent>> events_;
};

}  // namespace spritepipe::testing

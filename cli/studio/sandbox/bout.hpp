#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/image.hpp"
#include "spritepipe/history.hpp"
#include "tools/simulate/scenario.hpp"

namespace spritepipe::studio {

/// Who fights, and from where it is seen.
struct Lineup {
  std::string player;
  std::vector<std::string> foes{};
  action::View view = action::View::side;
  bool foes_think = false;  ///< Otherwise they stand and take it.

  friend bool operator==(const Lineup&, const Lineup&) = default;
};

/// A fight in a small room that has one of every kind of terrain. It can be stepped and rewound.
class Bout {
 public:
  static constexpr Microseconds tick{20'000};
  static constexpr std::size_t most_foes = 6;

  /// The lineup's names must be among the templates.
  Bout(const action::Templates& templates, Lineup lineup);
  Bout(const Bout&) = delete;
  Bout& operator=(const Bout&) = delete;

  [[nodiscard]] const action::Templates& templates() const { return templates_; }
  [[nodiscard]] const Lineup& lineup() const { return lineup_; }
  /// The player comes first.
  [[nodiscard]] std::span<const action::Fighter> fighters() const { return fighters_; }
  [[nodiscard]] Microseconds time() const { return tick * ticks_; }

  /// One tick on, with this intent for the player. It drops any future that was rewound.
  void step(const action::Intent& intent);
  /// One tick back. False at the oldest that is kept.
  bool step_back();
  /// Goes on with other templates, from where everyone stands. The past is dropped, since it was played by other rules.
  /// False, with nothing changed, if one of the fighters' templates is gone.
  bool migrate(const action::Templates& templates);

  [[nodiscard]] Size size() const { return {scenery_.width, scenery_.height}; }
  /// The room and the fighters, at one pixel for each of the art's.
  [[nodiscard]] model::Image picture() const;

  /// A box in that picture.
  struct Outline {
    enum class Kind { body, hurt, hit } kind;
    Rect area;
  };
  [[nodiscard]] std::vector<Outline> outlines() const;

 private:
  // The hit areas of one tick, as plain data, so that they show in a rewind too.
  struct Hits {
    std::array<action::Box, 16> boxes{};
    std::uint32_t count = 0;
  };

  action::Templates templates_;
  Lineup lineup_;
  tools::simulate::Level level_;
  action::TileMap terrain_;
  model::Image scenery_;
  action::Arena arena_;
  std::vector<action::Fighter> fighters_;
  Hits hits_;
  std::int64_t ticks_ = 0;
  History history_;
};

}  // namespace spritepipe::studio

#pragma once

#include <array>
#include <cstdint>

#include "assets.hpp"
#include "level.hpp"
#include "spritepipe/action/fighter.hpp"

namespace demo {

inline constexpr std::uint32_t tick_rate = 50;
inline constexpr sp::Microseconds tick_length{1'000'000 / tick_rate};

struct Effect {
  sp::Playhead playhead;
  sp::Point place;
  std::uint32_t size = 1;
  std::uint32_t glows = 0;
};

/// The ticks at which things last befell a fighter, for its effects. 0 is never.
struct Marks {
  std::uint32_t hurt = 0;
  std::uint32_t healed = 0;
  std::uint32_t landed = 0;
  std::uint32_t died = 0;
};

struct Chest {
  sp::Point place;
  std::uint32_t opened_at = 0;  ///< A tick, or 0 while it is shut.
};

enum class Chapter : std::uint32_t { ruin, meeting, duel, ending };

/// Everything that a rewind takes back. It is plain data, so the history needs to know nothing about it.
struct World {
  static constexpr int fog_cell = 8;
  static constexpr sp::Size fog_cells{level::size.width / fog_cell, level::size.height / fog_cell};

  [[nodiscard]] sp::action::Fighter& hero() { return fighters[0]; }
  [[nodiscard]] const sp::action::Fighter& hero() const { return fighters[0]; }
  [[nodiscard]] const sp::action::Fighter& ally() const { return fighters[1]; }
  [[nodiscard]] sp::action::Fighter& boss() { return fighters.back(); }
  [[nodiscard]] const sp::action::Fighter& boss() const { return fighters.back(); }

  std::array<sp::action::Fighter, 9> fighters;
  std::array<Marks, 9> marks;
  std::array<Effect, 8> effects;
  std::array<Chest, 3> chests;
  std::array<std::uint8_t, fog_cells.width * fog_cells.height> explored{};
  std::uint32_t tick = 0;
  std::uint32_t next_effect = 0;
  std::uint32_t hair = 0;  ///< How often the player has asked for another colour.
  std::uint32_t skin = 0;
  std::uint32_t shakes_until = 0;
  std::int32_t camera_x = 0;  ///< The middle of the view.
  std::uint32_t potions = 3;
  std::uint32_t flasks = 5;
  Chapter chapter = Chapter::ruin;
  std::uint32_t chapter_began = 0;
};

[[nodiscard]] World make_world(const Assets& assets);

/// The same world in a rebuilt pack. Throws if that lacks a body or a template that is in use.
[[nodiscard]] World migrated(const Assets& from, World world, const Assets& to);

}  // namespace demo

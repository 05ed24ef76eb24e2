#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "spritepipe/action/fighter.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::action {

/// The id of no fighter.
inline constexpr std::uint32_t nobody = 0xFFFFFFFF;

/// Later releases may add to the end.
enum class EventType : std::uint8_t {
  action_started,  ///< `name` is the action and `value` the step: one for each clip of a combo or loop.
  phase_changed,   ///< `name` is the action and `value` the new Phase.
  action_ended,    ///< `value` is 1 if it was cut short.
  frame,           ///< `name` is an event that the artist put on a frame.
  sequence,        ///< `name` is the input that a timed sequence raised.
  jumped,
  landed,        ///< `value` is the time of the fall in milliseconds.
  damaged,       ///< `other` is the attacker, `name` its action and `value` the damage.
  blocked,       ///< The same, for a hit that met a guard.
  knocked_down,  ///< `other` and `name` are as for `damaged`, here and in `died`.
  died,
  missile_landed,  ///< `name` is its kind and `other` its victim. `value` is 1 if it met the terrain instead.
  arrived,         ///< A scene's walk is over. `value` is 1 if it found no way to its mark, and plays where it stands.
};

struct FighterEvent {
  EventType type = EventType::action_started;
  std::uint32_t fighter = nobody;
  std::uint32_t other = nobody;
  std::int32_t value = 0;
  std::string_view name;
  Vec3 position{};  ///< The fighter's, or the missile's.

  /// Internal. A structured binding has just the first five fields, as it had in release 1.
  template <std::size_t Field>
  [[nodiscard]] constexpr const auto& get() const noexcept {
    return std::get<Field>(std::tie(type, fighter, other, value, name));
  }
  template <std::size_t Field>
  [[nodiscard]] constexpr auto& get() noexcept {
    return std::get<Field>(std::tie(type, fighter, other, value, name));
  }
};

/// Feedback for the game to give: a sound, a spark, a rumble. The template names both the channel and the cue.
struct Cue {
  std::string_view channel;
  std::string_view name;
  std::uint32_t fighter = nobody;  ///< Who acted.
  std::uint32_t victim = nobody;
  Vec3 position;
  Vec3 direction;  ///< One pixel long.
};

/// The bounds of a hit shape that was live.
struct HitArea {
  std::uint32_t fighter = nobody;
  Box box;
};

/// A hit that comes from the game, such as a trap's or an explosion's.
struct Blow {
  std::uint32_t victim = nobody;
  Vec3 from{};
  std::int32_t damage = 0;
  Fixed push = 0;
  bool knocks_down = false;
  bool flinches = true;  ///< False takes health and nothing else, as poison does.
};

/// A hit that is about to land. The game may change the last three fields.
struct Strike {
  std::string_view attack;          ///< The attacker's action; empty for a Blow.
  std::uint32_t attacker = nobody;  ///< Ids.
  std::uint32_t victim = nobody;
  std::int32_t damage = 0;  ///< With the attacker's stats, and before the victim's guard or opening.
  bool flinches = true;     ///< False leaves the victim's action, place and clock alone.
  bool lands = true;        ///< False makes it miss. That swing does not try this victim again.
};

/// Steps fighters. It holds only working memory and the last step's results, so the fighters alone are the state to
/// save or rewind. Once its arrays have grown to the scene's size, it allocates nothing.
class Arena {
 public:
  Arena(const Templates& templates, View view);
  Arena(Arena&& other) noexcept;
  Arena& operator=(Arena&& other) noexcept;
  ~Arena();

  /// One tick, of up to ten seconds. `intents[i]` belongs to `fighters[i]`; those beyond its end want nothing. The
  /// order of the fighters does not change the outcome. Changes nothing, and says why, if two share an id
  /// (`invalid_argument`) or one was made with another pack (`stale_handle`).
  Status step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain, Microseconds delta,
              std::span<const Blow> blows = {}) noexcept;

  /// The same tick in pieces, for a game that has a say in each hit:
  ///
  ///     arena.begin_step(fighters, intents, terrain, delta);
  ///     for (auto strikes = arena.next_strikes(); !strikes.empty(); strikes = arena.next_strikes()) { ... }
  ///
  /// `next_strikes` lands those that it last gave, and plays on until there are more. It gives none once the tick is
  /// over. Until then the arguments must stay alive, and the fighters may be read but not changed.
  Status begin_step(std::span<Fighter> fighters, std::span<const Intent> intents, const Terrain& terrain,
                    Microseconds delta, std::span<const Blow> blows = {}) noexcept;
  [[nodiscard]] std::span<Strike> next_strikes() noexcept;

  /// Call it before a step. It writes the intent of each fighter whose template has an `ai`, and leaves the others.
  /// What the AI remembers is in the fighter, so equal fighters and an equal `seed` give equal intents. It fails as
  /// `step` does, and if there are fewer intents than fighters.
  Status think(std::span<Fighter> fighters, std::span<Intent> intents, const Terrain& terrain, Microseconds delta,
               std::uint32_t seed = 0) noexcept;

  /// What the last step gave, valid until the next. Names live as long as the pack.
  [[nodiscard]] std::span<const FighterEvent> events() const noexcept;
  [[nodiscard]] std::span<const Cue> cues() const noexcept;
  [[nodiscard]] std::span<const HitArea> hit_areas() const noexcept;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace spritepipe::action

template <>
struct std::tuple_size<spritepipe::action::FighterEvent> : std::integral_constant<std::size_t, 5> {};

template <std::size_t Field>
struct std::tuple_element<Field, spritepipe::action::FighterEvent> {
  using type = std::remove_reference_t<decltype(std::declval<spritepipe::action::FighterEvent&>().get<Field>())>;
};

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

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
  landed,   ///< `value` is the time of the fall in milliseconds.
  damaged,  ///< `other` is the attacker and `value` the damage.
  blocked,  ///< The same, for a hit that met a guard.
  knocked_down,
  died,
};

struct FighterEvent {
  EventType type = EventType::action_started;
  std::uint32_t fighter = nobody;
  std::uint32_t other = nobody;
  std::int32_t value = 0;
  std::string_view name;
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

  /// What the last step gave, valid until the next. Names live as long as the pack.
  [[nodiscard]] std::span<const FighterEvent> events() const noexcept;
  [[nodiscard]] std::span<const Cue> cues() const noexcept;
  [[nodiscard]] std::span<const HitArea> hit_areas() const noexcept;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace spritepipe::action

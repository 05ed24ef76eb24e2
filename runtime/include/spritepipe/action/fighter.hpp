#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "spritepipe/action/detail/state.hpp"
#include "spritepipe/action/templates.hpp"
#include "spritepipe/action/terrain.hpp"
#include "spritepipe/character.hpp"
#include "spritepipe/draw_list.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe::action {

/// What sets one fighter apart from others of its template: its level, its gear, a spell. Change them between steps.
struct Stats {
  std::int32_t damage = 100;       ///< In percent of the damage that its hits deal.
  std::int32_t speed = 100;        ///< In percent of its top speed, up to 1600.
  std::int32_t attack_rate = 100;  ///< In percent, from 7 to 1600: how fast its attacks wind up and recover.
  std::int32_t full_health = 0;    ///< It starts as the template's. `Fighter::health` does not follow a change.

  friend bool operator==(Stats, Stats) = default;
};

/// A player, monster or boss. Plain fixed-point data with no pointers and no padding: a copy is a complete snapshot,
/// good for the pack that it was made with.
struct Fighter {
  Character character;     ///< Dress and dye it freely. Channels 0 to 2 are driven for you; channel 3 is yours.
  Body body;               ///< Set the position to teleport.
  std::uint32_t id = 0;    ///< Unique among the fighters of one step.
  std::uint32_t team = 0;  ///< Fighters of one team do not hurt each other, except those of team 0.
  std::int32_t health = 0;
  detail::State state;
  Stats stats;
};

struct Spawn {
  std::uint32_t id = 0;
  std::uint32_t team = 0;
  Vec3 position{};
  Facing facing = Facing::right;
};

Result<Fighter> make_fighter(const Templates& templates, NameView name, const Spawn& spawn) noexcept;

/// Carries a fighter over to a rebuilt pack by names: its position, health, stats, outfit, states and replaced clips.
/// An action under way ends, and the dead stay as they lie.
Result<Fighter> migrate(const Templates& from, const Fighter& fighter, const Templates& to) noexcept;

/// Enters or leaves one of the template's states, as its input would: for a weapon that is picked up, say.
Status set_state(const Templates& templates, Fighter& fighter, NameView state, bool on) noexcept;

/// Shows `replacement` wherever this fighter's template would show `clip`, from the next time that it starts. With no
/// replacement, the template's clip returns. In an action the new clip is stretched over the time of the old one, whose
/// phases, travel and hit shapes stay. A fighter has room for 8 replacements.
Status replace_clip(const Templates& templates, Fighter& fighter, Ref<AnimationId> clip,
                    Ref<AnimationId> replacement) noexcept;

// Asking

enum class Phase : std::uint8_t { none, wind_up, active, recovery };
enum class Stance : std::uint8_t { ground, air, landing, mounting, ladder, dismounting, ledge, leaping, climbing_up };
enum class Condition : std::uint8_t { free, stunned, down, dead, executing, executed, scripted };

struct Activity {
  std::string_view template_name;
  std::string_view locomotion_set;
  std::string_view action;  ///< Empty when there is none.
  std::uint32_t step = 0;   ///< Which of the action's clips, from 0.
  Microseconds time{0};     ///< In that clip.
  Phase phase = Phase::none;
  Stance stance = Stance::ground;
  Condition condition = Condition::free;
  bool hit_stopped = false;
  std::int32_t full_health = 0;
  std::array<std::string_view, 4> buffered{};  ///< The actions that wait, newest first, and then empty names.
};

[[nodiscard]] Activity activity(const Templates& templates, const Fighter& fighter) noexcept;
[[nodiscard]] bool in_state(const Templates& templates, const Fighter& fighter, NameView state) noexcept;
[[nodiscard]] Box hurt_box(const Templates& templates, const Fighter& fighter) noexcept;

struct MissileInfo {
  Vec3 position;
  Vec3 velocity;
};
/// The fighter's missiles in flight, for the game to draw: count `index` up from 0 until there is none.
[[nodiscard]] std::optional<MissileInfo> missile(const Fighter& fighter, std::uint32_t index) noexcept;

/// What to draw for it: the `kind` that the template gives, or else the name of the action that shot it.
[[nodiscard]] std::string_view missile_kind(const Templates& templates, const Fighter& fighter,
                                            std::uint32_t index) noexcept;

/// A hash of all that the fighters hold, in whatever order, for peers to compare. It is the same on every platform, for
/// one release and one pack.
[[nodiscard]] std::uint64_t checksum(std::span<const Fighter> fighters) noexcept;

// Drawing

/// Adds the fighter where it stands, with root motion, shake, reach, look-at and ragdoll applied. Its screen position
/// is added to `placement.x` and `y`, and its ground depth to `placement.depth`. The position is rounded to a whole
/// pixel unless `placement.transform.snap` is off.
Status draw(DrawList& list, const Templates& templates, const Fighter& fighter, Placement placement = {}) noexcept;

/// What `draw` does to each slot, indexed as `BodyInfo::slots`.
[[nodiscard]] std::array<SlotPose, max_slots> slot_poses(const Templates& templates, const Fighter& fighter) noexcept;

// Cutscenes

struct Mark {
  Vec3 position{};
  Facing facing = Facing::right;
  Vec3 camera{};
  Ref<AnimationId> animation{};  ///< Played once on arrival. With none, the fighter waits there until `end_scene`.
};

/// Takes control away and brings the fighter to its mark. With a `scene_speed` in its template it walks there over the
/// terrain; otherwise it is eased there in a straight line. Control eases back when the animation ends. The fighter
/// cannot be hurt meanwhile.
Status begin_scene(const Templates& templates, Fighter& fighter, const Mark& mark) noexcept;
Status end_scene(const Templates& templates, Fighter& fighter) noexcept;

/// Where the camera belongs, given where the game would put it if there were no scene.
[[nodiscard]] Vec3 scene_camera(const Fighter& fighter, Vec3 usual) noexcept;

}  // namespace spritepipe::action

#pragma once

// The action sections of a pack. schemas/pack.md describes the same layout for other readers.
// Every field is a 32-bit word. Times are microseconds, lengths Fixed, angles 65536ths of a turn, factors 16.16.

#include <array>
#include <cstdint>
#include <tuple>

#include "core/records.hpp"
#include "spritepipe/action/space.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::action::baked {

using record::Range;
using record::Tag;
using record::tag_of;

using Index = std::int32_t;
using Time = std::int32_t;
using Angle = std::int32_t;
using Factor = std::int32_t;
using Switch = std::int32_t;
using TextOffset = std::uint32_t;

inline constexpr Index none = -1;
inline constexpr Factor one = 1 << 16;
// No word but a slot mask is further from zero than this, so a product of two fits in 64 bits with room to spare.
inline constexpr std::int32_t word_limit = 1 << 26;

inline constexpr std::uint32_t max_inputs = 64;
inline constexpr std::uint32_t max_states = 32;
inline constexpr std::uint32_t max_sets = 1024;
inline constexpr std::uint32_t max_moves = 255;
inline constexpr std::uint32_t max_sequence = 8;
inline constexpr std::uint32_t max_limbs = 4;
inline constexpr std::uint32_t max_pieces = 8;
inline constexpr std::uint32_t max_points = 4;
inline constexpr std::uint32_t max_choices = 8;

struct InputName {
  static constexpr Tag tag = tag_of("AINP");
  TextOffset name = 0;
};

// An item of a list; its owner says what it counts.
struct Number {
  static constexpr Tag tag = tag_of("ANUM");
  Index value = none;
};

struct Cue {
  static constexpr Tag tag = tag_of("ACUE");
  TextOffset channel = 0;
  TextOffset name = 0;
};

// From `time` on, the root stands this far from where it began.
struct RootKey {
  static constexpr Tag tag = tag_of("AROO");
  Time time = 0;
  Fixed forward = 0;
  Fixed up = 0;
};

enum class Shape : std::int32_t { slice, box, sector, missile };
enum class KnockBack : std::int32_t { slide, advance, root };

struct Hit {
  static constexpr Tag tag = tag_of("AHIT");
  Shape shape = Shape::slice;
  Index slice = none;
  Index slot = none;  // Its gear's slice comes before the body's.
  Fixed nearest = 0;
  Fixed reach = 0;  // Also a sector's radius. For a slice, the furthest that it gets.
  Fixed low = 0;
  Fixed high = 0;
  Fixed half_depth = 0;
  Angle half_angle = 0;
  Vec3 edge{};    // The end of a sector's right edge.
  Time from = 0;  // In the clip: the active phase's start, or its last frame's for a sector.
  Fixed missile_speed = 0;
  Time missile_life = 0;
  std::int32_t damage = 0;
  Time stop = 0;
  Factor stop_scale = 0;
  KnockBack knock_back = KnockBack::slide;
  Fixed push = 0;
  Fixed next_reach = 0;  // Of the combo's next hit, out of which a slide must not push; or 0.
  std::int32_t launch_on = 0;
  Fixed launch_push = 0;
  Fixed launch_lift = 0;
  Switch knocks_down = 0;
  Switch second_swing = 0;  // Rightward or falling.
  Range cues{};
};

// One clip of an action.
struct Move {
  static constexpr Tag tag = tag_of("AMOV");
  SlotMask slots = all_slots;
  Index animation = none;
  std::array<Time, 3> ends{};  // Of wind-up, active and recovery.
  std::array<Factor, 3> rates{one, one, one};
  Range root{};  // RootKey; empty without root motion.
  Fixed travel = 0;
  Fixed lift = 0;
  Index hit = none;
  Range cues{};
};

enum class Type : std::int32_t {
  base,  // "none" in a template.
  locomotion,
  plain,
  combo,
  masked,
  loop,            // Moves: enter, repeat, exit.
  reaction,        // One move.
  four_way,        // A move for each Side.
  four_way_swing,  // Two moves for each Side.
  directional,     // A move for each direction, clockwise from forward.
  jump,            // Moves: take-off, and perhaps a bump.
  execution,
  knock_down,  // Moves: fall, get up.
  death,
};
enum class Side : std::int32_t { front, back, left, right, above, below };
inline constexpr std::uint32_t side_count = 6;
enum class Window : std::int32_t { ignore, buffer, act };

struct Action {
  static constexpr Tag tag = tag_of("AACT");
  TextOffset name = 0;
  Type type = Type::plain;
  Range moves{};
  std::array<Window, 3> windows{Window::ignore, Window::buffer, Window::act};
  Range priority{};     // Number: actions.
  Range transitions{};  // Into this action.
  Range speed_inputs{};
  Switch on_ground = 1;
  Switch in_air = 0;
  Switch turns = 0;
  Angle steer = 0;
  Factor mobility = 0;
  std::int32_t armored = 0;  // A bit for each phase.
  std::int32_t invulnerable = 0;
  Factor guard = 0;
  Factor opening = one;
  Index counter = none;
  Index sprinting = none;
  Index set = none;     // Within the template's sets.
  Index leaves = none;  // Within the template's states.
  Switch carries = 0;
  Index landing = none;
  Index victim_animation = none;
  Index otherwise = none;
  Fixed range = 0;
  Fixed distance = 0;
  Time slide = 0;
};

struct Transition {
  static constexpr Tag tag = tag_of("ATRA");
  Index from = none;
  Index bridge = none;  // A move. With none, the action starts at its nearest pose.
};

struct SpeedInput {
  static constexpr Tag tag = tag_of("ASPD");
  Index input = none;
  std::array<Factor, 3> rates{one, one, one};
};

struct Binding {
  static constexpr Tag tag = tag_of("ABND");
  Index state = none;  // Within the template's states.
  Index input = none;
  Index action = none;
};

struct State {
  static constexpr Tag tag = tag_of("ASTA");
  TextOffset name = 0;
  Index input = none;
  Switch toggles = 0;
  Index within = none;
  Index set = none;
  Factor speed = one;
};

struct Sequence {
  static constexpr Tag tag = tag_of("ASEQ");
  Index raises = none;
  Range inputs{};  // Number
  Time least_gap = 0;
  Time most_gap = 0;
};

struct Gait {
  Fixed speed = 0;                                          // Zero when the set lacks the gait.
  std::array<Index, 4> animations{none, none, none, none};  // Forward, right, back, left.
};

enum Clip : std::uint8_t { fall, land, hard_land, climb, mount, dismount, hang, leap, climb_up, clip_count };

struct Set {
  static constexpr Tag tag = tag_of("ASET");
  TextOffset name = 0;
  Fixed speed = 0;
  Switch rooted = 0;
  std::array<Gait, 4> gaits{};  // Idle, walk, run, sprint.
  std::array<Index, clip_count> clips{};
  Range replacements{};  // Number: pairs of actions.
  Range parts{};         // Number
};

enum class Follows : std::int32_t { ground, target };

struct Limb {
  static constexpr Tag tag = tag_of("ALMB");
  SlotMask slots = 0;
  Index point = none;
  Follows follows = Follows::ground;
  Fixed range = 0;
  Switch takes_rungs = 0;
};

struct Piece {
  static constexpr Tag tag = tag_of("ARAG");
  SlotMask slots = 0;
  Index point = none;
  Index parent = none;  // An earlier piece of the template.
  Fixed radius = 0;
};

// Features of a pose, in the fighter's own frame: x is forward.
enum Feature : std::uint8_t { velocity_at = 0, facing_at = 2, path_at = 3, points_at = 9, feature_count = 17 };
using Features = std::array<std::int32_t, feature_count>;

struct Pose {
  static constexpr Tag tag = tag_of("APOS");
  Index animation = none;
  Time time = 0;
  Switch loops = 0;
  Switch last = 0;      // Of a clip that ends, so no place to start.
  Features features{};  // In 16ths of a pixel (a second), and of a degree.
};

struct Movement {
  Vec3 size{};
  Fixed step_height = 0;
  std::int32_t facings = 0;
  Fixed acceleration = 0;
  Fixed air_acceleration = 0;
  Fixed gravity = 0;
  Factor idle_below = 0;
  Time gait_hold = 0;
  Time long_fall = 0;
  Time land_stun = 0;
  Time hard_land_stun = 0;
  Fixed climb_speed = 0;
  Fixed climb_cycle = 0;
  Fixed rung_spacing = 0;
  Time mount_time = 0;
  Fixed hand_forward = 0;  // While hanging.
  Fixed hand_up = 0;
  Fixed grab_range = 0;
  Fixed leap_range = 0;
  Time leap_time = 0;
  Time climb_up_time = 0;
};

struct Margins {
  Vec3 reach{};
  Vec3 hurt{};
};

struct Defence {
  std::int32_t health = 0;
  Switch player = 0;
  Index hurt_slice = none;
  Fixed extent = 0;                  // No hurt box reaches further from the position along any axis.
  std::array<Margins, 2> margins{};  // Against anyone, and between players.
  Index reaction = none;
  Index knock_down = none;
  Index death = none;
  Angle front = 0;
  Angle back = 0;
  Time restart_after = 0;
  Time chain_time = 0;
  Time push_time = 0;
  Time max_stun = 0;
  Time immunity = 0;
  Time down_time = 0;
  Switch hit_on_ground = 0;
  Switch hit_in_air = 0;
  Switch executable = 0;
  Factor shake_weight = 0;
  Time shake_time = 0;
  Switch shakes_on_restart = 0;
};

struct Look {
  Index point = none;
  Index animation = none;
  Angle first = 0;
  Angle last = 0;
  Angle hysteresis = 0;
  Range frames{};  // Number: the time of each aim frame. With none, the slots rotate.
};

struct Ragdoll {
  Range pieces{};
  Fixed impulse = 0;
  Factor bounce = 0;
};

struct Matching {
  Range poses{};
  Time interval = 0;
  Factor gain = 0;
  std::array<Time, 3> horizons{};
  std::array<std::int32_t, 4> weights{};  // In 256ths: velocity, facing, path, points.
};

struct Template {
  static constexpr Tag tag = tag_of("ATPL");
  SlotMask slots = 0;  // That look-at moves.
  TextOffset name = 0;
  Index body = none;
  Range parts{};     // Number
  Range palettes{};  // Number
  Range states{};
  Range bindings{};  // Those of later states first, and last those of no state.
  Range sequences{};
  Range sets{};
  Range limbs{};
  Range points{};                                             // Number: the slices that describe a pose.
  std::array<Index, 4> stick_inputs{none, none, none, none};  // Forward, down, back, up.
  Index root_slice = none;
  Time buffer_time = 0;
  Time scene_blend = 0;
  Movement movement{};
  Defence defence{};
  Look look{};
  Ragdoll ragdoll{};
  Matching matching{};
};

// Extensions. Released records never change, so later fields lie in tables of their own. Row n extends row n of the
// table that it is named for, and a row that is missing has these defaults, which give release 1's behaviour.

struct HitExtension {
  static constexpr Tag tag = tag_of("AHIX");
  Switch stops_at_walls = 0;
  Switch flinches = 1;
  Time stun = 0;
  TextOffset missile_kind = 0;  // The empty text stands for the action's name.
  Fixed missile_gravity = 0;
  Fixed missile_lift = 0;
  Range landing_cues{};
};

struct ActionExtension {
  static constexpr Tag tag = tag_of("AACX");
  std::int32_t passes = 0;  // A bit for each phase.
  std::int32_t holds = 0;
  Factor cut = one;
};

struct SetExtension {
  static constexpr Tag tag = tag_of("ASEX");
  Index shimmy = none;
};

struct LimbExtension {
  static constexpr Tag tag = tag_of("ALMX");
  SlotMask lower = 0;    // Of the limb's slots, those that bend at the elbow.
  SlotMask carried = 0;  // They go with the point, and do not turn.
  Index joint = none;    // Slices. With no joint the limb is offset whole.
  Index elbow = none;
  Switch sinks = 0;
};

struct PieceExtension {
  static constexpr Tag tag = tag_of("ARAX");
  Angle least = 0;  // Clockwise from its parent, for a fighter that faces right.
  Angle most = 0;
};

enum class Approach : std::int32_t { usual, stand, towards, away };

// One thing that an AI may decide to do.
struct Choice {
  static constexpr Tag tag = tag_of("ACHO");
  Index input = none;
  Fixed nearest = 0;
  Fixed furthest = 0;
  Fixed height = 0;  // The most by which the target may be above or below.
  Time cooldown = 0;
  Time hold = 0;
  std::int32_t weight = 0;
  Factor below_health = one;
  Approach move = Approach::usual;
  Switch answers_attack = 0;
};

struct Ai {
  Fixed sight = 0;  // Zero for a template with no AI.
  Fixed nearest = 0;
  Fixed furthest = 0;
  Fixed follows = 0;
  Time interval = 0;
  Index jump_input = none;
  Range choices{};
};

// What two bodies do about each other. Of two that differ, the earlier counts.
enum class Contact : std::int32_t { pass, push, block };

struct TemplateExtension {
  static constexpr Tag tag = tag_of("ATPX");
  Contact bodies = Contact::pass;
  Contact allies = Contact::pass;
  Switch steps_follow_speed = 0;
  Switch runs_on_landing = 0;
  Switch drops_through = 0;
  Switch skids = 0;
  Time coyote_time = 0;
  Fixed shimmy_speed = 0;
  Fixed scene_speed = 0;
  Index scene_jump = none;  // An action.
  Fixed idle_speed = 0;     // Of motion matching. Zero sets no limit.
  Switch rigid_ragdoll = 0;
  Switch eye_to_eye = 0;
  Ai ai{};
};

// Wraps each type of record in `Holder`.
template <template <class> class Holder>
using Each = std::tuple<Holder<InputName>, Holder<Number>, Holder<Cue>, Holder<RootKey>, Holder<Hit>, Holder<Move>,
                        Holder<Action>, Holder<Transition>, Holder<SpeedInput>, Holder<Binding>, Holder<State>,
                        Holder<Sequence>, Holder<Set>, Holder<Limb>, Holder<Piece>, Holder<Pose>, Holder<Template>,
                        Holder<HitExtension>, Holder<ActionExtension>, Holder<SetExtension>, Holder<LimbExtension>,
                        Holder<PieceExtension>, Holder<Choice>, Holder<TemplateExtension>>;

}  // namespace spritepipe::action::baked

#pragma once

// The bakers of a template's sections, each in the file of its name. All throw Failure.

#include "bake/templates/context.hpp"

namespace spritepipe::bake::templates {

/// Adds the template's actions to the tables, in the order of `Context::actions`.
void bake_actions(const Context& context);

/// States, sequences and bindings.
void bake_controls(const Context& context, baked::Template& result);

/// The locomotion sets and the movement.
void bake_locomotion(const Context& context, baked::Template& result, baked::TemplateExtension& extension);

/// Pose points, limbs, look-at, the ragdoll and motion matching.
void bake_poses(const Context& context, baked::Template& result, baked::TemplateExtension& extension);

[[nodiscard]] baked::Ai bake_ai(const Context& context);

/// A list of two lengths, of which the first is the lesser.
[[nodiscard]] std::pair<Fixed, Fixed> span_in(const Field& field);

/// `size` is that of the body's box.
[[nodiscard]] baked::Defence bake_defence(const Context& context, Vec3 size);

/// What a template or a locomotion set `wears`.
[[nodiscard]] baked::Range bake_parts(const Context& context, const Cascade& source);

// What actions are made of, from moves.cpp and hits.cpp.

/// One clip of an action, as the template gives it.
struct MoveSource {
  Field clip;
  Cascade settings;             ///< Its own, over those of its action.
  std::size_t whole_phase = 1;  ///< The phase that fills the clip when nothing gives its phases.
  bool follows_stick = false;   ///< Its root travels over the ground, whichever way it was drawn.
};

/// The keys that a clip may have, or its action for all of its clips.
[[nodiscard]] std::vector<std::string> move_keys();

/// `entry` is a clip's name, or an object with one under "clip".
[[nodiscard]] MoveSource move_source(const Field& entry, const Cascade& action);

[[nodiscard]] baked::Move bake_move(const Context& context, const MoveSource& source);

/// `move` has its phases and root motion already.
[[nodiscard]] baked::Hit bake_hit(const Context& context, const Cascade& source, const Clip& clip,
                                  const baked::Move& move);

[[nodiscard]] baked::HitExtension bake_hit_extension(const Context& context, const Cascade& source);

[[nodiscard]] baked::Range bake_cues(const Context& context, const Cascade& source);

/// How far a move has carried its fighter forwards by some time.
[[nodiscard]] Fixed root_advance(const Context& context, const baked::Move& move, baked::Time time);

/// A list of three, or one number for the wind-up and the recovery.
[[nodiscard]] std::array<baked::Factor, 3> rates_in(const Field& field);

}  // namespace spritepipe::bake::templates

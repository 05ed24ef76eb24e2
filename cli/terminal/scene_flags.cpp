#include "terminal/scene_flags.hpp"

#include <cstdint>

#include "model/project_names.hpp"

namespace spritepipe::terminal {

void add_outfit_flags(Flags& flags, model::SceneRequest& scene) {
  flags.value("--body", "NAME", scene.body, "A character with this body (default: the first)");
  flags.values("--wear", "ITEM[=COLOUR]", scene.wear,
               "Put on an item or a set, in one of its colours or a palette; may be repeated");
  flags.toggle("--bare", scene.bare, "Start without what the body wears by default");
  flags.value("--outfit", "TEXT", scene.outfit,
              "Start from an outfit that the project names, or from an outfit's text");
  flags.value("--random", "SEED", scene.random, "Start from a random outfit").between(0, INT64_MAX);
  flags.values("--dye", "RAMP=VARIANT", scene.dyes, "Recolour a ramp of the character; may be repeated");
}

void add_subject_flags(Flags& flags, model::SceneRequest& scene, model::ColorRequest& colors) {
  flags.values("--sprite", "NAME", scene.sprites, "Optional in a pack of one; repeat it to stack them on their pivots");
  flags.values("--layer", "NAME", scene.layers, "Only this layer; may be repeated");
  flags.values("--palette", "NAME", scene.palettes, "Draw all of it in a palette of the pack; may be repeated");
  add_outfit_flags(flags, scene);
  std::vector<std::string> facings = model::facing_words();
  facings.emplace_back(model::all_facings);
  flags.value("--facing", "NAME", scene.facing, "Where the character looks, or all ways in turn").one_of(facings);
  add_color_flags(flags, colors);
}

void add_scene_flags(Flags& flags, model::SceneRequest& scene, model::ColorRequest& colors) {
  add_subject_flags(flags, scene, colors);
  constexpr std::int64_t latest = INT64_MAX / 1000;
  flags.value("--frame", "N", scene.frame, "That one frame, counted from 0").between(0, INT32_MAX);
  flags.value("--clip", "NAME", scene.clip, "A clip or an animation as it plays, to its end or for one cycle");
  flags.value("--at", "MS", scene.at, "The one frame that shows this long after the clip started").between(0, latest);
}

}  // namespace spritepipe::terminal

#include "bake/templates/sections.hpp"

#include <algorithm>
#include <cstdlib>

namespace spritepipe::bake::templates {
namespace {

// Over every frame, with and without root motion, and with room for a diagonal facing.
Fixed hurt_extent(const Context& context, baked::Index hurt_slice, Vec3 size) {
  int across = 0;
  int up = 0;
  for (const baked::Index animation : context.art.animations()) {
    const Clip clip = context.art.clip_of_animation(animation);
    const Point start = context.art.slice_on(clip, 0, context.root_slice).value_or(SliceInfo{}).point;
    for (std::size_t step = 0; step < clip.steps.size(); ++step) {
      const Rect box = context.art.slice_on(clip, step, hurt_slice).value_or(SliceInfo{}).bounds;
      const Point root = context.art.slice_on(clip, step, context.root_slice).value_or(SliceInfo{.point = start}).point;
      for (const Point drift : {Point{}, Point{root.x - start.x, root.y - start.y}}) {
        across = std::max({across, std::abs(box.x - drift.x), std::abs(box.x + box.width - drift.x)});
        up = std::max({up, std::abs(box.y - drift.y), std::abs(box.y + box.height - drift.y)});
      }
    }
  }
  const auto fixed = [](int pixels) { return std::min(pixels, most_pixels) * action::pixel; };
  return std::max({fixed(across) + size.y / 2, fixed(up), size.x, size.y, size.h});
}

baked::Margins bake_margins(const Cascade& source) { return {source.lengths("reach", {}), source.lengths("hurt", {})}; }

}  // namespace

baked::Defence bake_defence(const Context& context, Vec3 size) {
  using baked::Type;
  const Cascade source = context.source.object("defence");
  source.allow({"health", "reaction", "knock_down", "death", "front_angle", "back_angle", "restart_after", "chain_time",
                "push_time", "max_stun", "immunity", "down_time", "hit_on_ground", "hit_in_air", "executable",
                "shake_weight", "shake_time", "shakes_on_restart"});
  const Cascade forgiveness = context.source.object("forgiveness");
  forgiveness.allow({"reach", "hurt", "between_players"});
  forgiveness.object("between_players").allow({"reach", "hurt"});
  const baked::Index hurt_slice = context.art.slice(context.source.object("slices"), "hurt", "hurt");
  return {.health = source.count("health", 100, 1, 10'000'000),
          .player = context.source.flag("player", false),
          .hurt_slice = hurt_slice,
          .extent = hurt_extent(context, hurt_slice, size),
          .margins = {bake_margins(forgiveness), bake_margins(forgiveness.object("between_players"))},
          .reaction = context.reaction(source.find("reaction")),
          .knock_down = context.action_of_type(source.find("knock_down"), Type::knock_down, Type::knock_down,
                                               "of the type \"knock_down\""),
          .death = context.action_of_type(source.find("death"), Type::death, Type::death, "of the type \"death\""),
          .front = source.angle("front_angle", 45),
          .back = source.angle("back_angle", 135),
          .restart_after = source.time("restart_after", 250),
          .chain_time = source.time("chain_time", 1000),
          .push_time = source.time("push_time", 120),
          .max_stun = source.time("max_stun", 3000),
          .immunity = source.time("immunity", 1000),
          .down_time = source.time("down_time", 300),
          .hit_on_ground = source.flag("hit_on_ground", false),
          .hit_in_air = source.flag("hit_in_air", false),
          .executable = source.flag("executable", true),
          .shake_weight = source.factor("shake_weight", 0.2),
          .shake_time = source.time("shake_time", 200),
          .shakes_on_restart = source.flag("shakes_on_restart", false)};
}

}  // namespace spritepipe::bake::templates

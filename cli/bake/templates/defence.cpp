#include "bake/templates/defence.hpp"

#include <algorithm>
#include <cstdlib>

namespace spritepipe::bake::templates {
namespace {

// Over every frame, with and without root motion, and with room for a diagonal facing.
Fixed hurt_extent(const Workbench& bench, baked::Index hurt_slice, Vec3 size) {
  int across = 0;
  int up = 0;
  for (const baked::Index animation : bench.art.animations()) {
    const Clip clip = bench.art.clip_of_animation(animation);
    const Point start = bench.art.slice_on(clip, 0, bench.root_slice).value_or(SliceInfo{}).point;
    for (std::size_t step = 0; step < clip.steps.size(); ++step) {
      const Rect box = bench.art.slice_on(clip, step, hurt_slice).value_or(SliceInfo{}).bounds;
      const Point root = bench.art.slice_on(clip, step, bench.root_slice).value_or(SliceInfo{.point = start}).point;
      for (const Point drift : {Point{}, Point{root.x - start.x, root.y - start.y}}) {
        across = std::max({across, std::abs(box.x - drift.x), std::abs(box.x + box.width - drift.x)});
        up = std::max({up, std::abs(box.y - drift.y), std::abs(box.y + box.height - drift.y)});
      }
    }
  }
  const auto fixed = [](int pixels) { return std::min(pixels, 100'000) * action::pixel; };
  return std::max({fixed(across) + size.y / 2, fixed(up), size.x, size.y, size.h});
}

baked::Margins bake_margins(const Layers& source) { return {source.lengths("reach", {}), source.lengths("hurt", {})}; }

}  // namespace

baked::Defence bake_defence(const Workbench& bench, Vec3 size) {
  using baked::Type;
  const Layers source = bench.source.object("defence");
  source.allow({"health", "reaction", "knock_down", "death", "front_angle", "back_angle", "restart_after", "chain_time",
                "push_time", "max_stun", "immunity", "down_time", "hit_on_ground", "hit_in_air", "executable",
                "shake_weight", "shake_time", "shakes_on_restart"});
  const Layers forgiveness = bench.source.object("forgiveness");
  forgiveness.allow({"reach", "hurt", "between_players"});
  forgiveness.object("between_players").allow({"reach", "hurt"});
  const baked::Index hurt_slice = bench.art.slice(bench.source.object("slices"), "hurt", "hurt");
  return {.health = source.count("health", 100, 1, 10'000'000),
          .player = bench.source.flag("player", false),
          .hurt_slice = hurt_slice,
          .extent = hurt_extent(bench, hurt_slice, size),
          .margins = {bake_margins(forgiveness), bake_margins(forgiveness.object("between_players"))},
          .reaction = bench.action_of_type(source.find("reaction"), Type::reaction, Type::four_way_swing, "a reaction"),
          .knock_down = bench.action_of_type(source.find("knock_down"), Type::knock_down, Type::knock_down,
                                             "of the type \"knock_down\""),
          .death = bench.action_of_type(source.find("death"), Type::death, Type::death, "of the type \"death\""),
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

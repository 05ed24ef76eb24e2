#include "world.hpp"

#include "wardrobe.hpp"

namespace demo {
namespace {

struct Role {
  char mark;
  const char* template_name;
  std::uint32_t team;
};

constexpr std::array<Role, 6> roles{{{'@', "hero", 1},
                                     {'a', "squire", 1},
                                     {'s', "skeleton", 2},
                                     {'k', "soldier", 2},
                                     {'r', "archer", 2},
                                     {'W', "warlord", 2}}};

}  // namespace

World make_world(const Assets& assets) {
  World world;
  std::uint32_t id = 0;
  for (const Role& role : roles) {
    for (const sp::Point place : level::marked(role.mark)) {
      const sp::action::Spawn spawn{.id = id,
                                    .team = role.team,
                                    .position = sp::action::pixels(place.x, 0, -place.y),
                                    .facing = role.team == 1 ? sp::Facing::right : sp::Facing::left};
      world.fighters.at(id++) = need(make_fighter(assets.templates, role.template_name, spawn), role.template_name);
    }
  }
  for (std::size_t i = 0; i < world.chests.size(); ++i) {
    world.chests[i].place = level::marked(static_cast<char>('1' + i)).at(0);
  }
  dress_for_the_start(assets.pack, world.hero().character);
  world.camera_x = 12 * level::tile;
  return world;
}

World migrated(const Assets& from, World world, const Assets& to) {
  for (sp::action::Fighter& fighter : world.fighters) {
    fighter = need(migrate(from.templates, fighter, to.templates), "the new pack");
  }
  world.effects = {};
  return world;
}

}  // namespace demo

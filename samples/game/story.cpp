#include "story.hpp"

namespace demo {

using namespace sp::action;

namespace {

Vec3 position_of(char mark) {
  const sp::Point place = level::marked(mark).at(0);
  return pixels(place.x, 0, -place.y);
}

void begin_chapter(World& world, Chapter chapter) {
  world.chapter = chapter;
  world.chapter_began = world.tick;
}

// The two walk to their marks. The hero waits there, until the warlord has had its roar.
void begin_meeting(const Assets& assets, World& world) {
  const Vec3 mark = position_of('m');
  begin_scene(assets.templates, world.hero(), {mark - pixels(80, 0, 0), sp::Facing::right, mark - pixels(40, 0, 0)});
  begin_scene(assets.templates, world.boss(), {.position = mark, .facing = sp::Facing::left, .animation = "cheer"});
  begin_chapter(world, Chapter::meeting);
}

void begin_ending(const Assets& assets, World& world) {
  const Vec3 mark = position_of('m');
  begin_scene(assets.templates, world.hero(), {mark, sp::Facing::left, mark, "cheer"});
  begin_scene(assets.templates, world.fighters[1], {mark - pixels(30, 0, 0), sp::Facing::right, mark, "cheer"});
  begin_chapter(world, Chapter::ending);
}

}  // namespace

void advance_story(const Assets& assets, World& world) {
  static const Vec3 threshold = position_of('!');
  const Fighter& hero = world.hero();
  if (hero.health <= 0) return;
  if (world.chapter == Chapter::ruin && hero.body.position.x >= threshold.x) {
    begin_meeting(assets, world);
  } else if (world.chapter == Chapter::meeting &&
             activity(assets.templates, world.boss()).condition != Condition::scripted) {
    end_scene(assets.templates, world.hero());
    begin_chapter(world, Chapter::duel);
  } else if (world.chapter == Chapter::duel && world.boss().health <= 0 &&
             world.tick > world.marks.back().died + tick_rate) {
    begin_ending(assets, world);
  }
}

}  // namespace demo

#include "game.hpp"

#include <algorithm>

#include "rules.hpp"
#include "story.hpp"
#include "wardrobe.hpp"

namespace demo {

using namespace sp::action;

Game::Game(const Assets& loaded)
    : assets(loaded),
      world(make_world(assets)),
      history(need(sp::History::create(std::array{sp::track(&world)}, {.seconds = 30, .rate = tick_rate}), "history")),
      arena_(assets.templates, View::side) {}

void Game::tick(const Controls& controls) {
  const auto pressed = controls.held & ~before_.held;
  before_ = controls;
  sounds.clear();
  if (pressed[crowd]) shows_crowd = !shows_crowd;
  if (time.update(history, controls.held[rewind], {.speed = 2, .music_speed = 0.35F})) return;

  if (pressed[hair]) dye_with_variant(assets.pack, world.hero().character, "hair", ++world.hair);
  if (pressed[skin]) dye_with_variant(assets.pack, world.hero().character, "skin", ++world.skin);
  simulate(controls);
  history.record();
}

void Game::simulate(const Controls& controls) {
  std::array<Intent, std::tuple_size_v<decltype(world.fighters)>> intents{player_intent(assets, world, controls)};
  // All but the hero play by the `ai` of their templates. The warlord waits for its scene.
  arena_.think(world.fighters, intents, terrain_, tick_length);
  if (world.chapter == Chapter::ruin) intents.back() = {};
  arena_.begin_step(world.fighters, intents, terrain_, tick_length);
  for (auto strikes = arena_.next_strikes(); !strikes.empty(); strikes = arena_.next_strikes()) {
    for (Strike& strike : strikes) judge(world, strike);
  }
  ++world.tick;
  for (Effect& effect : world.effects) advance(assets.pack, effect.playhead, tick_length);
  for (const FighterEvent& event : arena_.events()) apply_event(world, event);
  give_feedback();
  open_chests();
  advance_story(assets, world);
  remember(fog());

  // The camera stands still while the hero is near the middle, and catches up the faster the further it lags.
  const int lag = on_screen(world.hero().body.position).x - world.camera_x;
  world.camera_x += (lag - std::clamp(lag, -64, 64)) / 6;
}

void Game::give_feedback() {
  for (const Cue& cue : arena_.cues()) {
    if (cue.channel == "sound") sounds.push_back(cue.name);
    if (cue.channel == "effect")
      add_effect(cue.name == "dust" ? assets.dust : assets.spark, on_screen(cue.position), cue.name == "blast" ? 2 : 1);
    if (cue.channel == "screen") world.shakes_until = world.tick + 6;
  }
  for (const FighterEvent& event : arena_.events()) {
    if (event.type == EventType::frame) sounds.push_back(event.name);
    Marks& marks = world.marks[event.fighter];
    if (event.type == EventType::damaged) marks.hurt = world.tick;
    if (event.type == EventType::died) marks.died = world.tick;
    if (event.type != EventType::landed) continue;
    marks.landed = world.tick;
    add_effect(assets.dust, on_screen(event.position));
  }
}

void Game::open_chests() {
  const sp::Point hero = on_screen(world.hero().body.position);
  for (std::size_t i = 0; i < world.chests.size(); ++i) {
    Chest& chest = world.chests[i];
    if (chest.opened_at != 0 || std::abs(hero.x - chest.place.x) > 10 || std::abs(hero.y - chest.place.y) > 12)
      continue;
    chest.opened_at = world.tick;
    wear_loot(assets.pack, world.hero().character, i);
    take_loot(assets, world.hero(), i);
    add_effect(assets.spark, {hero.x, hero.y - 18});
    sounds.emplace_back("loot");
  }
}

void Game::add_effect(sp::ClipId clip, sp::Point place, std::uint32_t size) {
  Effect& effect = world.effects[world.next_effect++ % world.effects.size()];
  // A sprite stands on its pivot, and a spark should burst from its middle.
  if (clip == assets.spark)
    place.y += assets.pack.sprite(assets.pack.clip(clip).sprite).canvas.height * static_cast<int>(size) / 2;
  effect.place = place;
  effect.size = size;
  effect.glows = clip == assets.spark ? 1 : 0;
  play(assets.pack, effect.playhead, clip, {.restart = true});
}

sp::Fog Game::fog() {
  const auto eyes = [](const Fighter& fighter, float radius) {
    const sp::Point feet = on_screen(fighter.body.position);
    return sp::Viewer{static_cast<float>(feet.x), static_cast<float>(feet.y - 26), radius, 0.45F};
  };
  viewers_ = {eyes(world.hero(), 104), eyes(world.ally(), 56)};
  if (world.chapter != Chapter::ruin) viewers_.push_back(eyes(world.boss(), 120));
  for (const sp::Point torch : torches_) {
    viewers_.push_back({static_cast<float>(torch.x), static_cast<float>(torch.y - 14), 52, 0.8F});
  }
  return {.color = {7, 6, 18, 236},
          .viewers = viewers_,
          .walls = level::walls,
          .memory = {.cells = world.explored, .size = World::fog_cells, .cell_size = World::fog_cell}};
}

void Game::reload(const Assets& rebuilt) {
  world = migrated(assets, world, rebuilt);
  sounds.clear();
  assets = rebuilt;
  arena_ = Arena(assets.templates, View::side);
  // Recorded fighters belong to the old pack.
  history.restart();
}

}  // namespace demo

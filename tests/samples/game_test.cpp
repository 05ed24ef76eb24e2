#include <gtest/gtest.h>

#include <cstring>
#include <set>

#include "build/sources.hpp"
#include "desktop/desktop.hpp"
#include "formats/image/image_file.hpp"
#include "game.hpp"
#include "recording/script.hpp"
#include "sound/synth.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

class DemoGame : public ::testing::Test {
 protected:
  void hold(int ticks, std::initializer_list<demo::Button> buttons = {}) {
    demo::Controls controls;
    for (const demo::Button button : buttons) controls.held.set(button);
    for (int tick = 0; tick < ticks; ++tick) game_.tick(controls);
  }

  std::string_view worn(const char* slot) {
    return game_.assets.pack.name(gear(game_.assets.pack, game_.world.hero().character, slot));
  }

  static std::vector<std::byte> bytes_in(const demo::World& world) {
    const auto bytes = std::as_bytes(std::span(&world, 1));
    return {bytes.begin(), bytes.end()};
  }

  static int run_demo(std::vector<std::string> words) {
    words.insert(words.begin(), text_of(program_path("spritepipe-demo")));
    return Child(words, "", "errors.txt").exit_status();
  }

  Workspace workspace_;
  demo::Game game_{demo::Assets(program_path("demo.spak"))};
};

TEST_F(DemoGame, AChestChangesTheOutfitAndARewindTakesAllOfItBack) {
  hold(10);
  const std::vector<std::byte> before = bytes_in(game_.world);
  hold(1, {demo::hair});
  hold(59, {demo::right});
  EXPECT_EQ(worn("top"), "top/plate");

  hold(30, {demo::rewind});
  EXPECT_LT(game_.time.audio_rate(), 0);
  EXPECT_EQ(worn("top"), "top/leather");
  EXPECT_EQ(bytes_in(game_.world), before);
}

TEST_F(DemoGame, TheTourFightsClimbsAndRewinds) {
  bool killed = false;
  bool climbed = false;
  bool rewound = false;
  for (const demo::Controls& controls : demo::read_script(repository_path("samples/game/tour.txt"))) {
    game_.tick(controls);
    for (const action::Fighter& fighter : game_.world.fighters) killed |= fighter.team == 2 && fighter.health <= 0;
    climbed |= activity(game_.assets.templates, game_.world.hero()).stance == action::Stance::ladder;
    rewound |= game_.time.active();
  }
  EXPECT_TRUE(killed && climbed && rewound) << killed << climbed << rewound;
  EXPECT_GT(game_.world.hero().health, 0);
}

TEST_F(DemoGame, ThePlaythroughUsesEverythingAndReachesTheEndWithTheAlly) {
  std::set<std::string_view> actions;
  bool hung = false;
  for (const demo::Controls& controls : demo::read_script(repository_path("samples/game/playthrough.txt"))) {
    game_.tick(controls);
    const action::Activity doing = activity(game_.assets.templates, game_.world.hero());
    actions.insert(doing.action);
    hung |= doing.stance == action::Stance::ledge;
  }
  for (const char* name : {"smash", "drive", "heal", "throw"}) EXPECT_TRUE(actions.contains(name)) << name;
  EXPECT_TRUE(hung);
  EXPECT_TRUE(game_.world.chapter == demo::Chapter::ending);
  EXPECT_LT(game_.world.potions, 3U);
  EXPECT_GT(game_.world.ally().body.position.x, demo::level::marked('!').at(0).x * action::pixel);
}

TEST_F(DemoGame, GoesOnInARebuiltPack) {
  hold(60, {demo::right});
  const action::Vec3 place = game_.world.hero().body.position;
  const std::string samples = text_of(repository_path("samples"));
  ASSERT_EQ(run_spritepipe({"build", samples, samples + "/minimal/hero.json", "-o", "more.spak"}).status, 0);
  game_.reload(demo::Assets("more.spak"));

  EXPECT_EQ(game_.world.hero().body.position, place);
  EXPECT_EQ(worn("top"), "top/plate");
  hold(10, {demo::left});
  EXPECT_LT(game_.world.hero().body.position.x, place.x);
}

TEST_F(DemoGame, RecordsAScriptWithNoDisplay) {
  write_text("walk.txt", "\xEF\xBB\xBF# A comment\r\n8 right\r\n1 crowd\r\n");
  ASSERT_EQ(run_demo({"--script", "walk.txt", "--record", "out/walk.gif"}), 0) << read_text("errors.txt");
  Diagnostics diagnostics;
  const model::Sprite film = build::load_source(disk(), {.files = {"out/walk.gif"}}, diagnostics).sprites.front();
  ASSERT_EQ(film.frame_count(), 3);
  EXPECT_NE(*film.layers[0].cels[0].image, *film.layers[0].cels[2].image);
}

TEST_F(DemoGame, NamesTheLineOfABadScriptAndWritesNothing) {
  write_text("typo.txt", "8 right\n4 jmup\n");
  EXPECT_EQ(run_demo({"--script", "typo.txt", "--record", "typo.gif"}), 1);
  expect_contains(read_text("errors.txt"), "typo.txt:2: no button is called \"jmup\"");
  EXPECT_FALSE(std::filesystem::exists("typo.gif"));
}

TEST(DemoSound, TheMusicTurnsRoundWithTheRate) {
  demo::Synth synth;
  std::vector<float> second(demo::Synth::sample_rate);
  for (int count = 0; count < 3; ++count) synth.render(1, second.data(), demo::Synth::sample_rate);
  const double reached = synth.position();
  synth.render(-0.7F, second.data(), demo::Synth::sample_rate);
  EXPECT_LT(synth.position(), reached);
  EXPECT_GT(*std::max_element(second.begin(), second.end()), 0.05F);
}

}  // namespace
}  // namespace spritepipe::testing

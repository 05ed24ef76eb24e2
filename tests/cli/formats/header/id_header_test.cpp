#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using IdHeader = HeroOnDisk;

TEST_F(IdHeader, AwkwardNamesBecomeDistinctIdentifiers) {
  for (const char* name : {"new", "2x Zoom", "top-plate", "top_plate", "SwordSwing"})
    write_picture(name + std::string(".png"), "A");
  write_text("spritepipe.json", project());
  ASSERT_EQ(run_spritepipe({"build", ".", "-o", "out.spak", "--header", "gen/Game Art.hpp"}).err, "");
  const std::string header = read_text("gen/Game Art.hpp");
  const Pack pack = *Pack::load("out.spak");
  expect_contains(header, "namespace game_art {");
  for (const auto& [word, name] : std::map<std::string, std::string>{{"new_", "new"},
                                                                     {"n2x_zoom", "2x Zoom"},
                                                                     {"sword_swing", "SwordSwing"},
                                                                     {"top_plate", "top_plate"},
                                                                     {"top_plate_2", "top-plate"},
                                                                     {"top_plate_3", "top/plate"}}) {
    expect_contains(header, "SpriteId " + word + "{" + std::to_string(pack.find<SpriteId>(name).index) + "};");
  }
}

TEST_F(IdHeader, AnEditToThePixelsLeavesItUntouched) {
  write_text("spritepipe.json", project());
  const Texts command{"build", ".", "-o", "out.spak", "--header", "ids.hpp"};
  ASSERT_EQ(run_spritepipe(command).status, 0);
  const auto long_ago = std::filesystem::last_write_time("ids.hpp") - 1h;
  std::filesystem::last_write_time("ids.hpp", long_ago);
  write_art("top/silk", {{{"Layer 1", Texts(5, "SS../....")}}, tags});
  ASSERT_EQ(run_spritepipe(command).status, 0);
  EXPECT_EQ(std::filesystem::last_write_time("ids.hpp"), long_ago);
  write_art("top/wool", {{{"Layer 1", Texts(5, "SS../....")}}, tags});
  ASSERT_EQ(run_spritepipe(command).status, 0);
  expect_contains(read_text("ids.hpp"), "PartId top_wool{");
}

}  // namespace
}  // namespace spritepipe::testing

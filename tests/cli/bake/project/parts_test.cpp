#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Dressing = HeroOnDisk;
using Animating = HeroOnDisk;

TEST_F(Dressing, ALayerNamedForASlotIsDrawnThere) {
  write_art("weapon/bow", {{{"body", Texts(5, ".LL./....")}, {"string", Texts(5, "R.../....")}}, tags});
  const Pack pack = built(project());
  EXPECT_EQ(picture(pack, dressed(pack, {"weapon/bow", "top/plate"})), "RPL./00..");
}

TEST_F(Dressing, OneLayeredFileCanHoldABodyAndItsWardrobe) {
  write_art("one/elf",
            {{{"body", {"BB", "Bb"}}, {"hair/long", {"L.", "l."}}, {"hair/short", {".S", ".s"}}}, {{"walk", 0, 1}}});
  const Pack pack = built(R"({"bodies": {"elf": {}}})", "one");
  EXPECT_EQ(film(pack, dressed(pack, {}, "elf"), "walk"), "BB Bb");
  EXPECT_EQ(film(pack, dressed(pack, {"hair/long"}, "elf"), "walk"), "LB lb");
}

TEST_F(Dressing, EachClipMayBeAFileOfItsOwn) {
  write_picture("split/body/idle.png", "BB");
  write_picture("split/body/walk.png", "CCDD");
  write_picture("split/hat/cap/idle.png", "H.");
  write_picture("split/hat/cap/walk.png", "I..J");
  const Pack pack = built(
      R"({"sources": {"grid": [2, 1]}, "bodies": {"hero": {"sprites": "body/*", "slots": ["body", "hat"]}}})", "split");
  EXPECT_EQ(film(pack, dressed(pack, {"hat/cap"}), "idle"), "HB");
  EXPECT_EQ(film(pack, dressed(pack, {"hat/cap"}), "walk"), "IC DJ");
}

TEST_F(Animating, AZIndexInTheBodyTakesTheSleeveAlongWithTheArm) {
  write_art("z/hero", {{{"torso", {"TTT", "TTT"}}, {"arm", {".AA", ".AA"}, {}, {{1, -1}}}}, {{"wave", 0, 1}}});
  write_art("z/sleeve/red", {{{"red", {"..S", "..S"}}}, {{"wave", 0, 1}}});
  const Pack pack = built(R"({"bodies": {"hero": {"slots": ["torso", "arm", "sleeve"]}}})", "z");
  EXPECT_EQ(film(pack, dressed(pack, {"sleeve/red"}), "wave"), "TAS TTT");
}

TEST_F(Animating, CelsNamePointsAndSlicesNameEvents) {
  const model::Slice blow{"blow", {{0, {}}, {1, {0, 0, 2, 1}}}, {"event:strike"}};
  write_art("marked/hero",
            {{{"body", {"B...", "B..."}, {{1, "point:eye 3,0"}}}, {"gem", {".G..", "..G."}, {{0, "point:gem"}}}},
             {{"idle", 0, 1}},
             {},
             {blow}});
  const Pack pack = built(R"({"bodies": {"hero": {}}})", "marked");
  Character hero = dressed(pack);
  EXPECT_EQ(point_of(pack, hero, "gem"), (Point{-1, -1}));
  EXPECT_FALSE(slice(pack, hero, "eye"));
  EXPECT_EQ(events_over(pack, hero, 100ms), Texts{"strike"});
  EXPECT_EQ(point_of(pack, hero, "eye"), (Point{1, -1}));
}

}  // namespace
}  // namespace spritepipe::testing

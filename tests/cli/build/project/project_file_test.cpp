#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using ProjectFile = HeroOnDisk;

Texts sprites_of(const Pack& pack) {
  Texts names;
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) names.emplace_back(pack.name(id));
  return names;
}

TEST_F(ProjectFile, SourcesAreChosenByPatternAndNamedByPath) {
  EXPECT_EQ(sprites_of(built("{}")), (Texts{"hero", "top/plate", "top/silk", "weapon/sword"}));
  EXPECT_EQ(sprites_of(built(R"({"sources": ["*/s*.aseprite", "!weapon", ".\\hero.aseprite"]})")),
            (Texts{"hero", "top/silk"}));
  EXPECT_EQ(sprites_of(built(R"({"sources": [{"folder": "top/"}]})")), (Texts{"plate", "silk"}));
  EXPECT_EQ(sprites_of(built(R"({"sources": "../top/**/p*"})", "elsewhere")), Texts{"plate"});
}

TEST_F(ProjectFile, TheLastEntryThatSelectsAFileSaysHowItIsRead) {
  const Pack pack = built(R"({"sources": ["**", {"files": "top", "pivot": [0, 0]},
                                          {"files": "top/silk.*", "pivotPixels": [1, 2]}]})");
  EXPECT_EQ(pack.sprite(pack.find<SpriteId>("hero")).pivot, (Point{2, 2}));
  EXPECT_EQ(pack.sprite(pack.find<SpriteId>("top/plate")).pivot, (Point{0, 0}));
  EXPECT_EQ(pack.sprite(pack.find<SpriteId>("top/silk")).pivot, (Point{1, 2}));
}

TEST_F(ProjectFile, ALayoutTurnsRowsIntoClipsWithFacings) {
  write_picture("grid/body.png", "U.u.../R.r.../H.h.i.");
  write_picture("grid/hat/cap.png", ".1.2../.3.4../.5.6.7");
  const std::string text = R"({"sources": {"grid": [2, 1], "layout": "rows"},
    "layouts": {"rows": {"facings": ["up", "right"], "duration": 80, "rows": [
      {"clip": "walk", "frames": 2, "events": {"step": 1}},
      {"clip": "hurt", "facings": [], "duration": [10, 20, 30.5], "repeat": 1},
      {"clip": "stand", "row": 0, "column": 1, "frames": 1}]}},
    "bodies": {"hero": {"sprites": "body", "slots": ["body", "hat"]}}})";
  const Pack pack = built(text, "grid");
  expect_matches_schema("spritepipe", text);
  Character hero = dressed(pack, {"hat/cap"});
  EXPECT_EQ(film(pack, hero, "walk"), "R3 r4");
  EXPECT_EQ(film(pack, hero, "hurt"), "H5 h6 i7");
  face(pack, hero, Facing::up);
  EXPECT_EQ(film(pack, hero, "walk"), "U1 u2");
  EXPECT_EQ(film(pack, hero, "stand"), "u2");
  EXPECT_EQ(pack.clip(pack.find_clip("body", "walk_up")).length, 160ms);
  EXPECT_EQ(pack.clip(pack.find_clip("body", "hurt")).length, 60500us);
  EXPECT_EQ(run_spritepipe({"verify", "grid/out.spak", "grid"}).err, "");
}

TEST_F(ProjectFile, APartThatLacksAClipFailsTheBuildUnlessTheProjectSaysWhatToShow) {
  write_art("top/vest", {{{"vest", {"V.../....", "v.../...."}}}, {tags[0]}});
  const std::string said = refusal(project());
  expect_contains(said, R"(vest.aseprite: error: the part "top/vest" lacks "swing", which hero.aseprite has)");
  const auto swing = [&](const std::string& rule) {
    const Pack pack = built(project(R"(, "parts": {"top/*": {"missingClip": ")" + rule + R"("}})"));
    Character hero = dressed(pack, {"top/vest"});
    advance(pack, hero, 100ms);
    return film(pack, hero, "swing");
  };
  EXPECT_EQ(swing("hide"), "BBb./2... BBb./3... BBb./4...");
  EXPECT_EQ(swing("hold"), "VBb./2... VBb./3... VBb./4...");
}

TEST_F(ProjectFile, AnotherFrameCountFailsTheBuildUnlessTheProjectSaysWhatToShow) {
  write_art("top/vest", {{{"vest", {"V.../....", "V.../....", "X.../....", "Y.../...."}}}, {tags[0], {"swing", 2, 3}}});
  expect_contains(refusal(project()), R"(vest.aseprite: error: "swing" has 2 frames here, but 3 in hero.aseprite)");
  const auto swing = [&](const std::string& rule) {
    const Pack pack = built(project(R"(, "parts": {"top/vest": {"otherFrameCount": ")" + rule + R"("}})"));
    return film(pack, dressed(pack, {"top/vest"}), "swing");
  };
  EXPECT_EQ(swing("hide"), "XBb./2... YBb./3... BBb./4...");
  EXPECT_EQ(swing("hold"), "XBb./2... YBb./3... YBb./4...");
  EXPECT_EQ(swing("stretch"), "XBb./2... XBb./3... YBb./4...");
}

TEST_F(ProjectFile, AnUnknownKeyOrNameGivesItsLineAndTheNearest) {
  struct Mistake {
    std::string root;
    std::string body;
    std::string nearest;
  };
  for (const Mistake& mistake : std::vector<Mistake>{
           {R"("soruces": "**")", "", "sources"},
           {R"("sources": "wepon/*")", "", "weapon"},
           {R"("sources": {"grd": [1, 1]})", "", "grid"},
           {R"("sources": {"grid": [1, 1], "layout": "rws"}, "layouts": {"rows": {"rows": []}})", "", "rows"},
           {R"("clips": {"swign": {}})", "", "swing"},
           {R"("clips": {"idle": {"direction": "pingpog"}})", "", "pingpong"},
           {R"("parts": {"top/slik": {}})", "", "top/silk"},
           {R"("parts": {"top/*": {"slot": "tpo"}})", "", "top"},
           {R"("parts": {"top/*": {"missingClip": "hid"}})", "", "hide"},
           {R"("sets": {"a": "top/plat"})", "", "top/plate"},
           {R"("ramps": {"a": {"colors": ["@B"], "slots": "bdy"}})", "", "body"},
           {R"("ramps": {"a": {"colours": ["@B"]}})", "", "colors"},
           {"", R"("sprites": "heor")", "hero"},
           {"", R"("wears": "weapon/swrod")", "weapon/sword"},
           {"", R"("anchor": "hnad")", "hand"},
           {"", R"("start": "idel")", "idle"},
           {"", R"("animations": {"a": {"left": "swng"}})", "swing"},
           {"", R"("order": {"move": "wepon", "below": "body"})", "weapon"},
           {"", R"("order": {"move": "top", "below": "body", "facings": "lft"})", "left"}}) {
    const auto on_line_3 = [](const std::string& text) { return text.empty() ? text : ",\n\n" + text; };
    const std::string said = refusal(project(on_line_3(mistake.root), on_line_3(mistake.body)));
    expect_contains(said, "spritepipe.json:3:");
    expect_contains(said, "did you mean \"" + mistake.nearest + "\"?");
  }
}

TEST_F(ProjectFile, ContradictionsAreRefused) {
  expect_contains(refusal(project(R"(, "sets": {"a": "top/*"})")), "cannot be worn together");
  expect_contains(refusal(project(R"(, "clips": {"idle": {"duration": [1, 2, 3]}})")), "there are 3 durations");
  expect_contains(refusal(project(R"(, "clips": {"idle": {"events": {"a": 2}}})")), "is on frame 2");
  expect_contains(refusal(project(R"(, "clips": {"new": {"from": 4, "to": 5}})")), "ends on frame 5");
  expect_contains(refusal(project(R"(, "sources": {"pivot": [16, 32]})")), "looks like pixels");
  expect_contains(refusal(project("", R"(, "order": {"move": "top", "below": "body", "frames": 3})")), "frame 3");
  expect_contains(refusal(R"({"bodies": {"hero": {"slots": ["body", "body"]}}})"), "listed twice");
  expect_contains(refusal(R"({"bodies": {}, "bodies": {}})"), "given twice");
  expect_contains(refusal("[]"), "expected an object");
}

TEST_F(ProjectFile, ItMayHaveAnyNameAndIsNotMixedWithImportFlags) {
  write_text("game.json", R"({"sources": "top"} // only these)");
  EXPECT_EQ(run_spritepipe({"build", "game.json", "hero.aseprite", "-o", "out.spak"}).err, "");
  EXPECT_EQ(sprites_of(*Pack::load("out.spak")), (Texts{"top/plate", "top/silk", "hero"}));
  EXPECT_EQ(run_spritepipe({"build", "game.json", "--grid", "2x2", "-o", "out.spak"}).status, 2);
  EXPECT_EQ(run_spritepipe({"build", "game.json", "game.json", "-o", "out.spak"}).status, 2);
}

TEST_F(ProjectFile, TheDepfileListsTheProjectItsPalettesAndTheFoldersSearched) {
  write_inked("skin.hex", "@B\n");
  write_text("spritepipe.json",
             R"({"sources": ["hero.aseprite", "top/*"], "ramps": {"skin": {"colors": "skin.hex"}}})");
  ASSERT_EQ(run_spritepipe({"build", "spritepipe.json", "-o", "out.spak", "--depfile", "out.d"}).err, "");
  const std::string listed = read_text("out.d");
  for (const char* path : {"spritepipe.json:", "skin.hex:", "top/silk.aseprite:", "top:"})
    expect_contains(listed, path);
  EXPECT_EQ(listed.find("weapon"), std::string::npos);
}

TEST_F(ProjectFile, ANumberInQuotesIsThatNumber) {
  EXPECT_EQ(built(project(R"(, "clips": {"idle": {"duration": " 40"}})")).hash(),
            built(project(R"(, "clips": {"idle": {"duration": 40}})")).hash());
}

}  // namespace
}  // namespace spritepipe::testing

#include <fmt/format.h>

#include "support/export_fixture.hpp"

namespace spritepipe::testing {
namespace {

/// An entry for a stretch of the sheet "abcdef...". `more` is further keys.
std::string packed_entry(const std::string& name, int x, int width = 1, const std::string& more = {}) {
  return fmt::format(R"("{}": {{"frame": {{"x": {}, "y": 0, "w": {}, "h": 1}}, {}}})", name, x, width, more);
}

std::string packed_json(const Texts& entries, const std::string& more = {}, const std::string& meta = {}) {
  std::string json = R"({"frames": {)";
  for (const std::string& entry : entries) json += entry + ",\n";
  return json + "}, " + more + R"("meta": {"app": "https://www.codeandweb.com/texturepacker", )" + meta + "}}";
}

class Packers : public ExportTest {
 protected:
  /// Each sprite as its name and the top rows of its frames.
  Texts sprites_in(const std::string& text, const std::string& file = "hero.json") {
    write_text(file, text);
    loaded = build::load_source(disk(), {"hero", {file}, options}, diagnostics).sprites;
    Texts summaries;
    for (const model::Sprite& sprite : loaded) summaries.push_back(sprite.name + " " + strip_of(sprite));
    return summaries;
  }

  /// The entries are the sheet's pixels in turn.
  Texts sprites_named(const Texts& names) {
    Texts entries;
    for (const std::string& name : names) entries.push_back(packed_entry(name, static_cast<int>(entries.size())));
    return sprites_in(packed_json(entries));
  }

  std::vector<model::Sprite> loaded;
};

TEST_F(Packers, EntriesInPackingOrderAreGroupedByNameAndOrderedByNumber) {
  EXPECT_EQ(sprites_named({"run_10.png", "idle_1.png", "run_2.png", "idle_0.png", "run_9.png"}),
            (Texts{"hero/run cea", "hero/idle db"}));
  EXPECT_EQ(said(), "");
}

TEST_F(Packers, TheNumberMayStandAnywhereInTheName) {
  EXPECT_EQ(sprites_named(
                {"Walk (2).png", "Walk (1).png", "2_hop", "1_hop", "run_02_left", "run_01_left", "die3@2x", "die1@2x"}),
            (Texts{"hero/Walk ba", "hero/hop dc", "hero/run_left fe", "hero/die@2x hg"}));
  EXPECT_EQ(sprites_named({"frame_1_delay-0.07s.gif", "frame_0_delay-0.1s.gif"}), Texts{"hero ba"});
}

TEST_F(Packers, OtherNumbersTellSpritesApart) {
  EXPECT_EQ(
      sprites_named({"imp2_run_1", "imp1_run_0", "imp2_run_0", "imp1_sit_0", "imp2_sit_0", "map1/sky", "map2/sky"}),
      (Texts{"hero/imp2_run ca", "hero/imp1_run b", "hero/imp1_sit d", "hero/imp2_sit e", "hero/map1/sky f",
             "hero/map2/sky g"}));
  EXPECT_EQ(sprites_in(packed_json({packed_entry("ship1_red", 0), packed_entry("ship2_red", 1, 2)})),
            (Texts{"hero/ship1_red a", "hero/ship2_red bc"}));
}

TEST_F(Packers, ANumberThatComesTwiceStartsAnotherSprite) {
  EXPECT_EQ(sprites_named({"run_0.png", "run_1.png", "run_1.gif", "run_0.gif"}),
            (Texts{"hero/run ab", "hero/run_2 dc"}));
}

TEST_F(Packers, ListedAnimationsComeBeforeNamesAndMayRepeatFrames) {
  const Texts entries{packed_entry("left", 0), packed_entry("mid", 1), packed_entry("coin", 2)};
  EXPECT_EQ(sprites_in(packed_json(entries, R"("animations": {"walk": ["mid", "left", "mid", "rihgt"]},)")),
            (Texts{"hero/walk bab", "hero/coin c"}));
  expect_contains(said(), "animations.walk[3]: there is no frame \"rihgt\"");
}

TEST_F(Packers, AnimationsAddedToAnEditorsExportBecomeClips) {
  std::string json = export_json({"a 0", "a 1", "a 2"});
  json.insert(1, R"("animations": {"end": ["a 1", "a 2"], "back": ["a 2", "a 0"]},)");
  const model::Sprite sprite = load(json);
  EXPECT_EQ(strip_of(sprite), "abcca");
  EXPECT_EQ(clips_of(sprite), (Texts{"end 1-2", "back 3-4"}));
  EXPECT_EQ(milliseconds_of(sprite), (std::vector{10, 20, 30, 30, 10}));
}

TEST_F(Packers, CroppedFramesKeepAllPixelsAndTheirPlacesToEachOther) {
  const auto cropped = [](int offset, int width) {
    return fmt::format(
        R"("spriteSourceSize": {{"x": {0}, "y": 7, "w": {1}, "h": 1}}, "sourceSize": {{"w": {1}, "h": 1}})", offset,
        width);
  };
  EXPECT_EQ(sprites_in(packed_json({packed_entry("mug", 0, 2, cropped(5, 2))})), Texts{"hero ab"});
  EXPECT_EQ(sprites_in(packed_json({packed_entry("m0", 0, 2, cropped(5, 2)), packed_entry("m1", 2, 1, cropped(7, 1))})),
            Texts{"hero ab...c"});
  EXPECT_EQ(said(), "");
}

TEST_F(Packers, EdgesBetweenPixelsAreRoundedWithAWarning) {
  EXPECT_EQ(sprites_in(packed_json({R"("a": {"frame": {"x": 1.5, "y": 0, "w": 2.6, "h": 1}})"})), Texts{"hero cd"});
  expect_contains(said(), "frames[0].frame: its edges lie between pixels");
}

TEST_F(Packers, FramesMeetOnTheirOwnPivotsOnlyWhenAsked) {
  const std::string json = packed_json({packed_entry("hit0", 0, 2, R"("anchor": {"x": 1, "y": 0})"),
                                        packed_entry("hit1", 2, 2, R"("pivot": {"x": 0, "y": 0})")});
  options.pivot_from = model::PivotFrom::source;
  EXPECT_EQ(sprites_in(json), Texts{"hero ab....cd"});
  EXPECT_EQ(loaded.at(0).pivot, (model::Pivot{0.5, 0}));
  EXPECT_EQ(said(), "");

  options = {};
  diagnostics.make_strict();
  EXPECT_EQ(sprites_in(json), Texts{"hero abcd"});
  EXPECT_EQ(loaded.at(0).pivot, model::Pivot{});
  expect_contains(said(), "hero.json: note: its frames state pivots");
  EXPECT_FALSE(diagnostics.failed());
}

TEST_F(Packers, FramesOfSeveralSizesStandOnThePivotAndTheHintNamesThePackersFlag) {
  EXPECT_EQ(sprites_in(packed_json({packed_entry("a0", 0, 1), packed_entry("a1", 1, 3)})), Texts{"hero .a.bcd"});
  expect_contains(said(), "--trim-mode Trim");
}

TEST_F(Packers, BothSpellingsOfNineSliceBordersBecomeASlice) {
  for (const char* borders : {R"("borders": {"left": 1, "top": 0, "right": 2, "bottom": 0})",
                              R"("scale9Borders": {"x": 1, "y": 0, "w": 3, "h": 1})"}) {
    const model::SliceKey key = load(packed_json({packed_entry("panel", 0, 6, borders)})).slices.at(0).keys.at(0);
    EXPECT_EQ(key.bounds, (Rect{0, 0, 6, 1}));
    EXPECT_EQ(key.center, (Rect{1, 0, 3, 1}));
  }
}

TEST_F(Packers, APolygonPackedFrameHoldsOnlyWhatIsInsideItsTriangles) {
  write_letters("hero.png", {"aaa", "aab", "abb"});
  const auto polygon = [](const std::string& name, const std::string& corners) {
    return "\"" + name + R"(": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "triangles": [[0, 1, 2]], "verticesUV": )" +
           corners + "}";
  };
  const auto sprites =
      load_all(packed_json({polygon("flag", "[[0, 0], [3, 0], [0, 3]]"), polygon("ramp", "[[3, 1], [3, 3], [1, 3]]")}));
  EXPECT_EQ(letters_of(sprites.at(0), 0), (Texts{"aaa", "aa.", "a.."}));
  EXPECT_EQ(letters_of(sprites.at(1), 0), (Texts{"...", "..b", ".bb"}));
  EXPECT_EQ(said(), "");
  expect_contains(refusal_of(packed_json({polygon("flag", "[[0, 0], [3, 0]]")})), "triangles[0][2]");
}

TEST_F(Packers, LinkedFilesAreOneAtlasAndOneSource) {
  write_letters("more.png", {"yz"});
  write_text("more.json", packed_json({packed_entry("run1", 1)}, "", R"("related_multi_packs": ["./hero.json"])"));
  EXPECT_EQ(sprites_in(packed_json({packed_entry("run2", 0), packed_entry("run0", 1)}, "",
                                   R"("related_multi_packs": ["more.json"])")),
            Texts{"hero bza"});
  EXPECT_EQ(names_of(build::find_sources(disk(), {"."}, options, diagnostics).sources), Texts{"hero"});
  EXPECT_EQ(said(), "");

  write_text("more.json", packed_json({packed_entry("run1", 9)}));
  expect_contains(refusal_of(read_text("hero.json")), "more.json:1:");
  std::filesystem::remove("more.json");
  EXPECT_EQ(sprites_in(read_text("hero.json")), Texts{"hero ba"});
  expect_contains(said(), "\"more.json\" is missing");
}

TEST_F(Packers, ASparrowAtlasIsTrimmedRotatedAndPivotedAsStarlingDrawsIt) {
  write_letters("sheet.png", {"abc", "..d"});
  options.pivot_from = model::PivotFrom::source;
  EXPECT_EQ(sprites_in(R"(<?xml version="1.0" encoding="UTF-16"?><TextureAtlas imagePath="sheet.png"><!-- Adobe -->
    <SubTexture name="R&amp;B0001" x="2" y="0" width="1" height="2" rotated="true" frameX="0" frameY="0" frameWidth="3" frameHeight="1"/>
    <SubTexture name="R&amp;B0000" x="0" y="0" width="2" height="1" frameX="-1" frameY="0" frameWidth="3" frameHeight="1" pivotX="3" pivotY="0"/>
    </TextureAtlas>)",
                       "hero.xml"),
            Texts{"hero .abcd."});
  EXPECT_EQ(loaded.at(0).pivot, (model::Pivot{1, 0}));
  EXPECT_EQ(said(), "");
}

TEST_F(Packers, AFaultInASparrowAtlasIsPlacedByItsLine) {
  expect_contains(refusal_of("<TextureAtlas>\n<SubTexture x='0' y='0' width='wide' height='1'/></TextureAtlas>"),
                  "hero.json:2:1: error: SubTexture[0]: width=\"wide\"");
  expect_contains(refusal_of("<TextureAtlas>\n\n<SubTexture x='0' y='0' width='99' height='1'/></TextureAtlas>"),
                  "hero.json:3:1: error: SubTexture[0]: \"\" spans x 0..99");
  expect_contains(refusal_of("<TextureAtlas>\n<SubTexture x='0"), "the XML is damaged");
}

}  // namespace
}  // namespace spritepipe::testing

#include "base/json_fields.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Report = HeroOnDisk;
Field reported_wardrobe() {
  const Outcome outcome = run_spritepipe({"report", ".", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return Field(parse_json(outcome.out, "report"), "report").at("wardrobes").items()[0];
}

// One figure of each item, as in "top/plate=5 top/silk=5".
std::string column_of(const Field& list, const char* key) {
  std::string text;
  for (const Field& item : list.items()) {
    text += (text.empty() ? "" : " ") + item.at("name").text() + "=" + json_text(item.at(key).json());
  }
  return text;
}

TEST_F(Report, ANewActionShowsAsMissingFramesOfEachWearable) {
  write_text("spritepipe.json", project());
  EXPECT_EQ(column_of(reported_wardrobe().at("parts"), "missingFrames"),
            "hero/body=0 top/plate=0 top/silk=0 weapon/sword=0");
  write_art("hero", {{{"body", Texts(11, "BBb./....")}}, {tags[0], tags[1], {"roll", 5, 10}}});
  const Field wardrobe = reported_wardrobe();
  EXPECT_EQ(column_of(wardrobe.at("parts"), "missingFrames"), "hero/body=0 top/plate=6 top/silk=6 weapon/sword=6");
  EXPECT_EQ(column_of(wardrobe.at("clips"), "parts"), "idle=4 roll=1 swing=4");
  const std::string text = run_spritepipe({"report", "."}).out;
  expect_contains(text, "top/plate     #!#");
  expect_contains(text, "18 still to draw");
  expect_matches_schema("report", run_spritepipe({"report", ".", "--json"}).out);
}

TEST_F(Report, CountsReuseBlanksVariantsAndBytes) {
  write_art("top/a", {{{"a", {"A.../....", ".A../....", "..../....", "AA../....", "AA../...."}}}, tags});
  write_art("top/b", {{{"b", {"C.../....", ".C../....", "..../....", "CC../....", "CC../...."}}}, tags});
  write_inked("spritepipe.json",
              project(R"(, "sources": ["hero.*", "top/?.*"], "palettes": {"x": {"map": {"@A": "@X"}}})",
                      R"(, "animations": {"attack": "swing"})"));
  const Field wardrobe = reported_wardrobe();
  const Field parts = wardrobe.at("parts");
  EXPECT_EQ(column_of(wardrobe.at("clips"), "uses"), "idle=2 swing=4");
  EXPECT_EQ(column_of(parts, "blankFrames"), "hero/body=0 top/a=1 top/b=1");
  EXPECT_EQ(column_of(parts, "variants"), "hero/body=0 top/a=1 top/b=0");
  expect_contains(column_of(parts, "pictures"), "top/a=2 top/b=2");
  expect_contains(column_of(parts, "bytes"), "top/a=2 top/b=0");
  expect_contains(column_of(parts, "sharesWith"), R"(top/b="top/a")");
}

TEST_F(Report, NeedsAProject) {
  const Outcome outcome = run_spritepipe({"report", "top"});
  EXPECT_EQ(outcome.status, 1);
  expect_contains(outcome.err, "spritepipe init");
}

}  // namespace
}  // namespace spritepipe::testing

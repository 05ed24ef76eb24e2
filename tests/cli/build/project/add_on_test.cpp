#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using AddOn = HeroOnDisk;

TEST_F(AddOn, ItsBuildChecksItAgainstTheBase) {
  std::ignore = built(project());
  write_art("more/top/robe", {{{"robe", Texts(2, "R.../....")}}, {tags[0]}});
  const std::string lacking = refusal(R"({"base": "../out.spak"})", "more");
  expect_contains(lacking, "robe.aseprite");
  expect_contains(lacking, R"(lacks "swing", which out.spak has)");
  expect_contains(refusal(R"({"base": "../out.spak", "bodies": {"hera": {}}})", "more"), R"("hero"?)");
  write_art("again/top/silk", {{{"silk", Texts(5, "R.../....")}}, tags});
  expect_contains(refusal(R"({"base": "../out.spak"})", "again"), R"(both have "top/silk")");
}

TEST_F(AddOn, OneBuiltFromFilesJoinsTheBaseThatItNames) {
  const Pack base = built(project());
  write_art("more/top/robe", {{{"robe", Texts(5, "R.../....")}}, tags});
  const Result<Pack> pack = base.with_add_on(built(R"({"base": "../out.spak"})", "more"));
  ASSERT_TRUE(pack) << pack.error().message();
  EXPECT_EQ(picture(*pack, dressed(*pack, {"top/robe"})), "RBb./0...");
}

}  // namespace
}  // namespace spritepipe::testing

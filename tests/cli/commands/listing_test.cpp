#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "formats/image/image_writer.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"
#include "tools/inspect/describe.hpp"

namespace spritepipe::testing {
namespace {

TEST(LongLists, InspectTakesAPatternAndItsSummaryFitsAScreen) {
  const Workspace workspace;
  for (int number = 1; number <= 60; ++number) {
    write_file((number == 7 ? "art/hair/" : "art/hat/") + std::to_string(number) + ".png",
               formats::encode_png(art::image(std::string(number, 'a'))));
  }
  ASSERT_EQ(run_spritepipe({"build", "art", "-o", "a.spak"}).status, 0);
  EXPECT_GT(std::ranges::count(run_spritepipe({"inspect", "a.spak"}).out, '\n'), 120);
  EXPECT_LE(std::ranges::count(tools::inspect::pack_summary("a.spak", open_pack("a.spak")), '\n'), 24);

  const std::string hair = run_spritepipe({"inspect", "a.spak", "hair"}).out;
  expect_contains(hair, "  hair/7: 7x1");
  EXPECT_EQ(hair.find("  hat/9: 9x1"), std::string::npos);
  EXPECT_EQ(run_spritepipe({"inspect", "a.spak", "boots/*"}).status, 1);
}

TEST(LongLists, ReportTakesAPattern) {
  const std::string text = run_spritepipe({"report", text_of(repository_path("samples")), "weapon/b*"}).out;
  expect_contains(text, "weapon/bow");
  EXPECT_EQ(text.find("weapon/sword"), std::string::npos);
}

TEST(LongLists, AJsonFilePastItsLimitIsRefusedByItsSize) {
  const Workspace workspace;
  write_text("art/big.json", R"({"frames": [)");
  std::filesystem::resize_file("art/big.json", 200 << 20);
  for (const char* input : {"art", "art/big.json"})
    expect_contains(run_spritepipe({"build", input, "-o", "a.spak"}).err, "209715200 bytes are past the limit of");
}

}  // namespace
}  // namespace spritepipe::testing

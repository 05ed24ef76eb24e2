#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "build/live_build.hpp"
#include "formats/image/image_writer.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "packs/scene.hpp"
#include "support/contains.hpp"
#include "support/memory_files.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

constexpr std::string_view one_frame =
    R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 1}}], "meta": {"image": "sheet.png"}})";

class BuildingInMemory : public ::testing::Test {
 protected:
  void draw(const Path& path, const std::string& rows) { files.put(path, formats::encode_png(art::image(rows))); }

  MemoryFiles files;
  Diagnostics said;
};

TEST_F(BuildingInMemory, AFolderOfArtBecomesAPackInOneCall) {
  files.put_text("art/hero.json", one_frame);
  draw("art/SHEET.png", "ab");
  draw("art/hats/cap.png", "c");
  const Pack pack = build::build_pack(files, {.inputs = {"art"}}, said).value_or(Pack{});

  ASSERT_EQ(packs::names_in(pack, Kind::sprite), (std::vector<std::string>{"hats/cap", "hero"}));
  EXPECT_EQ(packs::Scene(pack, "pack", {.sprites = {"hero"}}).image(0), art::image("ab"));
}

TEST_F(BuildingInMemory, TheSampleProjectGivesTheSameBytesAsFromTheDisk) {
  const Path samples = repository_path("samples");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples)) {
    if (entry.is_regular_file())
      files.put("elsewhere" / entry.path().lexically_relative(samples), read_file(entry.path()));
  }
  const Pack in_memory = build::build_pack(files, {.inputs = {"elsewhere"}}, said).value_or(Pack{});
  const Pack on_disk = build::build_pack(disk(), {.inputs = {text_of(samples)}}, said).value_or(Pack{});

  ASSERT_GT(in_memory.count(Kind::part), 0U);
  EXPECT_TRUE(std::ranges::equal(packs::file_bytes(in_memory), packs::file_bytes(on_disk)));
}

TEST_F(BuildingInMemory, EveryBadSourceIsNamedAndThereIsNoPack) {
  files.put_text("art/a.png", "no picture");
  files.put_text("art/b.json", one_frame);
  EXPECT_FALSE(build::build_pack(files, {.inputs = {"art"}}, said));

  ASSERT_EQ(said.items().size(), 2U);
  EXPECT_EQ(said.items()[0].file, "art/a.png");
  expect_contains(said.items()[1].cause, "the sheet \"sheet.png\" is missing");
}

TEST_F(BuildingInMemory, ALiveBuildRecoversWhenAMissingSheetAppears) {
  files.put_text("art/hero.json", one_frame);
  build::LiveBuild live(files, {.inputs = {"art/hero.json"}});
  const auto builds = [&] {
    Diagnostics diagnostics;
    live.run([&](build::Pipeline& pipeline, std::vector<Path>&) { std::ignore = pipeline.run(diagnostics); },
             diagnostics);
    return !diagnostics.failed();
  };
  const auto notices = [&] {
    bool noticed = false;
    for (int look = 0; look < 3; ++look) noticed |= live.poll(live.next_look());
    return noticed;
  };

  EXPECT_FALSE(builds());
  EXPECT_FALSE(notices());
  draw("art/sheet.png", "ab");
  EXPECT_TRUE(notices());
  EXPECT_TRUE(builds());
}

}  // namespace

}  // namespace spritepipe::testing

#include "build/pipeline.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

using Reloading = HeroOnDisk;

TEST(Pipeline, ALaterRunSeesAChangeThatKeptTheFilesSizeAndTime) {
  const Workspace workspace;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  build::Pipeline pipeline(disk(), {.inputs = {"dot.png"}}, build::Pipeline::Runs::many);
  for (const std::string picture : {"a", "a", "b"}) {
    write_picture("dot.png", picture);
    std::filesystem::last_write_time("dot.png", long_ago);
    Diagnostics diagnostics;
    EXPECT_EQ(art::text(art::drawn(pipeline.run(diagnostics).value_or(Pack{}), "dot")), picture);
  }
}

TEST_F(Reloading, ARunningBuildSeesAChangeToTheProjectAlone) {
  write_text("spritepipe.json", project());
  for (const auto& file : std::filesystem::recursive_directory_iterator(".")) {
    if (file.is_regular_file()) std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - 1h);
  }
  build::Pipeline pipeline(disk(), {.inputs = {"."}}, build::Pipeline::Runs::many);
  const auto idle_length = [&] {
    Diagnostics said;
    const Pack pack = pipeline.run(said).value_or(Pack{});
    return pack.clip(pack.find_clip("hero", "idle")).length;
  };
  EXPECT_EQ(idle_length(), 150ms);
  write_text("spritepipe.json", project(R"(, "clips": {"idle": {"duration": 20}})"));
  EXPECT_EQ(idle_length(), 40ms);
}

}  // namespace
}  // namespace spritepipe::testing

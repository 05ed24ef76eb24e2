#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <future>
#include <random>
#include <thread>

#include "build/live_build.hpp"
#include "formats/image/image_writer.hpp"
#include "host/cache_folder.hpp"
#include "packs/pack_bytes.hpp"
#include "support/contains.hpp"
#include "support/tailor.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

namespace fs = std::filesystem;

class CountingDisk : public host::Disk {
 public:
  [[nodiscard]] Bytes read_any(const Path& path) const override {
    ++reads;
    return Disk::read_any(path);
  }
  mutable std::atomic<int> reads = 0;
};

class Caching : public ::testing::Test {
 protected:
  static void draw(const Path& path, const std::string& rows) {
    write_file(path, formats::encode_png(art::image(rows)));
  }

  // The pack's bytes and all that was said, which a cache must leave as they are.
  static std::string result_of(build::Pipeline& pipeline) {
    Diagnostics said;
    const std::optional<Pack> pack = pipeline.run(said);
    return said_in(said) + (pack ? std::string(text_in(packs::file_bytes(*pack))) : "");
  }
  static std::string result_with(const std::string& cache, const Files& files = disk()) {
    build::Pipeline pipeline(files, {.inputs = {"art"}, .cache = cache});
    return result_of(pipeline);
  }

  static std::vector<Path> cache_files() {
    std::vector<Path> files(fs::directory_iterator("cache"), {});
    std::ranges::sort(files);
    return files;
  }

  std::string any_picture() {
    std::string rows = "..../....";
    for (char& pixel : rows) pixel = pixel == '/' ? pixel : ".abc"[random() % 4];
    return rows;
  }

  void edit_the_art() {
    const std::string stem = "art/" + std::to_string(random() % 3) + "/" + std::to_string(random() % 4);
    const std::string sheet = random() % 2 == 0 ? "sheet.png" : "Other.png";
    switch (random() % 8) {
      case 0: fs::remove(stem + ".png"); break;
      case 1: write_text(stem + ".png", "no picture"); break;
      case 2:
        write_text("art/export.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": )" +
                                          std::to_string(1 + random() % 9) + R"(}], "meta": {"image": ")" + sheet +
                                          "\"}}");
        break;
      case 3: draw("art/" + sheet, any_picture()); break;
      case 4:
        write_text("art/spritepipe.json", R"({"sources": {"grid": [)" + std::to_string(2 + random() % 3) +
                                              R"(, 2], "pivotPixels": [)" + std::to_string(random() % 2) + ", 0]}}");
        break;
      default: save_keeping_its_time(stem + ".png");
    }
  }

  void save_keeping_its_time(const Path& path) {
    std::error_code missing;
    const fs::file_time_type time = fs::last_write_time(path, missing);
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text_in(formats::encode_png(art::image(any_picture())));
    if (!missing) fs::last_write_time(path, time);
  }

  void harm_the_cache(const std::string& earlier) {
    const std::vector<Path> files = cache_files();
    const Path& file = files[random() % files.size()];
    std::string content = read_text(file);
    switch (random() % 8) {
      case 0: content.resize(content.size() / 2); break;
      case 1:
        if (!content.empty()) content[random() % content.size()] ^= 1;
        break;
      case 2: content = earlier; break;
      case 3: content = read_text(files.front()); break;
      default: return;
    }
    write_text(file, content);
  }

  Workspace workspace;
  std::mt19937 random;
};

TEST_F(Caching, NoEditAndNoHarmToTheCacheChangesTheResult) {
  for (const unsigned seed : {1U, 2U, 3U}) {
    random.seed(seed);
    fs::remove_all("art");
    for (int number = 0; number < 30; ++number) draw("art/still/" + std::to_string(number) + ".png", any_picture());
    build::Pipeline running(disk(), {.inputs = {"art"}}, build::Pipeline::Runs::many);
    ASSERT_EQ(result_with("cache"), result_with(""));
    const std::string earlier = read_text(cache_files().front());
    for (int step = 0; step < 40; ++step) {
      edit_the_art();
      harm_the_cache(earlier);
      const std::string plain = result_with("");
      ASSERT_EQ(result_with("cache"), plain) << "seed " << seed << ", step " << step;
      ASSERT_EQ(result_of(running), plain) << "seed " << seed << ", step " << step;
      // Most steps should give a pack, so the faults are mended again.
      for (const auto& entry : fs::recursive_directory_iterator("art")) {
        if (entry.is_regular_file() && read_text(entry) == "no picture") draw(entry, any_picture());
      }
      if (fs::exists("art/export.json")) {
        for (const char* sheet : {"art/sheet.png", "art/Other.png"}) {
          if (!fs::exists(sheet)) draw(sheet, any_picture());
        }
      }
    }
  }
}

TEST_F(Caching, TheSampleProjectComesBackWholeFromTheCache) {
  fs::copy(repository_path("samples"), "art", fs::copy_options::recursive);
  const std::string first = result_with("cache");
  EXPECT_GT(first.size(), 100'000U);
  EXPECT_EQ(result_with("cache"), first);
}

TEST_F(Caching, OnlyAChangedSourceIsReadAndAnUnreadOneIsStillAnInput) {
  for (int number = 0; number < 20; ++number) draw("art/" + std::to_string(number) + ".png", any_picture());
  // A stamp is trusted only once the file system's clock has moved on.
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  static_cast<void>(result_with("cache"));
  draw("art/3.png", "zz");
  const CountingDisk counting;
  EXPECT_EQ(result_with("cache", counting), result_with(""));
  EXPECT_EQ(counting.reads, 2);  // Once to find that it differs, and once to index it.
  EXPECT_TRUE(counting.was_read(counting.stamp("art/4.png")));
}

TEST_F(Caching, BuildsThatShareAFolderAtOnceAllGetTheRightPack) {
  for (int round = 0; round < 5; ++round) {
    for (int number = 0; number < 10; ++number) draw("art/" + std::to_string(number) + ".png", any_picture());
    auto other = std::async(std::launch::async, [] { return result_with("cache"); });
    EXPECT_EQ(result_with("cache"), result_with(""));
    EXPECT_EQ(other.get(), result_with(""));
  }
}

TEST_F(Caching, TheFolderDoesNotGrowForEverAndKeepsOtherFiles) {
  write_text("cache/notes.txt", "mine");
  for (int number = 0; number < 80; ++number)
    ASSERT_FALSE(host::write_cache_file("cache", std::to_string(number), bytes_of("content")));
  EXPECT_EQ(cache_files().size(), 65U);
  EXPECT_EQ(text_in(host::read_cache_file("cache", "79")), "content");
  EXPECT_EQ(read_text("cache/notes.txt"), "mine");
}

TEST_F(Caching, AFolderThatCannotBeWrittenOnlyCostsANotice) {
  draw("art/a.png", "a");
  write_text("cache", "a file");
  const Outcome outcome = run_spritepipe({"build", "art", "-o", "a.spak", "--cache", "cache", "--strict"});
  EXPECT_EQ(outcome.status, 0);
  expect_contains(outcome.err, "the cache cannot be written");
}

TEST_F(Caching, ALiveBuildKeepsItsPlanForAnEditAndMakesANewOneForANewFile) {
  draw("art/a.png", "a");
  draw("art/b.png", "b");
  build::LiveBuild live(disk(), {.inputs = {"art"}});
  const auto kept_its_plan = [&] {
    for (int look = 0; look < 3; ++look) static_cast<void>(live.poll(live.next_look()));
    bool kept = false;
    Diagnostics said;
    live.run(
        [&](build::Pipeline& pipeline, std::vector<Path>&) {
          EXPECT_EQ(result_of(pipeline), result_with(""));
          kept = pipeline.kept_its_plan();
        },
        said);
    return kept;
  };
  EXPECT_FALSE(kept_its_plan());
  static_cast<void>(kept_its_plan());  // Files that are new to the watcher may count as changed once.
  draw("art/a.png", "cc");
  EXPECT_TRUE(kept_its_plan());
  draw("art/c.png", "c");
  EXPECT_FALSE(kept_its_plan());
}

}  // namespace
}  // namespace spritepipe::testing

#include "bench/watch.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>

#include "bench/programs.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench {
namespace {

using namespace std::chrono_literals;

constexpr const char* watched_pack = "watched.spak";

// The same value for as long as there is no pack.
std::filesystem::file_time_type pack_stamp() {
  std::error_code missing;
  return std::filesystem::last_write_time(watched_pack, missing);
}

double seconds_until_pack_changes(const std::function<void()>& cause) {
  const auto before = pack_stamp();
  cause();
  const auto start = std::chrono::steady_clock::now();
  while (pack_stamp() == before) {
    require(std::chrono::steady_clock::now() - start < 5min, "build --watch wrote no new pack");
    std::this_thread::sleep_for(1ms);
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

double seconds_from_save_to_pack(const Sheets& sheets) {
  const Path folder = "watched";
  const auto copy_of = [&](const Path& file) { return folder / file.lexically_relative(sheets.folder); };
  for (const Path& file : sheets.files) testing::write_text(copy_of(file), testing::read_text(file));

  // An artist adds a sheet, and then saves it with each of two pictures in turn.
  const Path edited = folder / "edited by the benchmark.png";
  const std::string pictures[] = {testing::read_text(sheets.files.front()), testing::read_text(sheets.files.back())};
  require(pictures[0] != pictures[1], "the first and the last sheet must differ");
  testing::write_text(edited, pictures[1]);

  std::optional<BackgroundProgram> watcher;
  const Command command = spritepipe_command({"build", folder, "--grid", sheets.grid, "--watch", "-o", watched_pack});
  seconds_until_pack_changes([&] { watcher.emplace(command); });

  constexpr int saves = 11;
  std::vector<double> seconds;
  for (int save = 0; save < saves; ++save) {
    // Pauses of different lengths, so that the saves do not fall in step with the watcher's polling.
    std::this_thread::sleep_for(100ms + save * 13ms);
    seconds.push_back(seconds_until_pack_changes([&] { testing::write_text(edited, pictures[save % 2]); }));
  }
  std::ranges::sort(seconds);
  return seconds[saves / 2];
}

}  // namespace spritepipe::bench

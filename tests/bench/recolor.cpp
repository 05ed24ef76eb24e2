#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "bench/programs.hpp"
#include "bench/wardrobe.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::recolor {
namespace {

using ColorPairs = std::vector<std::pair<std::string, std::string>>;

// The six colours that the most sheets have, each with its negative.
ColorPairs commonest_colors(const Sheets& sheets) {
  std::map<int, int> sheets_with;
  for (const Path& file : sheets.files) {
    std::set<int> colors;
    for (const Color color : pixels_of(file)) {
      if (color.a != 0) colors.insert(color.r << 16 | color.g << 8 | color.b);
    }
    for (const int color : colors) ++sheets_with[color];
  }
  ColorPairs pairs;
  while (pairs.size() < 6 && !sheets_with.empty()) {
    const auto top = std::max_element(sheets_with.begin(), sheets_with.end(),
                                      [](auto one, auto other) { return one.second < other.second; });
    pairs.emplace_back(fmt::format("{:06x}", top->first), fmt::format("{:06x}", top->first ^ 0xFFFFFF));
    sheets_with.erase(top);
  }
  return pairs;
}

double total_bytes(const std::vector<Path>& files) {
  double bytes = 0;
  for (const Path& file : files) bytes += static_cast<double>(std::filesystem::file_size(file));
  return bytes;
}

// The colour under a transparent pixel does not count.
bool look_the_same(const Path& one, const Path& other) {
  const auto same = [](Color a, Color b) { return a == b || (a.a == 0 && b.a == 0); };
  return std::ranges::equal(pixels_of(one), pixels_of(other), same);
}

Command pillow_command(const Sheets& sheets) {
  const std::string script = testing::repository_path("tests/bench/peers/recolor_with_pillow.py");
  // glibc is told to keep freed memory. Page faults would otherwise take a quarter of the script's time.
  return {"env",   "MALLOC_MMAP_MAX_=0", "MALLOC_TRIM_THRESHOLD_=1000000000", "/usr/bin/python3", script, sheets.folder,
          "pillow"};
}

void run(const Options& options, Figures& figures) {
  const testing::Workspace workspace;
  const Sheets sheets(options);
  Command ours = spritepipe_command({"recolor", sheets.folder, "-o", "out"});
  Command pillow = pillow_command(sheets);
  for (const auto& [from, to] : commonest_colors(sheets)) {
    const std::string pair = fmt::format("{}={}", from, to);
    ours.insert(ours.end(), {"--map", pair});
    pillow.push_back(pair);
  }
  const Costs costs = race_programs({ours, "out"}, {pillow, "pillow"});
  const double yardstick = sheets.yardstick(costs.rounds);

  int changed = 0;
  for (const Path& file : sheets.files) {
    const Path name = file.lexically_relative(sheets.folder);
    if (testing::read_text(file) != testing::read_text("out" / name)) ++changed;
    if (costs.peer) require(look_the_same("out" / name, "pillow" / name), "Pillow disagrees on " + name.string());
  }
  const double input_bytes = total_bytes(sheets.files);
  figures.add("sheets", static_cast<double>(sheets.files.size()));
  figures.add("sheets_changed", changed);
  figures.add("rounds", costs.rounds);
  figures.add("yardstick_s", yardstick);
  figures.add("cpu_s", costs.ours.cpu_seconds);
  figures.add("yardsticks", costs.ours.cpu_seconds / yardstick);
  figures.add("bytes_over_input", total_bytes(files_below("out", ".png")) / input_bytes);
  if (!costs.peer) return;
  figures.add("pillow_cpu_s", costs.peer->cpu_seconds);
  figures.add("pillow_bytes_over_input", total_bytes(files_below("pillow", ".png")) / input_bytes);
  figures.add("speedup_over_pillow", costs.peer->cpu_seconds / costs.ours.cpu_seconds);
}

const Benchmark registered("recolor", run);

}  // namespace
}  // namespace spritepipe::bench::recolor

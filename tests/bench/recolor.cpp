#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "bench/programs.hpp"
#include "bench/wardrobe.hpp"
#include "formats/image_file.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::recolor {
namespace {

using ColorPairs = std::vector<std::pair<std::string, std::string>>;

// The six colours that the most sheets have, each with its negative.
ColorPairs commonest_colors(const Sheets& sheets) {
  std::map<int, int> sheets_with;
  for (const formats::Path& file : sheets.files) {
    std::set<int> colors;
    for (const Color color : formats::decode_image(formats::read_file(file), file).pixels) {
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

double total_bytes(const std::vector<formats::Path>& files) {
  double bytes = 0;
  for (const formats::Path& file : files) bytes += static_cast<double>(std::filesystem::file_size(file));
  return bytes;
}

void run(const Options& options, Figures& figures) {
  const testing::Workspace workspace;
  const Sheets sheets(options);
  std::vector<std::string> ours{"recolor", sheets.folder, "-o", "out"};
  std::vector<std::string> pillow{"/usr/bin/python3",
                                  testing::repository_path("tests/bench/peers/recolor_with_pillow.py"), sheets.folder,
                                  "pillow"};
  std::vector<std::string> magick{"mogrify", "-path", "magick", "-channel", "RGB"};
  for (const auto& [from, to] : commonest_colors(sheets)) {
    ours.insert(ours.end(), {"--map", fmt::format("{}={}", from, to)});
    pillow.push_back(ours.back());
    magick.insert(magick.end(), {"-fill", "#" + to, "-opaque", "#" + from});
  }
  const Cost cost = cost_of_spritepipe(ours);
  const double yardstick = sheets.yardstick();
  const auto changed = std::count_if(sheets.files.begin(), sheets.files.end(), [&](const formats::Path& file) {
    return formats::read_file(file) != formats::read_file("out" / file.lexically_relative(sheets.folder));
  });
  figures.add("sheets", static_cast<double>(sheets.files.size()));
  figures.add("sheets_changed", static_cast<double>(changed));
  figures.add("yardstick_s", yardstick);
  figures.add("cpu_s", cost.cpu_seconds);
  figures.add("yardsticks", cost.cpu_seconds / yardstick);
  figures.add("bytes_over_input", total_bytes(files_below("out", ".png")) / total_bytes(sheets.files));
  if (const auto theirs = cost_of(pillow)) figures.add("speedup_over_pillow", theirs->cpu_seconds / cost.cpu_seconds);

  // ImageMagick would take most of a minute, so it gets every fifth sheet.
  std::filesystem::create_directory("magick");
  double share = 0;
  for (std::size_t index = 0; index < sheets.files.size(); index += 5) {
    magick.push_back(sheets.files[index]);
    share += 1 / static_cast<double>(sheets.files.size());
  }
  if (const auto theirs = cost_of(magick))
    figures.add("speedup_over_imagemagick", theirs->cpu_seconds / share / cost.cpu_seconds);
}

const Benchmark registered("recolor", run);

}  // namespace
}  // namespace spritepipe::bench::recolor

// What each command costs on a wardrobe of very many sheets, of which few are distinct.

#include <algorithm>
#include <filesystem>

#include "bench/programs.hpp"
#include "bench/wardrobe.hpp"
#include "bench/watch.hpp"
#include "formats/image/image_file.hpp"
#include "formats/image/image_writer.hpp"
#include "formats/png/png_rows.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::scale {
namespace {

void change_two_pixels(const Path& file) {
  model::Image sheet = formats::decode_image(testing::read_file(file), text_of(file));
  sheet.at(2, 2) = sheet.at(3, 2) = {40, 1, 2, 255};
  testing::write_file(file, formats::encode_png(sheet));
}

// What no design can save: a look at each file, reading each, and inflating each.
void add_floors(const Sheets& sheets, double yardstick, Figures& figures) {
  const auto add = [&](const char* name, const std::function<void(const Path&)>& work) {
    figures.add(name, cpu_seconds_of([&] { std::ranges::for_each(sheets.files, work); }) / yardstick);
  };
  add("stat_floor", [](const Path& file) { require(testing::disk().is_file(file), "a sheet has gone"); });
  add("read_floor", [](const Path& file) { require(!testing::disk().read(file).empty(), "a sheet is empty"); });
  add("inflate_floor", [](const Path& file) {
    const Bytes content = testing::disk().read(file);
    const formats::PngFile png = formats::parse_png(content, text_of(file));
    const formats::PngRows rows(png, formats::plain_format(png));
  });
}

void run(const Options& given, Figures& figures) {
  const testing::Workspace workspace;
  Options options{"art", given.grid};
  if (given.folder.empty()) options.grid = write_wardrobe("art", 20, Filing::by_animation);
  if (!given.folder.empty()) std::filesystem::copy(given.folder, "art", std::filesystem::copy_options::recursive);
  // The largest public wardrobe has an empty file, which is no picture to any decoder.
  for (const Path& file : files_below("art", ".png")) {
    if (std::filesystem::is_empty(file)) std::filesystem::remove(file);
  }
  const Sheets sheets(options);
  const double yardstick = sheets.yardstick(1);
  figures.add("sheets", static_cast<double>(sheets.files.size()));
  figures.add("yardstick_s", yardstick);
  add_floors(sheets, yardstick, figures);

  const auto measure = [&](const std::string& job, const Command& arguments) {
    const Cost cost = cost_of(spritepipe_command(arguments));
    figures.add(job + "_yardsticks", cost.cpu_seconds / yardstick);
    figures.add(job + "_peak_mib", cost.peak_mib);
    return cost;
  };
  const Cost first = measure("build", {"build", "art", "--grid", sheets.grid, "-o", "old.spak"});
  figures.add("build_cores_busy", first.cpu_seconds / first.wall_seconds);
  measure("verify", {"verify", "old.spak", "art", "--grid", sheets.grid});

  const Command cached{"build", "art", "--grid", sheets.grid, "-o", "new.spak", "--cache", "cache"};
  measure("filling_the_cache", cached);
  change_two_pixels(sheets.files[sheets.files.size() / 2]);
  measure("cached", cached);
  require(succeeds(spritepipe_command({"build", "art", "--grid", sheets.grid, "-o", "plain.spak"})) &&
              testing::read_file("plain.spak") == testing::read_file("new.spak"),
          "the cache changed the pack");
  for (const Path& file : sheets.files)
    std::filesystem::last_write_time(file, std::filesystem::file_time_type::clock::now());
  measure("fresh_checkout", cached);
  measure("diff", {"diff", "old.spak", "new.spak", "--exit-zero"});
  figures.add("watch_yardsticks", seconds_from_save_to_pack(sheets) / yardstick);
  measure("init", {"init", "art", "--grid", sheets.grid});
}

const Benchmark registered("scale", run);

}  // namespace
}  // namespace spritepipe::bench::scale

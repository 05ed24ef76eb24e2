#include <fmt/core.h>

#include "bench/programs.hpp"
#include "bench/wardrobe.hpp"
#include "commands/figures.hpp"
#include "commands/flags.hpp"
#include "formats/image_file.hpp"
#include "formats/pack_file.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::build {
namespace {

// Trimmed, with equal cells shared: its smallest output.
void measure_spright(const Sheets& sheets, const Cost& ours, double our_texture_bytes, Figures& figures) {
  const std::vector<double> cell = commands::parse_numbers("--grid", sheets.grid, 'x', 2);
  std::string definition = "duplicates share\noutput \"spright/sheet{0-}.png\"\n";
  for (const formats::Path& file : sheets.files)
    definition += fmt::format("input \"{}\"\n  grid {} {}\n", file.string(), cell[0], cell[1]);
  testing::write_text("spright.conf", definition);
  const std::optional<Cost> theirs = cost_of({"spright", "--mode", "rebuild"});
  if (!theirs) return;
  double texture_bytes = 0;
  for (const formats::Path& page : files_below("spright", ".png"))
    texture_bytes +=
        static_cast<double>(formats::decode_image(formats::read_file(page), page).pixels.size() * sizeof(Color));
  figures.add("spright_cpu_s", theirs->cpu_seconds);
  figures.add("spright_peak_mib", theirs->peak_mib);
  figures.add("spright_texture_bytes", texture_bytes);
  figures.add("speedup_over_spright", theirs->cpu_seconds / ours.cpu_seconds);
  figures.add("texture_saving_over_spright", texture_bytes / our_texture_bytes);
}

void run(const Options& options, Figures& figures) {
  const testing::Workspace workspace;
  const Sheets sheets(options);
  const Cost ours = cost_of_spritepipe({"build", sheets.folder, "--grid", sheets.grid, "-o", "out.spak"});
  const double yardstick = sheets.yardstick();
  const auto texture_bytes = static_cast<double>(commands::texture_bytes(formats::open_pack("out.spak")));
  figures.add("sheets", static_cast<double>(sheets.files.size()));
  figures.add("yardstick_s", yardstick);
  figures.add("cpu_s", ours.cpu_seconds);
  figures.add("yardsticks", ours.cpu_seconds / yardstick);
  figures.add("cores_busy", ours.cpu_seconds / ours.wall_seconds);
  figures.add("peak_mib", ours.peak_mib);
  figures.add("texture_bytes", texture_bytes);
  measure_spright(sheets, ours, texture_bytes, figures);
}

const Benchmark registered("build", run);

}  // namespace
}  // namespace spritepipe::bench::build

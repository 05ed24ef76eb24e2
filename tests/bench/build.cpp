#include <fmt/format.h>

#include <algorithm>

#include "base/figures.hpp"
#include "bench/programs.hpp"
#include "bench/wardrobe.hpp"
#include "bench/watch.hpp"
#include "packs/pack_bytes.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::build {
namespace {

// Trimmed, with equal cells shared.
Contender spright(const Sheets& sheets) {
  std::string cell = sheets.grid;
  std::ranges::replace(cell, 'x', ' ');
  std::string definition = "duplicates share\noutput \"spright/sheet{0-}.png\"\n";
  for (const Path& file : sheets.files) definition += fmt::format("input \"{}\"\n  grid {}\n", file.string(), cell);
  testing::write_text("spright.conf", definition);
  return {{"spright", "--mode", "rebuild"}, "spright"};
}

void add_spright_figures(const Cost& ours, const Cost& theirs, double our_texture_bytes, Figures& figures) {
  double pixels = 0;
  for (const Path& page : files_below("spright", ".png")) pixels += static_cast<double>(pixels_of(page).size());
  const double texture_bytes = pixels * sizeof(Color);
  figures.add("spright_cpu_s", theirs.cpu_seconds);
  figures.add("spright_peak_mib", theirs.peak_mib);
  figures.add("spright_texture_bytes", texture_bytes);
  figures.add("speedup_over_spright", theirs.cpu_seconds / ours.cpu_seconds);
  figures.add("texture_saving_over_spright", texture_bytes / our_texture_bytes);
  // Against the same atlas at one byte a pixel, which any engine with a palette shader could have.
  figures.add("texture_saving_over_indices", pixels / our_texture_bytes);
}

double texture_bytes_of(const Path& pack) {
  return static_cast<double>(packs::texture_bytes(testing::open_pack(pack)));
}

void run(const Options& options, Figures& figures) {
  const testing::Workspace workspace;
  const Sheets sheets(options);
  const Command build = spritepipe_command({"build", sheets.folder, "--grid", sheets.grid, "-o", "out/folded.spak"});
  const auto [ours, theirs, rounds] = race_programs({build, "out"}, spright(sheets));
  const double yardstick = sheets.yardstick(rounds);
  require(succeeds(spritepipe_command({"verify", "out/folded.spak", sheets.folder, "--grid", sheets.grid})),
          "the pack differs from its sheets");
  require(succeeds(spritepipe_command({"build", sheets.folder, "--grid", sheets.grid, "--no-fold", "-o", "all.spak"})),
          "spritepipe failed with --no-fold");

  const double texture_bytes = texture_bytes_of("out/folded.spak");
  figures.add("sheets", static_cast<double>(sheets.files.size()));
  figures.add("rounds", rounds);
  figures.add("yardstick_s", yardstick);
  figures.add("cpu_s", ours.cpu_seconds);
  figures.add("yardsticks", ours.cpu_seconds / yardstick);
  figures.add("cores_busy", ours.cpu_seconds / ours.wall_seconds);
  figures.add("peak_mib", ours.peak_mib);
  figures.add("texture_bytes", texture_bytes);
  figures.add("unfolded_texture_bytes", texture_bytes_of("all.spak"));
  if (theirs) add_spright_figures(ours, *theirs, texture_bytes, figures);
  figures.add("watch_s", seconds_from_save_to_pack(sheets));
}

const Benchmark registered("build", run);

}  // namespace
}  // namespace spritepipe::bench::build

#include <fmt/format.h>

#include <set>

#include "bench/harness.hpp"
#include "terminal/flags.hpp"

int main(int argc, char** argv) {
  using namespace spritepipe;
  std::string name;
  bool json = false;
  bench::Options options;

  const auto run = [&](const terminal::Run& command) {
    bench::Figures figures;
    try {
      if (!options.folder.empty()) options.folder = std::filesystem::absolute(options.folder);
      for (const auto& [candidate, measure] : bench::all_benchmarks()) {
        if (candidate == name) measure(options, figures);
      }
    } catch (const std::runtime_error& error) {
      command.diagnostics.error({.file = name, .cause = error.what()});
      return;
    }
    if (json) fmt::print("{}\n", json_text(figures.json(), JsonStyle::line));
  };
  const auto declare = [&](terminal::Flags& flags) {
    std::set<std::string> names;
    for (const auto& benchmark : bench::all_benchmarks()) names.insert(benchmark.first);
    flags.value("NAME", "", name, "The benchmark to run").required().one_of({names.begin(), names.end()});
    flags.value("FOLDER", "PATH", options.folder,
                "For build, scale and recolor: PNG sheets in place of generated ones");
    flags.value("--grid", "WxH", options.grid, "The cells of those sheets (default: 64x64)");
    flags.toggle("--json", json, "End with one line of JSON");
    flags.run(run);
  };
  return terminal::run_program({"scripts/bench", "Measures one job beside its peers", declare}, argc, argv);
}

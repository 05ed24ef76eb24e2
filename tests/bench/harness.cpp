#include "bench/harness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <limits>
#include <stdexcept>

#include "build/pipeline.hpp"
#include "terminal/print_diagnostics.hpp"

namespace spritepipe::bench {
namespace {

double cpu_seconds_so_far() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

}  // namespace

void Figures::add(const std::string& name, double value) {
  const std::string text = std::abs(value) >= 1000 ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
  fmt::print("{:<32}{:>12}\n", name, text);
  std::fflush(stdout);
  json_.set(name, std::stod(text));
}

Benchmark::Benchmark(const char* name, Run run) noexcept { all_benchmarks().emplace_back(name, run); }

std::vector<std::pair<std::string, Benchmark::Run>>& all_benchmarks() {
  static std::vector<std::pair<std::string, Benchmark::Run>> benchmarks;
  return benchmarks;
}

double cpu_seconds_of(const std::function<void()>& work) {
  const double start = cpu_seconds_so_far();
  work();
  return cpu_seconds_so_far() - start;
}

std::vector<double> race(int rounds, const std::vector<std::function<void()>>& contenders,
                         const std::function<void()>& prepare) {
  std::vector<double> best(contenders.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < contenders.size(); ++index) {
      if (prepare) prepare();
      best[index] = std::min(best[index], cpu_seconds_of(contenders[index]));
    }
  }
  return best;
}

void sweep_cache() {
  constexpr std::size_t line_bytes = 64;
  constexpr std::size_t buffer_bytes = 256 << 20;  // Several times the last-level cache of a desktop processor.
  static std::vector<std::uint8_t> buffer(buffer_bytes);
  for (std::size_t place = 0; place < buffer_bytes; place += line_bytes) ++buffer[place];
}

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what);
}

Pack baked(const Path& input) {
  Diagnostics diagnostics;
  const std::optional<Pack> pack =
      spritepipe::build::build_pack(testing::disk(), {.inputs = {text_of(input)}}, diagnostics);
  if (!pack) throw std::runtime_error(terminal::diagnostics_text(diagnostics, {}));
  return *pack;
}

}  // namespace spritepipe::bench

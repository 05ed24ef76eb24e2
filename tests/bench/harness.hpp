#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/path.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::bench {

/// What was typed after the benchmark's name.
struct Options {
  std::string folder;  ///< Of sheets to use in place of the generated wardrobe.
  std::string grid;
};

/// A benchmark's results, printed as they come.
class Figures {
 public:
  /// `name` ends in its unit, where it has one: "frame_ms".
  void add(const std::string& name, double value);
  [[nodiscard]] const Json& json() const { return json_; }

 private:
  Json json_ = Json::object();
};

/// Each file declares its benchmark as a constant of this type. Those that share a name run one after another.
/// A benchmark that finds a wrong result throws.
struct Benchmark {
  using Run = void (*)(const Options&, Figures&);
  Benchmark(const char* name, Run run) noexcept;
};

[[nodiscard]] std::vector<std::pair<std::string, Benchmark::Run>>& all_benchmarks();

/// The CPU time of one call, in seconds and on all threads.
[[nodiscard]] double cpu_seconds_of(const std::function<void()>& work);

/// The least CPU time of each contender, over rounds in which they take turns. `prepare` runs untimed before each turn.
[[nodiscard]] std::vector<double> race(int rounds, const std::vector<std::function<void()>>& contenders,
                                       const std::function<void()>& prepare = {});

/// Pushes all else out of the processor's caches, by a write to every line of a larger buffer.
void sweep_cache();

/// Calls of `operator new` on this thread.
[[nodiscard]] std::uint64_t allocations_during(const std::function<void()>& work);

/// Throws std::runtime_error unless `holds`.
void require(bool holds, const std::string& what);

/// Bakes a project file or a folder in memory.
[[nodiscard]] Pack baked(const Path& input);

}  // namespace spritepipe::bench

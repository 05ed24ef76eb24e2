#include "bench/programs.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "bench/harness.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench {
namespace {

// The peak includes what this process holds when it forks, so it errs against small programs such as ours.
std::optional<Cost> cost_of_one_run(std::vector<std::string> command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execvp(words[0], words.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) return std::nullopt;
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
  };
  return Cost{seconds(usage.ru_utime) + seconds(usage.ru_stime),
              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
              static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace

std::optional<Cost> cost_of(const std::vector<std::string>& command, int rounds) {
  std::optional<Cost> best;
  for (int round = 0; round < rounds; ++round) {
    const std::optional<Cost> cost = cost_of_one_run(command);
    if (!cost) {
      fmt::print(stderr, "{} is left out: it is not installed, or it failed\n", command.front());
      return std::nullopt;
    }
    if (!best || cost->cpu_seconds < best->cpu_seconds) best = cost;
  }
  return best;
}

Cost cost_of_spritepipe(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), testing::program_path("spritepipe").string());
  const std::optional<Cost> cost = cost_of(arguments, 5);
  require(cost.has_value(), "spritepipe failed");
  return cost.value_or(Cost{});
}

}  // namespace spritepipe::bench

#include "bench/programs.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "bench/harness.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench {
namespace {

pid_t start_program(Command command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const pid_t child = fork();
  require(child >= 0, "no process could be started");
  if (child == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execvp(words[0], words.data());
    _exit(127);
  }
  return child;
}

// The peak includes what this process holds when it forks, so it errs against small programs such as ours.
std::optional<Cost> cost_of_one_run(const Command& command) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = start_program(command);
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) return std::nullopt;
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
  };
  return Cost{seconds(usage.ru_utime) + seconds(usage.ru_stime),
              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
              static_cast<double>(usage.ru_maxrss) / 1024};
}

// Runs the contender once more, and keeps the better cost in `best`. Returns false, and empties it, if the run fails.
bool take_turn(const Contender& contender, std::optional<Cost>& best) {
  std::filesystem::remove_all(contender.output);
  const std::optional<Cost> cost = cost_of_one_run(contender.command);
  if (!cost || !best || cost->cpu_seconds < best->cpu_seconds) best = cost;
  return cost.has_value();
}

}  // namespace

Costs race_programs(const Contender& ours, const Contender& peer) {
  std::optional<Cost> our_best;
  std::optional<Cost> peer_best;
  bool peer_works = true;
  constexpr int most_rounds = 5;
  // No round starts after this, so that the whole benchmark stays under 50 seconds.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  int rounds = 0;
  for (; rounds < most_rounds && std::chrono::steady_clock::now() < deadline; ++rounds) {
    require(take_turn(ours, our_best), "spritepipe failed");
    if (peer_works) peer_works = take_turn(peer, peer_best);
  }
  if (!peer_works) fmt::print(stderr, "The peer ({}) is left out: it is not installed, or it failed\n", peer.output);
  return {our_best.value_or(Cost{}), peer_best, rounds};
}

Command spritepipe_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), testing::program_path("spritepipe").string());
  return arguments;
}

Cost cost_of(const Command& command) {
  const std::optional<Cost> cost = cost_of_one_run(command);
  require(cost.has_value(), command.at(1) + " failed");
  return cost.value_or(Cost{});
}

bool succeeds(const Command& command) { return cost_of_one_run(command).has_value(); }

BackgroundProgram::BackgroundProgram(const Command& command) : process_(start_program(command)) {}

BackgroundProgram::~BackgroundProgram() {
  kill(process_, SIGINT);
  waitpid(process_, nullptr, 0);
}

}  // namespace spritepipe::bench

#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace spritepipe::bench {

/// A program found on the PATH, and its arguments.
using Command = std::vector<std::string>;

struct Cost {
  double cpu_seconds = 0;  ///< User and system.
  double wall_seconds = 0;
  double peak_mib = 0;
};

struct Contender {
  Command command;
  std::string output;  ///< The folder that it writes to, which is removed before each run so that none has less to do.
};

struct Costs {
  Cost ours;
  std::optional<Cost> peer;  ///< Nothing if the peer is not installed or fails.
  int rounds = 0;
};

/// The run of each with the least CPU time, over rounds in which they take turns. A slow peer leaves time for
/// fewer rounds, but both always have the same number. Throws if ours fails.
[[nodiscard]] Costs race_programs(const Contender& ours, const Contender& peer);

/// The built `spritepipe` with these arguments.
[[nodiscard]] Command spritepipe_command(std::vector<std::string> arguments);

/// Of one run. Throws if it fails.
[[nodiscard]] Cost cost_of(const Command& command);

/// Runs a command to its end.
[[nodiscard]] bool succeeds(const Command& command);

/// A program that runs for as long as this lives, and is then interrupted.
class BackgroundProgram {
 public:
  explicit BackgroundProgram(const Command& command);
  BackgroundProgram(const BackgroundProgram&) = delete;
  BackgroundProgram& operator=(const BackgroundProgram&) = delete;
  ~BackgroundProgram();

 private:
  pid_t process_;
};

}  // namespace spritepipe::bench

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.hpp"
#include "host/disk.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace spritepipe::terminal {

struct ReportingOptions;

/// What a command works with.
struct Run {
  host::Disk& disk;
  Diagnostics& diagnostics;           ///< Printed when the command ends.
  const ReportingOptions& reporting;  ///< For a command that prints diagnostics before that.
};

/// A command's work. It fails by throwing Failure or UsageError, or by reporting errors.
using Action = std::function<void(const Run&)>;

class Flag {
 public:
  explicit Flag(CLI::Option* option) : option_(option) {}

  Flag required();
  Flag one_of(const std::vector<std::string>& choices);
  Flag between(std::int64_t least, std::int64_t most);

 private:
  CLI::Option* option_;
};

/// The flags of one command. It keeps CLI11, which is slow to compile, in one file.
/// `names` is "-o,--output" for a flag and "INPUT" for a positional argument. Targets must outlive the run.
class Flags {
 public:
  /// The steps of each command, in the order in which they were given.
  using Steps = std::multimap<const CLI::App*, Action>;

  Flags(CLI::App& app, Steps& steps) : app_(&app), steps_(&steps) {}

  [[nodiscard]] Flags command(const std::string& name, const std::string& summary);
  /// Adds a step to what is done when this command is the one that was typed. Steps that turn the text of flags into
  /// values come before the one that does the work.
  void run(Action action);
  /// Shown below the flags in the help.
  void examples(const std::string& text);

  void toggle(const std::string& names, bool& target, const std::string& help);
  Flag value(const std::string& names, const std::string& shape, std::string& target, const std::string& help);
  /// Numbers are decimal, and need `between`, which refuses all other text.
  Flag value(const std::string& names, const std::string& shape, int& target, const std::string& help);
  Flag value(const std::string& names, const std::string& shape, std::optional<std::int64_t>& target,
             const std::string& help);
  /// A flag takes one value each time it is given; a positional argument takes all that are left.
  Flag values(const std::string& names, const std::string& shape, std::vector<std::string>& target,
              const std::string& help);
  /// A positional argument of files and folders, whose wildcards are expanded before the later steps.
  Flag paths(const std::string& name, const std::string& shape, std::vector<std::string>& target,
             const std::string& help);

 private:
  CLI::App* app_;
  Steps* steps_;
};

/// Adds `-j`. The value 0 stands for all cores.
void add_jobs_flag(Flags& flags, int& jobs);

struct Program {
  std::string name;
  std::string summary;
  std::function<void(Flags&)> declare;
  bool has_window = false;  ///< Then it may be started from the desktop, where nobody reads what it prints.
};

/// Parses the command line, runs the chosen action, prints its diagnostics and returns the exit status.
[[nodiscard]] int run_program(const Program& program, int argc, const char* const* argv);

/// Exactly `count` finite numbers with `separator` between them. Throws a UsageError that names the flag.
[[nodiscard]] std::vector<double> parse_numbers(std::string_view flag, std::string_view text, char separator,
                                                std::size_t count);

}  // namespace spritepipe::terminal

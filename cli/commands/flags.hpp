#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostics.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace spritepipe::commands {

/// Wrong usage: exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command's work. It fails by throwing model::Failure or UsageError, or by reporting errors.
using Action = std::function<void(model::Diagnostics&)>;

struct ReportingOptions;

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
  Flags(CLI::App& app, Action& chosen, const ReportingOptions& reporting)
      : app_(&app), chosen_(&chosen), reporting_(&reporting) {}

  [[nodiscard]] Flags command(const std::string& name, const std::string& summary);
  /// What to do when this command is the one that was typed.
  void run(Action action);
  /// Shown below the flags in the help.
  void examples(const std::string& text);

  void toggle(const std::string& names, bool& target, const std::string& help);
  Flag value(const std::string& names, const std::string& shape, std::string& target, const std::string& help);
  Flag value(const std::string& names, const std::string& shape, int& target, const std::string& help);
  Flag value(const std::string& names, const std::string& shape, std::optional<std::int64_t>& target,
             const std::string& help);
  /// A flag takes one value each time it is given; a positional argument takes all that are left.
  Flag values(const std::string& names, const std::string& shape, std::vector<std::string>& target,
              const std::string& help);

  [[nodiscard]] CLI::App& app() const { return *app_; }
  /// Filled in by the time the action runs; for one that prints diagnostics before it ends.
  [[nodiscard]] const ReportingOptions& reporting() const { return *reporting_; }

 private:
  CLI::App* app_;
  Action* chosen_;
  const ReportingOptions* reporting_;
};

struct Program {
  std::string name;
  std::string summary;
  std::function<void(Flags&)> declare;
};

/// Parses the command line, runs the chosen action, prints its diagnostics and returns the exit status.
[[nodiscard]] int run_program(const Program& program, int argc, const char* const* argv);

/// Exactly `count` finite numbers with `separator` between them. Throws a UsageError that names the flag.
[[nodiscard]] std::vector<double> parse_numbers(std::string_view flag, std::string_view text, char separator,
                                                std::size_t count);

}  // namespace spritepipe::commands

#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spritepipe::inline base {

enum class Severity {
  note,    ///< The art is read in a usable way, but a setting may suit it better. It fails no run.
  notice,  ///< Needs no change to the art. It is shown as a warning, but is never merged and fails no run.
  warning,
  error,
};

/// Printed as `file:line:column: error: place: cause`, with the hint on a line of its own.
struct Diagnostic {
  std::string file{};
  int line = 0;  ///< From 1; 0 when the file has no lines.
  int column = 0;
  std::string place{};  ///< Such as `frames[7].frame` or `byte 140`.
  std::string cause{};
  std::string hint{};  ///< The way out.
  Severity severity = Severity::error;
};

/// Bad input or a failed write: exit status 1.
class Failure : public std::exception {
 public:
  explicit Failure(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}

  [[nodiscard]] const Diagnostic& diagnostic() const noexcept { return diagnostic_; }
  [[nodiscard]] const char* what() const noexcept override { return diagnostic_.cause.c_str(); }

 private:
  Diagnostic diagnostic_;
};

/// Wrong usage: exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a run has to say, in order. Each thread fills its own, so that the order does not depend on timing.
class Diagnostics {
 public:
  void warn(Diagnostic diagnostic);
  void notify(Diagnostic diagnostic);
  void note(Diagnostic diagnostic);
  /// For errors after which the work goes on, to find the others. The run then ends with exit status 1.
  void error(Diagnostic diagnostic);
  /// With the severity that it has.
  void add(Diagnostic diagnostic);
  void append(const Diagnostics& others);

  /// From now on warnings count as errors, those already given too.
  void make_strict() { strict_ = true; }
  [[nodiscard]] bool strict() const { return strict_; }
  /// Whether the run must stop short of writing its output.
  [[nodiscard]] bool failed() const { return errors_ > 0 || (strict_ && warnings_ > 0); }

  [[nodiscard]] const std::vector<Diagnostic>& items() const { return items_; }

  /// Is told, from any thread, how many items of a long loop are done. The last call has them all.
  using Progress = std::function<void(std::size_t done, std::size_t total)>;
  void send_progress_to(const Progress* progress) { progress_ = progress; }
  [[nodiscard]] const Progress* progress() const { return progress_; }

 private:
  std::vector<Diagnostic> items_;
  int errors_ = 0;
  int warnings_ = 0;
  bool strict_ = false;
  const Progress* progress_ = nullptr;
};

}  // namespace spritepipe::inline base

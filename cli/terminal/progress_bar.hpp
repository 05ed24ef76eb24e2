#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace spritepipe::terminal {

/// Shows on standard error how far a loop has come, once it has run for half a second. It leaves no trace.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {}

  /// Safe to call from many threads.
  void show(std::size_t done, std::size_t total);

 private:
  std::string label_;
  std::mutex mutex_;
  std::size_t calls_ = 0;  // In this loop.
  bool is_shown_ = false;
  std::chrono::steady_clock::time_point next_drawing_;
};

}  // namespace spritepipe::terminal

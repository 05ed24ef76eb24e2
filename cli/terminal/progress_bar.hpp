#pragma once

#include <cstddef>
#include <mutex>
#include <string>

namespace spritepipe::terminal {

/// Shows on standard error when that is a terminal, and leaves no trace.
class ProgressBar {
 public:
  ProgressBar(std::string label, std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Safe to call from many threads.
  void advance();

 private:
  std::string label_;
  std::size_t total_;
  bool shown_;
  std::mutex mutex_;
  std::size_t done_ = 0;
};

}  // namespace spritepipe::terminal

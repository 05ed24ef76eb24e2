#include "terminal/progress_bar.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

namespace spritepipe::terminal {

void ProgressBar::show(std::size_t done, std::size_t total) {
  using namespace std::chrono_literals;
  constexpr std::size_t width = 30;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (calls_ == 0) next_drawing_ = now + 500ms;
  // Threads may report out of order, so the loop's end is found by counting.
  calls_ = (calls_ + 1) % total;
  if (calls_ == 0) {
    if (std::exchange(is_shown_, false)) std::fputs("\r\x1b[K", stderr);
  } else if (now >= next_drawing_) {
    fmt::print(stderr, "\r{} [{:{}}] {}/{}", label_, std::string(done * width / total, '#'), width, done, total);
    next_drawing_ = now + 100ms;
    is_shown_ = true;
  }
}

}  // namespace spritepipe::terminal

#include "terminal/progress_bar.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "host/system.hpp"

namespace spritepipe::terminal {

ProgressBar::ProgressBar(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), shown_(total > 1 && host::system::is_terminal(stderr)) {}

ProgressBar::~ProgressBar() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::advance() {
  constexpr std::size_t width = 30;
  if (!shown_) return;
  const std::scoped_lock lock(mutex_);
  const std::size_t before = done_++;
  if (before > 0 && before * 100 / total_ == done_ * 100 / total_) return;
  fmt::print(stderr, "\r{} [{:{}}] {}/{}", label_, std::string(done_ * width / total_, '#'), width, done_, total_);
}

}  // namespace spritepipe::terminal

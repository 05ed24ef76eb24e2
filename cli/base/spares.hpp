#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace spritepipe::inline base {

/// Working memory that is costly to make, kept between uses by any thread. `thread_local` would not do: MinGW runs
/// such a variable's destructor after it has freed the variable.
template <class Thing>
class Spares {
 public:
  /// An empty one if none is spare.
  [[nodiscard]] Thing take() {
    const std::scoped_lock lock(mutex_);
    if (things_.empty()) return {};
    Thing thing = std::move(things_.back());
    things_.pop_back();
    return thing;
  }

  void give_back(Thing thing) {
    const std::scoped_lock lock(mutex_);
    things_.push_back(std::move(thing));
  }

 private:
  std::mutex mutex_;
  std::vector<Thing> things_;
};

}  // namespace spritepipe::inline base

#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace spritepipe::inline base {

void for_each_in_parallel(std::size_t count, int jobs, Diagnostics& diagnostics,
                          const std::function<void(std::size_t, Diagnostics&)>& work) {
  std::vector<Diagnostics> said(count);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto take_items = [&] {
    for (std::size_t item = next++; item < count; item = next++) {
      try {
        work(item, said[item]);
      } catch (const Failure& failure) {
        said[item].error(failure.diagnostic());
      }
      if (diagnostics.progress() != nullptr) (*diagnostics.progress())(++done, count);
    }
  };
  const std::size_t threads =
      std::min(count, jobs > 0 ? static_cast<std::size_t>(jobs) : std::thread::hardware_concurrency());
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, take_items));
  take_items();
  for (std::future<void>& other : others) other.get();
  for (const Diagnostics& messages : said) diagnostics.append(messages);
}

}  // namespace spritepipe::inline base

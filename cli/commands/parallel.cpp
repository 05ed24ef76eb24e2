#include "commands/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "formats/interruption.hpp"

namespace spritepipe::commands {

void add_jobs_flag(Flags& flags, int& jobs) {
  flags.value("-j,--jobs", "N", jobs, "Threads to use (default: all cores)").between(0, 1024);
}

void for_each_in_parallel(std::size_t count, int jobs, model::Diagnostics& diagnostics,
                          const std::function<void(std::size_t, model::Diagnostics&)>& work) {
  std::vector<model::Diagnostics> said(count);
  std::atomic<std::size_t> next = 0;
  const auto take_items = [&] {
    for (std::size_t item = next++; item < count; item = next++) {
      try {
        if (formats::interrupted()) throw model::Failure({.file = "spritepipe", .cause = "interrupted"});
        work(item, said[item]);
      } catch (const model::Failure& failure) {
        said[item].error(failure.diagnostic());
      }
    }
  };
  const std::size_t threads =
      std::min(count, jobs > 0 ? static_cast<std::size_t>(jobs) : std::thread::hardware_concurrency());
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, take_items));
  take_items();
  for (std::future<void>& other : others) other.get();
  for (const model::Diagnostics& messages : said) diagnostics.append(messages);
}

}  // namespace spritepipe::commands

#include "build/live_build.hpp"

#include <string>
#include <utility>
#include <vector>

#include "base/lists.hpp"

namespace spritepipe::build {

void LiveBuild::run(const Step& step, Diagnostics& diagnostics) {
  std::vector<Path> watched;
  pipeline_.expect_only(watcher_.take_changed());
  try {
    step(pipeline_, watched);
  } catch (const Failure& failure) {
    diagnostics.error(failure.diagnostic());
  }
  const bool reads_the_same = std::exchange(also_read_, watched) == watched && pipeline_.kept_its_plan();
  if (reads_the_same && !diagnostics.failed()) return;
  Dependencies read = pipeline_.dependencies();
  move_to_end(watched, std::move(read.files));
  move_to_end(watched, std::move(read.folders));
  for (const std::string& input : inputs_) watched.push_back(path_of(input));
  if (diagnostics.failed()) {
    // The fault is in a file that a message names, or a file is missing from beside it.
    for (const Diagnostic& item : diagnostics.items()) {
      watched.push_back(path_of(item.file));
      watched.push_back(folder_of(path_of(item.file)));
    }
  }
  watcher_.watch(std::move(watched));
}

}  // namespace spritepipe::build

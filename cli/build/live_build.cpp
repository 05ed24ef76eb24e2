#include "build/live_build.hpp"

#include <string>
#include <vector>

namespace spritepipe::build {

void LiveBuild::run(const Step& step, Diagnostics& diagnostics) {
  std::vector<Path> watched;
  try {
    step(pipeline_, watched);
  } catch (const Failure& failure) {
    diagnostics.error(failure.diagnostic());
  }
  const Dependencies& read = pipeline_.dependencies();
  watched.insert(watched.end(), read.files.begin(), read.files.end());
  watched.insert(watched.end(), read.folders.begin(), read.folders.end());
  for (const std::string& input : inputs_) watched.push_back(path_of(input));
  if (diagnostics.failed()) {
    // The fault is in a file that a message names, or a file is missing from beside it.
    for (const Diagnostic& item : diagnostics.items()) {
      watched.push_back(path_of(item.file));
      watched.push_back(folder_of(path_of(item.file)));
    }
  }
  watcher_.watch(watched);
}

}  // namespace spritepipe::build

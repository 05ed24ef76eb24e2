#include "commands/live_build.hpp"

namespace spritepipe::commands {

std::optional<Pack> LiveBuild::run(model::Diagnostics& diagnostics) {
  std::optional<Pack> pack = pipeline_.run(diagnostics);
  const Dependencies& read = pipeline_.dependencies();
  std::vector<formats::Path> paths = read.files;
  paths.insert(paths.end(), read.folders.begin(), read.folders.end());
  for (const std::string& input : inputs_) paths.push_back(formats::path_of(input));
  if (!pack) {
    // The fault is in a file that a message names, or a file is missing from beside it.
    for (const model::Diagnostic& item : diagnostics.items()) {
      const formats::Path file = formats::path_of(item.file);
      paths.push_back(file);
      paths.push_back(file.has_parent_path() ? file.parent_path() : ".");
    }
  }
  watcher_.watch(paths);
  return pack;
}

}  // namespace spritepipe::commands

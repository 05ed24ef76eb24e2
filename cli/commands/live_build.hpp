#pragma once

#include "commands/pipeline.hpp"
#include "formats/watcher.hpp"

namespace spritepipe::commands {

/// A build that knows when to run again, and then reads only the sources that have changed.
class LiveBuild {
 public:
  explicit LiveBuild(const BuildFlags& typed) : inputs_(typed.inputs), pipeline_(typed, Pipeline::Runs::many) {}

  /// As Pipeline::run. After a failure, whatever could mend it is watched too.
  [[nodiscard]] std::optional<Pack> run(model::Diagnostics& diagnostics);

  /// True once when something was saved since the last run began. Cheap enough to call every frame.
  [[nodiscard]] bool poll() { return watcher_.poll(); }
  [[nodiscard]] formats::Watcher::Clock::time_point next_look() const { return watcher_.next_look(); }

  [[nodiscard]] const Pipeline& pipeline() const { return pipeline_; }

 private:
  std::vector<std::string> inputs_;
  Pipeline pipeline_;
  formats::Watcher watcher_;
};

}  // namespace spritepipe::commands

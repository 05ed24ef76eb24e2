#pragma once

#include <functional>

#include "build/pipeline.hpp"
#include "build/watcher.hpp"

namespace spritepipe::build {

/// A build that knows when to run again, and then reads only the sources that have changed.
class LiveBuild {
 public:
  /// Makes the result from the pipeline, and adds to `watched` what else it reads. It may throw Failure.
  using Step = std::function<void(Pipeline& pipeline, std::vector<Path>& watched)>;

  LiveBuild(const Files& files, const model::BuildRequest& request)
      : inputs_(request.inputs), pipeline_(files, request, Pipeline::Runs::many), watcher_(files) {}

  /// Runs `step`, and from then on watches all that it read. After a failure, whatever could mend it is watched too.
  void run(const Step& step, Diagnostics& diagnostics);

  /// True once when something was saved since the last run began. Cheap enough to call every frame.
  [[nodiscard]] bool poll(Watcher::Clock::time_point now = Watcher::Clock::now()) { return watcher_.poll(now); }
  [[nodiscard]] Watcher::Clock::time_point next_look() const { return watcher_.next_look(); }

 private:
  std::vector<std::string> inputs_;
  std::vector<Path> also_read_;  // By the last step.
  Pipeline pipeline_;
  Watcher watcher_;
};

}  // namespace spritepipe::build

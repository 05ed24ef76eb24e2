#include "commands/watch.hpp"

#include <cstdio>
#include <thread>

#include "commands/live_build.hpp"
#include "formats/interruption.hpp"

namespace spritepipe::commands {
namespace {

using WatchClock = formats::Watcher::Clock;

bool wait_for_save(LiveBuild& build, WatchClock::time_point until) {
  while (!formats::interrupted() && WatchClock::now() < until) {
    std::this_thread::sleep_until(build.next_look());
    if (build.poll()) return true;
  }
  return false;
}

}  // namespace

void build_on_each_save(const BuildFlags& typed, const ReportingOptions& reporting,
                        const std::function<void(const Pack&, const Pipeline&)>& deliver) {
  constexpr std::chrono::milliseconds time_to_finish_a_save{300};
  const formats::HeldInterruption held;
  LiveBuild build(typed);
  while (!formats::interrupted()) {
    model::Diagnostics diagnostics;
    if (reporting.strict) diagnostics.make_strict();
    if (const std::optional<Pack> pack = build.run(diagnostics)) {
      try {
        deliver(*pack, build.pipeline());
      } catch (const model::Failure& failure) {
        diagnostics.error(failure.diagnostic());
      }
    } else if (wait_for_save(build, WatchClock::now() + time_to_finish_a_save)) {
      continue;  // The error was of a file half written, or of a sheet whose JSON was yet to come.
    }
    if (formats::interrupted()) break;
    std::fflush(stdout);
    print_diagnostics(diagnostics, reporting);
    wait_for_save(build, WatchClock::time_point::max());
  }
  formats::HeldInterruption::dismiss();
}

}  // namespace spritepipe::commands

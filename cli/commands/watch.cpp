#include "commands/watch.hpp"

#include <cstdio>
#include <thread>

#include "build/live_build.hpp"
#include "host/interruption.hpp"
#include "terminal/print_diagnostics.hpp"

namespace spritepipe::commands {
namespace {

using WatchClock = build::Watcher::Clock;

bool wait_for_save(build::LiveBuild& live, WatchClock::time_point until) {
  while (!host::interrupted() && WatchClock::now() < until) {
    std::this_thread::sleep_until(live.next_look());
    if (live.poll()) return true;
  }
  return false;
}

}  // namespace

void build_on_each_save(const model::BuildRequest& request, const terminal::Run& run,
                        const std::function<void(build::Pipeline&, Diagnostics&)>& build_once) {
  constexpr std::chrono::milliseconds time_to_finish_a_save{300};
  const host::HeldInterruption held;
  build::LiveBuild live(run.disk, request);
  while (!host::interrupted()) {
    Diagnostics diagnostics;
    if (run.reporting.strict) diagnostics.make_strict();
    diagnostics.send_progress_to(run.diagnostics.progress());
    live.run([&](build::Pipeline& pipeline, std::vector<Path>&) { build_once(pipeline, diagnostics); }, diagnostics);
    run.disk.report_to(diagnostics);
    // The error may be of a file half written, or of a sheet whose JSON is yet to come.
    if (diagnostics.failed() && wait_for_save(live, WatchClock::now() + time_to_finish_a_save)) continue;
    if (host::interrupted()) break;
    std::fflush(stdout);
    terminal::print_diagnostics(diagnostics, run.reporting);
    wait_for_save(live, WatchClock::time_point::max());
  }
  host::HeldInterruption::dismiss();
}

}  // namespace spritepipe::commands

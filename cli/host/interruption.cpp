#include "host/interruption.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace spritepipe::host {
namespace {

struct HeldSignal {
  int number = 0;
  void (*usual_handler)(int) = nullptr;
};

#ifdef _WIN32
std::array held_signals{HeldSignal{SIGINT}, HeldSignal{SIGTERM}, HeldSignal{SIGBREAK}};
#else
std::array held_signals{HeldSignal{SIGINT}, HeldSignal{SIGTERM}, HeldSignal{SIGHUP}};
#endif
std::atomic<int> waiting_signal = 0;
std::mutex holders_mutex;
int holders = 0;

void note_signal(int number) {
  waiting_signal = number;
  std::signal(number, note_signal);  // Windows forgets a handler once it has run.
}

}  // namespace

HeldInterruption::HeldInterruption() {
  const std::scoped_lock lock(holders_mutex);
  if (holders++ > 0) return;
  for (HeldSignal& held : held_signals) {
    held.usual_handler = std::signal(held.number, note_signal);
    if (held.usual_handler == SIG_IGN) std::signal(held.number, SIG_IGN);
  }
}

HeldInterruption::~HeldInterruption() {
  const std::scoped_lock lock(holders_mutex);
  if (--holders > 0) return;
  for (const HeldSignal& held : held_signals) std::signal(held.number, held.usual_handler);
  if (const int number = waiting_signal.exchange(0)) std::raise(number);
}

void HeldInterruption::dismiss() { waiting_signal = 0; }

bool interrupted() { return waiting_signal != 0; }

}  // namespace spritepipe::host

#include <algorithm>

#include "core/history/tape.hpp"
#include "core/history/tracked_state.hpp"

namespace spritepipe::detail {
namespace {

// Record n is the whole of tick n * interval. The newest tick is kept too, so that a rewind starts from it.
class KeyedTape final : public Tape {
 public:
  KeyedTape(const TrackedState& state, std::uint64_t length, std::uint32_t interval)
      : state_(state),
        newest_moment_(state.words()),
        newer_key_(state.words()),
        keys_(length == endless ? endless : (length + interval - 1) / interval + 1),
        interval_(interval) {}

  void restart(const Moment& moment) override {
    log.clear();
    newest = 0;
    newest_moment_ = moment;
    log.push({std::as_bytes(std::span(moment))});
  }

  void record_after(std::uint64_t tick, Moment& moment) override {
    log.drop_from(tick / interval_ + 1);
    newest = tick + 1;
    if (newest % interval_ == 0) log.push({std::as_bytes(std::span(moment))});
    newest_moment_.swap(moment);
  }

  void load(std::uint64_t tick, Moment& moment) override {
    const std::uint64_t older = exact_tick(tick);
    load_exact(older, moment);
    if (older == tick) return;
    const std::uint64_t newer = std::min(older + interval_, newest);
    load_exact(newer, newer_key_);
    state_.blend(moment, newer_key_, static_cast<double>(tick - older) / static_cast<double>(newer - older));
  }

  [[nodiscard]] TapeNeeds needs() const override {
    const std::size_t key = std::span(newer_key_).size_bytes();
    return {.working_bytes = 2 * key,
            .largest_record = key,
            .usual_record = key,
            .records = keys_,
            .records_are_equal = true};
  }
  [[nodiscard]] std::uint64_t oldest() const override { return log.first() * interval_; }
  [[nodiscard]] std::uint64_t exact_tick(std::uint64_t tick) const override {
    return tick == newest ? tick : tick - tick % interval_;
  }

 private:
  void load_exact(std::uint64_t tick, Moment& moment) const {
    if (tick == newest) {
      moment = newest_moment_;
    } else {
      log.read(tick / interval_, 0, std::as_writable_bytes(std::span(moment)));
    }
  }

  const TrackedState& state_;
  Moment newest_moment_;
  Moment newer_key_;
  std::uint64_t keys_;
  std::uint32_t interval_;
};

}  // namespace

std::unique_ptr<Tape> make_keyed_tape(const TrackedState& state, std::uint64_t length, std::uint32_t key_interval) {
  return std::make_unique<KeyedTape>(state, length, key_interval);
}

}  // namespace spritepipe::detail

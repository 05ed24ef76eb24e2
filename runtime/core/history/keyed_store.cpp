#include <algorithm>

#include "core/history/store.hpp"
#include "core/history/tracked_state.hpp"

namespace spritepipe::detail {
namespace {

// Record n is the whole of tick n * interval. The newest tick is kept too, so that a rewind starts from it.
class KeyedStore final : public HistoryStore {
 public:
  KeyedStore(const TrackedState& state, std::uint64_t length, std::uint32_t interval)
      : state_(state),
        newest_snapshot_(state.words()),
        newer_key_(state.words()),
        keys_(length == endless ? endless : (length + interval - 1) / interval + 1),
        interval_(interval) {}

  void restart(const Snapshot& snapshot) override {
    log.clear();
    newest = 0;
    newest_snapshot_ = snapshot;
    log.push({std::as_bytes(std::span(snapshot))});
  }

  void record_after(std::uint64_t tick, Snapshot& snapshot) override {
    log.drop_from(tick / interval_ + 1);
    newest = tick + 1;
    if (newest % interval_ == 0) log.push({std::as_bytes(std::span(snapshot))});
    newest_snapshot_.swap(snapshot);
  }

  void load(std::uint64_t tick, Snapshot& snapshot) override {
    const std::uint64_t older = exact_tick(tick);
    load_exact(older, snapshot);
    if (older == tick) return;
    const std::uint64_t newer = std::min(older + interval_, newest);
    load_exact(newer, newer_key_);
    state_.blend(snapshot, newer_key_, static_cast<double>(tick - older) / static_cast<double>(newer - older));
  }

  [[nodiscard]] StoreNeeds needs() const override {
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
  void load_exact(std::uint64_t tick, Snapshot& snapshot) const {
    if (tick == newest) {
      snapshot = newest_snapshot_;
    } else {
      log.read(tick / interval_, 0, std::as_writable_bytes(std::span(snapshot)));
    }
  }

  const TrackedState& state_;
  Snapshot newest_snapshot_;
  Snapshot newer_key_;
  std::uint64_t keys_;
  std::uint32_t interval_;
};

}  // namespace

std::unique_ptr<HistoryStore> make_keyed_store(const TrackedState& state, std::uint64_t length,
                                               std::uint32_t key_interval) {
  return std::make_unique<KeyedStore>(state, length, key_interval);
}

}  // namespace spritepipe::detail

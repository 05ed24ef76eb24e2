// Exact history: every tick is kept, as the residuals of a linear predictor (predictor.hpp).
//
// Record t of the log holds the residuals that lead to tick t. The newest tick is kept whole, because its residuals can
// be written only when the tick after it is known. There is one predictor, which stands where it was last used, so both
// recording and rewinding tick by tick cost one record each. Residuals can be undone, so no record depends on an older
// one, and the oldest are simply dropped.
//
// For long jumps, some records also hold a checkpoint: the predictor's values and slopes after that record. A seek
// starts from the predictor or from a checkpoint on either side of its target, whichever is nearest.

#include <algorithm>

#include "core/history/predictor.hpp"
#include "core/history/store.hpp"

namespace spritepipe::detail {
namespace {

// A checkpoint costs two raw snapshots. At this interval that is under 1% of raw copies, and a seek decodes at most
// about 128 records where it has a checkpoint on both sides.
constexpr std::uint64_t checkpoint_interval = 256;
// So that a full history does not allocate whenever the game is a little busier than before.
constexpr double spare_share = 0.125;

bool has_checkpoint(std::uint64_t record) { return record % checkpoint_interval == checkpoint_interval - 1; }
std::uint64_t ticks_apart(std::uint64_t a, std::uint64_t b) { return a > b ? a - b : b - a; }

class ExactStore final : public HistoryStore {
 public:
  ExactStore(std::size_t words, std::uint64_t length)
      : predictor_{Snapshot(words), Snapshot(words)},
        newest_snapshot_(words),
        residuals_(words * Predictor::most_bytes_a_word),
        length_(length) {}

  void restart(const Snapshot& snapshot) override {
    log.clear();
    newest = applied_ = 0;
    predictor_.values = newest_snapshot_ = snapshot;
    std::fill(predictor_.slopes.begin(), predictor_.slopes.end(), 0);
  }

  void record_after(std::uint64_t tick, Snapshot& snapshot) override {
    if (tick < newest) load(tick, newest_snapshot_);
    move_to(tick);
    log.drop_from(tick);
    newest = applied_ = tick + 1;
    if (newest > length_) log.drop_before(newest - length_);

    const auto residuals =
        std::span(residuals_).first(predictor_.step_to(newest_snapshot_, snapshot, residuals_.data()));
    if (has_checkpoint(tick)) {
      log.push({residuals, std::as_bytes(std::span(predictor_.values)), std::as_bytes(std::span(predictor_.slopes))});
    } else {
      log.push({residuals});
    }
    newest_snapshot_.swap(snapshot);
    if (newest == length_) log.keep_spare(spare_share, checkpoint_bytes());
  }

  void load(std::uint64_t tick, Snapshot& snapshot) override {
    if (tick != newest) move_to(tick + 1);
    snapshot = tick == newest ? newest_snapshot_ : predictor_.values;
  }

  [[nodiscard]] StoreNeeds needs() const override {
    return {.working_bytes = 3 * snapshot_bytes() + residuals_.size(),
            .largest_record = residuals_.size() + checkpoint_bytes(),
            .usual_record = snapshot_bytes() / 32,  // A guess, which only divides a byte budget between index and data.
            .records = length_};
  }
  [[nodiscard]] std::uint64_t oldest() const override { return log.first(); }
  [[nodiscard]] std::uint64_t exact_tick(std::uint64_t tick) const override { return tick; }

 private:
  [[nodiscard]] std::size_t snapshot_bytes() const { return std::span(newest_snapshot_).size_bytes(); }
  [[nodiscard]] std::size_t checkpoint_bytes() const { return 2 * snapshot_bytes(); }

  std::span<const std::byte> read_residuals(std::uint64_t record) {
    const auto residuals =
        std::span(residuals_).first(log.size_of(record) - (has_checkpoint(record) ? checkpoint_bytes() : 0));
    log.read(record, 0, residuals);
    return residuals;
  }

  void jump_to_nearest_checkpoint(std::uint64_t target) {
    std::uint64_t nearest = applied_;
    const std::uint64_t below = target - target % checkpoint_interval;
    for (const std::uint64_t checkpoint : {below, below + checkpoint_interval}) {
      const bool is_kept = checkpoint > log.first() && checkpoint <= log.end();
      // Loading a checkpoint counts as one tick's work.
      if (is_kept && ticks_apart(checkpoint, target) + 1 < ticks_apart(nearest, target)) nearest = checkpoint;
    }
    if (nearest == applied_) return;
    const std::size_t offset = log.size_of(nearest - 1) - checkpoint_bytes();
    log.read(nearest - 1, offset, std::as_writable_bytes(std::span(predictor_.values)));
    log.read(nearest - 1, offset + snapshot_bytes(), std::as_writable_bytes(std::span(predictor_.slopes)));
    applied_ = nearest;
  }

  // Brings the predictor to where it stands after `target` records.
  void move_to(std::uint64_t target) {
    if (target == applied_) return;
    jump_to_nearest_checkpoint(target);
    const bool undo = target < applied_;
    const auto [from, to] = std::minmax(target, applied_);
    const auto ticks = static_cast<std::uint32_t>(to - from);
    // Going back takes the same steps as going forward, in the opposite order.
    if (!undo) predictor_.extrapolate(ticks);
    for (std::uint64_t record = from; record < to; ++record) {
      predictor_.apply(read_residuals(record), static_cast<std::uint32_t>(to - record), undo);
    }
    if (undo) predictor_.extrapolate(0U - ticks);
    applied_ = target;
  }

  Predictor predictor_;
  Snapshot newest_snapshot_;
  std::vector<std::byte> residuals_;
  std::uint64_t applied_ = 0;  // The predictor stands after this many records.
  std::uint64_t length_;
};

}  // namespace

std::unique_ptr<HistoryStore> make_exact_store(std::size_t words, std::uint64_t length) {
  return std::make_unique<ExactStore>(words, length);
}

}  // namespace spritepipe::detail

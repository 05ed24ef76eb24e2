#include <algorithm>

#include "core/history/predictor.hpp"
#include "core/history/tape.hpp"

namespace spritepipe::detail {
namespace {

// A checkpoint costs two raw snapshots, and spares a seek the misses of all but the ticks near its target.
constexpr std::uint64_t checkpoint_interval = 256;
// So that a full history does not allocate whenever the game is a little busier than before.
constexpr double spare_share = 0.125;

bool has_checkpoint(std::uint64_t record) { return record % checkpoint_interval == checkpoint_interval - 1; }
std::uint64_t ticks_apart(std::uint64_t a, std::uint64_t b) { return a > b ? a - b : b - a; }

// Record t holds the misses that lead to tick t, and at times the predictor as it then stood. The newest tick is kept
// whole, because its misses are written only when the next one is known.
class ExactTape final : public Tape {
 public:
  ExactTape(std::size_t words, std::uint64_t length)
      : predictor_{Moment(words), Moment(words)},
        newest_moment_(words),
        misses_(words * Predictor::most_bytes_a_word),
        length_(length) {}

  void restart(const Moment& moment) override {
    log.clear();
    newest = applied_ = 0;
    predictor_.values = newest_moment_ = moment;
    std::fill(predictor_.paces.begin(), predictor_.paces.end(), 0);
  }

  void record_after(std::uint64_t tick, Moment& moment) override {
    if (tick < newest) load(tick, newest_moment_);
    move_to(tick);
    log.drop_from(tick);
    newest = applied_ = tick + 1;
    if (newest > length_) log.drop_before(newest - length_);

    const auto misses = std::span(misses_).first(predictor_.step_to(newest_moment_, moment, misses_.data()));
    if (has_checkpoint(tick)) {
      log.push({misses, std::as_bytes(std::span(predictor_.values)), std::as_bytes(std::span(predictor_.paces))});
    } else {
      log.push({misses});
    }
    newest_moment_.swap(moment);
    if (newest == length_) log.keep_spare(spare_share, checkpoint_bytes());
  }

  void load(std::uint64_t tick, Moment& moment) override {
    if (tick != newest) move_to(tick + 1);
    moment = tick == newest ? newest_moment_ : predictor_.values;
  }

  [[nodiscard]] TapeNeeds needs() const override {
    return {.working_bytes = 3 * moment_bytes() + misses_.size(),
            .largest_record = misses_.size() + checkpoint_bytes(),
            .usual_record = moment_bytes() / 32,
            .records = length_};
  }
  [[nodiscard]] std::uint64_t oldest() const override { return log.first(); }
  [[nodiscard]] std::uint64_t exact_tick(std::uint64_t tick) const override { return tick; }

 private:
  [[nodiscard]] std::size_t moment_bytes() const { return std::span(newest_moment_).size_bytes(); }
  [[nodiscard]] std::size_t checkpoint_bytes() const { return 2 * moment_bytes(); }

  std::span<const std::byte> read_misses(std::uint64_t record) {
    const auto misses =
        std::span(misses_).first(log.size_of(record) - (has_checkpoint(record) ? checkpoint_bytes() : 0));
    log.read(record, 0, misses);
    return misses;
  }

  void jump_to_nearest_checkpoint(std::uint64_t target) {
    std::uint64_t nearest = applied_;
    const std::uint64_t below = target - target % checkpoint_interval;
    for (const std::uint64_t place : {below, below + checkpoint_interval}) {
      const bool is_kept = place > log.first() && place <= log.end();
      if (is_kept && ticks_apart(place, target) + 1 < ticks_apart(nearest, target)) nearest = place;
    }
    if (nearest == applied_) return;
    const std::size_t offset = log.size_of(nearest - 1) - checkpoint_bytes();
    log.read(nearest - 1, offset, std::as_writable_bytes(std::span(predictor_.values)));
    log.read(nearest - 1, offset + moment_bytes(), std::as_writable_bytes(std::span(predictor_.paces)));
    applied_ = nearest;
  }

  // Brings the predictor to where it stands after `target` records.
  void move_to(std::uint64_t target) {
    if (target == applied_) return;
    jump_to_nearest_checkpoint(target);
    const bool undo = target < applied_;
    const auto [from, to] = std::minmax(target, applied_);
    const auto ticks = static_cast<std::uint32_t>(to - from);
    if (!undo) predictor_.coast(ticks);
    for (std::uint64_t record = from; record < to; ++record) {
      predictor_.apply(read_misses(record), static_cast<std::uint32_t>(to - record), undo);
    }
    if (undo) predictor_.coast(0U - ticks);
    applied_ = target;
  }

  Predictor predictor_;
  Moment newest_moment_;
  std::vector<std::byte> misses_;
  std::uint64_t applied_ = 0;
  std::uint64_t length_;
};

}  // namespace

std::unique_ptr<Tape> make_exact_tape(std::size_t words, std::uint64_t length) {
  return std::make_unique<ExactTape>(words, length);
}

}  // namespace spritepipe::detail

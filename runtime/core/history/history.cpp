#include "spritepipe/history.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/history/store.hpp"
#include "core/history/tracked_state.hpp"

namespace spritepipe {
namespace {

using detail::endless;
using detail::make_error;
using detail::RecordLog;
using detail::StoreNeeds;

// Anything above these (93 hours at 50 Hz, and 32 GiB) is a mistake, and would take all the memory there is before the
// first tick.
constexpr std::uint64_t most_ticks = std::uint64_t{1} << 24;
constexpr std::uint64_t most_reserved = std::min<std::uint64_t>(std::uint64_t{1} << 35, SIZE_MAX / 2);

Result<std::uint64_t> length_in_ticks(const HistoryOptions& options) {
  if (options.rate == 0 || options.key_interval == 0 || options.keys == 0) {
    return make_error(Status::invalid_argument, "a history's rate, key_interval and keys must be 1 or more");
  }
  if (options.seconds && !(*options.seconds > 0)) {
    return make_error(Status::invalid_argument, "a history's seconds must be above 0");
  }
  if (options.seconds == unlimited_seconds) return endless;
  // Shortened by a float's rounding error, so that 1.1 s at 50 Hz is 55 ticks and not 56.
  const double ticks = options.seconds ? std::ceil(*options.seconds * options.rate * (1 - 1e-7))
                                       : (options.keys - 1.0) * options.key_interval;
  if (ticks > most_ticks) {
    return make_error(Status::invalid_argument, "a history's length is at most ", most_ticks, " ticks, or unlimited");
  }
  return static_cast<std::uint64_t>(options.mode == HistoryMode::exact ? std::max(ticks, 1.0) : ticks);
}

// About one record. Smaller chunks would be mostly overhead, and larger ones would leave much of a byte budget unused.
std::size_t chunk_size_for(const StoreNeeds& needs) {
  return std::clamp<std::size_t>(needs.largest_record, 256, 1 << 18);
}

// A log that covers the length asked for, whatever that takes.
Result<RecordLog::Plan> plan_by_length(const StoreNeeds& needs) {
  const std::size_t chunk_size = chunk_size_for(needs);
  constexpr std::size_t first_records = 64;  // Any number will do: the index doubles when it is full.
  if (needs.records == endless) return RecordLog::Plan{first_records, 0, chunk_size, true};
  const auto records = static_cast<std::size_t>(needs.records);
  if (!needs.records_are_equal) return RecordLog::Plan{records, 0, chunk_size, true};
  if (needs.records * needs.largest_record > most_reserved) {
    return make_error(Status::full, needs.records, " keys of ", needs.largest_record, " bytes are too many");
  }
  return RecordLog::Plan{records, records * needs.largest_record, chunk_size, false};
}

// The largest log that fits in `budget` beside `other_bytes`.
Result<RecordLog::Plan> plan_by_bytes(const StoreNeeds& needs, std::size_t budget, std::size_t other_bytes) {
  if (budget > most_reserved) return make_error(Status::full, "a history holds at most ", most_reserved, " bytes");
  RecordLog::Plan plan{1, needs.largest_record, chunk_size_for(needs), false};
  const std::size_t least = other_bytes + RecordLog::memory_for(plan);
  if (budget < least) {
    return make_error(Status::invalid_argument, "a history of this state needs ", least, " bytes or more, not ",
                      budget);
  }
  // What is left goes first to the index, for as many records of the usual size as would fit, and then to whole chunks.
  std::size_t spare = budget - least;
  const std::size_t more_records = spare / (std::max<std::size_t>(needs.usual_record, 8) + sizeof(std::uint64_t));
  plan.records = static_cast<std::size_t>(std::min({needs.records, std::uint64_t{1} + more_records, most_ticks}));
  spare -= (plan.records - 1) * sizeof(std::uint64_t);
  plan.bytes += spare / (plan.chunk_size + sizeof(void*)) * plan.chunk_size;
  plan.bytes =
      static_cast<std::size_t>(std::min<std::uint64_t>(plan.bytes, std::uint64_t{plan.records} * needs.largest_record));
  return plan;
}

}  // namespace

struct History::State {
  explicit State(detail::TrackedState objects) : tracked(std::move(objects)), snapshot(tracked.words()) {}

  [[nodiscard]] std::size_t bytes_beside_log() const {
    return sizeof(State) + tracked.memory() + std::span(snapshot).size_bytes() + store->needs().working_bytes;
  }

  detail::TrackedState tracked;
  detail::Snapshot snapshot;
  std::unique_ptr<detail::HistoryStore> store;
  std::uint64_t tick = 0;
};

Result<History> History::create(std::span<const Track> tracks, const HistoryOptions& options) noexcept {
  const Result<std::uint64_t> length = length_in_ticks(options);
  if (!length) return length.error();
  Result<detail::TrackedState> tracked = detail::TrackedState::create(tracks);
  if (!tracked) return tracked.error();

  auto state = std::make_unique<State>(std::move(*tracked));
  state->store = options.mode == HistoryMode::exact
                     ? detail::make_exact_store(state->tracked.words(), *length)
                     : detail::make_keyed_store(state->tracked, *length, options.key_interval);
  const StoreNeeds needs = state->store->needs();
  const auto plan =
      options.bytes ? plan_by_bytes(needs, *options.bytes, state->bytes_beside_log()) : plan_by_length(needs);
  if (!plan) return plan.error();
  if (!state->store->log.reserve(*plan))
    return make_error(Status::full, "no memory for ", plan->bytes, " bytes of history");

  History history(std::move(state));
  history.restart();
  return history;
}

History::History(std::unique_ptr<State> state) noexcept : state_(std::move(state)) {}
History::History(History&& other) noexcept = default;
History& History::operator=(History&& other) noexcept = default;
History::~History() = default;

void History::restart() noexcept {
  state_->tracked.gather(state_->snapshot);
  state_->store->restart(state_->snapshot);
  state_->tick = 0;
}

void History::record() noexcept {
  state_->tracked.gather(state_->snapshot);
  state_->store->record_after(state_->tick, state_->snapshot);
  ++state_->tick;
}

Status History::seek(std::uint64_t tick) noexcept {
  if (tick < oldest() || tick > newest()) return Status::invalid_argument;
  state_->store->load(tick, state_->snapshot);
  state_->tracked.scatter(state_->snapshot);
  state_->tick = tick;
  return Status::ok;
}

Status History::set_exempt(std::span<const std::byte> bytes, bool exempt) noexcept {
  return state_->tracked.set_exempt(bytes, exempt);
}

std::uint64_t History::tick() const noexcept { return state_->tick; }
std::uint64_t History::oldest() const noexcept { return state_->store->oldest(); }
std::uint64_t History::newest() const noexcept { return state_->store->newest; }

std::uint64_t History::exact_tick(std::uint64_t tick) const noexcept {
  return state_->store->exact_tick(std::clamp(tick, oldest(), newest()));
}

std::size_t History::bytes() const noexcept { return state_->bytes_beside_log() + state_->store->log.memory(); }

}  // namespace spritepipe

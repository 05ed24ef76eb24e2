#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "core/history/record_log.hpp"

namespace spritepipe::detail {

class TrackedState;

// All tracked state at one tick, as 32-bit words.
using Snapshot = std::vector<std::uint32_t>;

inline constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

// What one mode of history needs to hold a state, for sizing its log.
struct StoreNeeds {
  std::size_t working_bytes = 0;
  std::size_t largest_record = 0;
  std::size_t usual_record = 0;
  std::uint64_t records = 0;  // To cover the length asked for, or `endless`.
  bool records_are_equal = false;
};

// One way of storing snapshots. It starts empty, and `restart` comes first.
class HistoryStore {
 public:
  virtual ~HistoryStore() = default;

  virtual void restart(const Snapshot& snapshot) = 0;
  // Makes `snapshot` the tick after `tick`, in place of all later ones. It leaves `snapshot` with any content.
  virtual void record_after(std::uint64_t tick, Snapshot& snapshot) = 0;
  virtual void load(std::uint64_t tick, Snapshot& snapshot) = 0;

  [[nodiscard]] virtual StoreNeeds needs() const = 0;
  [[nodiscard]] virtual std::uint64_t oldest() const = 0;
  [[nodiscard]] virtual std::uint64_t exact_tick(std::uint64_t tick) const = 0;

  RecordLog log;
  std::uint64_t newest = 0;
};

// `length` is in ticks, or `endless`.
std::unique_ptr<HistoryStore> make_exact_store(std::size_t words, std::uint64_t length);
std::unique_ptr<HistoryStore> make_keyed_store(const TrackedState& state, std::uint64_t length,
                                               std::uint32_t key_interval);

}  // namespace spritepipe::detail

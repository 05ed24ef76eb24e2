#pragma once

#include <vector>

#include "core/history/store.hpp"
#include "spritepipe/history.hpp"

namespace spritepipe::detail {

// The game's objects, and where each lies in a snapshot.
class TrackedState {
 public:
  static Result<TrackedState> create(std::span<const Track> tracks);

  void gather(Snapshot& snapshot) const;
  // Leaves the exempt bytes alone.
  void scatter(const Snapshot& snapshot) const;
  void blend(Snapshot& older, const Snapshot& newer, double share) const;
  Status set_exempt(std::span<const std::byte> bytes, bool exempt);

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] std::size_t memory() const;

 private:
  struct Array {
    std::span<std::byte> bytes;
    std::size_t stride = 0;
    std::size_t offset = 0;  // In a snapshot, in bytes.
    std::vector<Blend> blends;
    std::vector<std::uint64_t> exempt;  // A bit for each byte.
  };

  static void scatter_array(const Array& array, const std::byte* from);

  std::vector<Array> arrays_;
  std::size_t words_ = 0;
};

}  // namespace spritepipe::detail

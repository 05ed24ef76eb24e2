#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

/// Finds the few earlier drawings that one may be a near recolour of, by hash, so that the work stays in step with
/// the number of drawings.
class RelativeFinder {
 public:
  /// The likeliest first. All have the drawing's frame count.
  [[nodiscard]] std::vector<std::size_t> candidates(const Drawing& drawing) const;

  void add(const Drawing& drawing, std::size_t number);

 private:
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> buckets_;
};

}  // namespace spritepipe::bake

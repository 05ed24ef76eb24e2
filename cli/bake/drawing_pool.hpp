#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_map>

#include "bake/indexed_sprite.hpp"

namespace spritepipe::bake {

/// Makes equal drawings one object as soon as they are indexed, so that memory follows what is distinct and not the
/// number of recoloured copies. It keeps no drawing alive. Safe to use from many threads.
class DrawingPool {
 public:
  void share(IndexedLayer& layer);

  /// Offers the drawings of a sprite that was indexed elsewhere to those that come later.
  void remember(const IndexedSprite& sprite);

  /// Indexes a sprite, and shares each of its layers.
  [[nodiscard]] std::shared_ptr<const IndexedSprite> index(model::Sprite sprite);

 private:
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::weak_ptr<const Drawing>> by_hash_;
};

}  // namespace spritepipe::bake

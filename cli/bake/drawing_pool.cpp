#include "bake/drawing_pool.hpp"

#include <memory>

namespace spritepipe::bake {

std::shared_ptr<const IndexedSprite> DrawingPool::index(model::Sprite sprite) {
  IndexedSprite art = index_sprite(std::move(sprite));
  for (IndexedLayer& layer : art.layers) share(layer);
  return std::make_shared<const IndexedSprite>(std::move(art));
}

void DrawingPool::remember(const IndexedSprite& sprite) {
  const std::scoped_lock lock(mutex_);
  for (const IndexedLayer& layer : sprite.layers) by_hash_.try_emplace(layer.hash, layer.drawing);
}

void DrawingPool::share(IndexedLayer& layer) {
  std::unique_lock lock(mutex_);
  std::weak_ptr<const Drawing>& entry = by_hash_[layer.hash];
  std::shared_ptr<const Drawing> known = entry.lock();
  if (!known) entry = layer.drawing;
  lock.unlock();
  // The drawings are compared too, so that a collision of hashes cannot change a picture.
  if (known && *known == *layer.drawing) layer.drawing = std::move(known);
}

}  // namespace spritepipe::bake

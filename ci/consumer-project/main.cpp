// Draws the first frame of the sprite "hero", and prints its pixels as raw RGBA.
#include <cstdio>
#include <spritepipe/soft.hpp>
#include <vector>

int main(int argc, char** argv) {
  using namespace spritepipe;
  const Result<Pack> pack = Pack::load(argc > 1 ? argv[1] : "game.spak");
  if (!pack) return 1;
  const SpriteId hero = pack->find<SpriteId>("hero");
  const SpriteInfo info = pack->sprite(hero);

  DrawList list(*pack);
  std::vector<Color> pixels(static_cast<std::size_t>(info.canvas.width) * info.canvas.height);
  const Placement at_pivot{.x = static_cast<float>(info.pivot.x), .y = static_cast<float>(info.pivot.y)};
  if (list.add(hero, 0, at_pivot) != Status::ok || soft::draw(list, {pixels, info.canvas}) != Status::ok) return 1;

  return std::fwrite(pixels.data(), sizeof(Color), pixels.size(), stdout) == pixels.size() ? 0 : 1;
}

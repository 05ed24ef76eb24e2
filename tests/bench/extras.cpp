#include "bench/extras.hpp"

#include <random>

namespace spritepipe::bench {

std::vector<Character> random_extras(const Pack& pack, std::size_t count) {
  std::mt19937 random(1);
  const auto any = [&](Kind kind) { return static_cast<std::uint32_t>(random() % pack.count(kind)); };
  std::vector<Character> extras(count, *make_character(pack, BodyId{0}));
  for (Character& extra : extras) {
    for (const SlotId slot : pack.body(extra.body).slots) {
      while (!gear(pack, extra, slot)) wear(pack, extra, PartId{any(Kind::part)});
    }
    play(pack, extra, AnimationId{any(Kind::animation)});
    face(pack, extra, random() % 2 == 0 ? Facing::left : Facing::right);
    seek(pack, extra, Microseconds{random() % 1'000'000});
  }
  return extras;
}

}  // namespace spritepipe::bench

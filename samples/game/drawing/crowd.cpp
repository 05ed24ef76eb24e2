#include "drawing/crowd.hpp"

#include <random>

#include "assets.hpp"
#include "wardrobe.hpp"

namespace demo {

using namespace spritepipe;

Crowd::Crowd(const Pack& pack) : people_(columns * rows, need(make_character(pack, "human"), "the crowd")) {
  std::minstd_rand random;
  const auto any = [&](std::initializer_list<const char*> names) { return names.begin()[random() % names.size()]; };
  for (Character& person : people_) {
    wear(pack, person, any({"top/plate", "top/leather", "top/silk"}));
    wear(pack, person, any({"bottom/plate", "bottom/leather", "bottom/silk"}));
    wear(pack, person, any({"hair/short", "hair/spiky", "hair/bob", "hair/ponytail", "hair/long", "hair/braid"}));
    wear(pack, person, any({"hat/plate", "hat/leather", "hat/silk", "back/cape", "shield/kite", "feet/boots"}));
    for (RampId ramp{0}; ramp.index < pack.count(Kind::ramp); ++ramp.index) {
      dye_with_variant(pack, person, ramp, random());
    }
    play(pack, person, any({"idle", "walk", "run"}));
    face(pack, person, random() % 2 == 0 ? Facing::left : Facing::right);
  }
}

void Crowd::draw(DrawList& list, Rect area, Microseconds time) {
  for (int i = 0; i < columns * rows; ++i) {
    const int x = area.x + i % columns * area.width / columns + i / columns * 5 % 7;
    const int y = area.y + i / columns * area.height / rows;
    seek(list.pack(), people_[i], time + Microseconds{i * 37'000});
    list.add(people_[i], {static_cast<float>(x), static_cast<float>(y)});
  }
}

}  // namespace demo

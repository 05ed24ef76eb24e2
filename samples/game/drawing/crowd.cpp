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
    wear(pack, person,
         any({"hat/plate", "hat/silk", "back/cape", "shield/kite", "weapon/sword", "feet/boots", "feet/greaves"}));
    for (RampId ramp{0}; ramp.index < pack.count(Kind::ramp); ++ramp.index) {
      dye_with_variant(pack, person, ramp, random());
    }
    play(pack, person, "walk");
  }
}

void Crowd::draw(DrawList& list, Rect area, Microseconds time) {
  // Far enough apart to be told apart, so the parade is wider than the view, and marches through it.
  constexpr int spacing = 16;
  const auto marched = static_cast<int>(time / Microseconds{33'333});
  for (int i = 0; i < columns * rows; ++i) {
    const int x = area.x - 2 * spacing + (i * spacing + i / columns * 7 + marched) % (columns * spacing);
    const int y = area.y + i / columns * area.height / rows;
    seek(list.pack(), people_[i], time + Microseconds{i * 37'000});
    list.add(people_[i], {static_cast<float>(x), static_cast<float>(y)});
  }
}

}  // namespace demo

#pragma once

#include <vector>

#include "spritepipe/draw_list.hpp"

namespace demo {

/// Ten thousand characters in outfits of their own. Their poses follow from the time, so they rewind unrecorded.
class Crowd {
 public:
  static constexpr int columns = 625;
  static constexpr int rows = 16;

  explicit Crowd(const spritepipe::Pack& pack);

  void draw(spritepipe::DrawList& list, spritepipe::Rect area, spritepipe::Microseconds time);

 private:
  std::vector<spritepipe::Character> people_;
};

}  // namespace demo

#include "tools/simulate/scenery.hpp"

#include <algorithm>

#include "tools/pictures/sketch.hpp"

namespace spritepipe::tools::simulate {
namespace {

constexpr Color backdrop{44, 48, 62, 255};
constexpr Color rock{88, 94, 110, 255};
constexpr Color rock_top{124, 130, 146, 255};
constexpr Color timber{168, 128, 76, 255};
constexpr Color pit{18, 20, 28, 255};

class SceneryPainter {
 public:
  SceneryPainter(const Level& level, Rect stage, int scale, Size size)
      : level_(level), stage_(stage), scale_(scale), scenery_(size.width, size.height) {}

  model::Image paint_all() && {
    std::fill(scenery_.pixels.begin(), scenery_.pixels.end(), backdrop);

    if (level_.rows.empty() && level_.view == action::View::side)
      paint({stage_.x, 0, stage_.width, stage_.height}, rock);
    for (std::size_t row = 0; row < level_.rows.size(); ++row) {
      for (std::size_t column = 0; column < level_.rows[row].size(); ++column) {
        paint_tile(level_.rows[row][column], {static_cast<int>(column) * level_.tile,
                                              static_cast<int>(row) * level_.tile, level_.tile, level_.tile});
      }
    }
    for (const action::Box& block : level_.blocks) paint(screen_area(block, level_.view), rock_top);
    for (const action::Ladder& ladder : level_.ladders) {
      const Point foot = on_screen(ladder.foot);
      const int height = (ladder.top.h - ladder.foot.h) / action::pixel;
      paint_ladder({foot.x - 8, foot.y - height, 16, height});
    }
    for (const action::Hold& hold : level_.holds)
      paint({on_screen(hold.point).x - 2, on_screen(hold.point).y - 1, 4, 3}, timber);
    return std::move(scenery_);
  }

 private:
  void paint(Rect area, Color color) {
    fill_area(scenery_,
              {(area.x - stage_.x) * scale_, (area.y - stage_.y) * scale_, area.width * scale_, area.height * scale_},
              color);
  }

  void paint_ladder(Rect area) {
    paint({area.x + 2, area.y, 1, area.height}, timber);
    paint({area.x + area.width - 3, area.y, 1, area.height}, timber);
    for (int y = 0; y < area.height; y += 4) paint({area.x + 2, area.y + y, area.width - 4, 1}, timber);
  }

  void paint_tile(char kind, Rect area) {
    const bool side = level_.view == action::View::side;
    if (kind == '#') paint(area, rock);
    if (side && kind == '=') paint({area.x, area.y, area.width, 2}, timber);
    if (side && kind == 'H') paint_ladder(area);
    if (!side && kind == '_') paint(area, pit);
    if (side || kind < '1' || kind > '9') return;
    const int rise = (kind - '0') * area.height / 4;
    paint({area.x, area.y - rise, area.width, area.height + rise}, rock);
    paint({area.x, area.y - rise, area.width, area.height}, rock_top);
  }

  const Level& level_;
  Rect stage_;
  int scale_;
  model::Image scenery_;
};

}  // namespace

Rect screen_area(const action::Box& box, action::View view) {
  const bool side = view == action::View::side;
  const Point corner = action::on_screen({box.low.x, side ? 0 : box.low.y, box.high.h});
  const Point opposite = action::on_screen({box.high.x, side ? 0 : box.high.y, box.low.h});
  return {corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y};
}

model::Image scenery_of(const Level& level, Rect stage, int scale, Size size) {
  return SceneryPainter(level, stage, scale, size).paint_all();
}

}  // namespace spritepipe::tools::simulate

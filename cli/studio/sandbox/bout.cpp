#include "studio/sandbox/bout.hpp"

#include <algorithm>

#include "spritepipe/soft.hpp"
#include "tools/simulate/scenery.hpp"

namespace spritepipe::studio {
namespace {

using action::pixels;
using tools::simulate::Level;

constexpr int room_tile = 16;
constexpr Size room{20 * room_tile, 9 * room_tile};
constexpr double rewind_seconds = 30;

Level room_from_the_side() {
  Level level{.view = action::View::side,
              .tile = room_tile,
              .rows = {"#                  #", "#                  #", "#                  #", "#                ###",
                       "#H===            ###", "#H               ###", "#H               ###", "#H               ###",
                       "####################"}};
  for (int stair = 0; stair < 3; ++stair) {
    level.blocks.push_back({pixels(240 + 8 * stair, -8, -128), pixels(272, 8, -124 + 4 * stair)});
  }
  level.holds.push_back({pixels(272, 0, -48)});
  level.add_ledge({pixels(110, 0, -64)}, pixels(170, 0, -64));
  return level;
}

Level room_from_above() {
  return {.view = action::View::top_down,
          .tile = room_tile,
          .rows = {"####################", "#                  #", "#              122 #", "#  #           122 #",
                   "#  #               #", "#                  #", "#                  #", "#               #  #",
                   "####################"}};
}

std::vector<action::Fighter> line_up(const action::Templates& templates, const Lineup& lineup,
                                     const action::TileMap& terrain) {
  const bool from_side = lineup.view == action::View::side;
  std::vector<action::Fighter> fighters;
  const auto add = [&](const std::string& name, const action::Spawn& spawn) {
    const Result<action::Fighter> made = make_fighter(templates, name, spawn);
    if (!made) throw Failure({.cause = made.error().message()});
    fighters.push_back(*made);
  };
  add(lineup.player, {0, 1, terrain.place(6, from_side ? 7 : 5)});
  for (const std::string& name : lineup.foes) {
    const auto id = static_cast<std::uint32_t>(fighters.size());
    const int number = static_cast<int>(id) - 1;
    // The first stands within a sword's reach.
    const action::Vec3 way =
        from_side ? pixels(22 + 20 * number, 0, 0) : pixels(22 + 30 * (number / 2), number % 2 * -28, 0);
    add(name, {id, 2, fighters.front().body.position + way, Facing::left});
  }
  return fighters;
}

History history_of(std::span<const Track> tracks) {
  Result<History> history = History::create(tracks, {.seconds = rewind_seconds});
  if (!history) throw Failure({.cause = history.error().message()});
  return *std::move(history);
}

}  // namespace

Bout::Bout(const action::Templates& templates, Lineup lineup)
    : templates_(templates),
      lineup_(std::move(lineup)),
      level_(lineup_.view == action::View::side ? room_from_the_side() : room_from_above()),
      terrain_(level_.terrain()),
      scenery_(scenery_of(level_, {0, 0, room.width, room.height}, 1, room)),
      arena_(templates, lineup_.view),
      fighters_(line_up(templates, lineup_, terrain_)),
      history_(history_of(std::array{track(std::span(fighters_)), track(&hits_), track(&ticks_)})) {}

void Bout::step(const action::Intent& intent) {
  std::vector<action::Intent> intents(fighters_.size());
  if (lineup_.foes_think) arena_.think(fighters_, intents, terrain_, tick);
  intents.front() = intent;
  arena_.step(fighters_, intents, terrain_, tick);
  // A fighter in hit-stop strikes nothing, but that is just when a designer looks for the box that hit.
  const auto is_stopped = [&](const action::Fighter& fighter) { return activity(templates_, fighter).hit_stopped; };
  if (!arena_.hit_areas().empty() || std::ranges::none_of(fighters_, is_stopped)) hits_ = {};
  for (const action::HitArea& area : arena_.hit_areas()) {
    if (hits_.count < hits_.boxes.size()) hits_.boxes[hits_.count++] = area.box;
  }
  ++ticks_;
  history_.record();
}

bool Bout::step_back() {
  return history_.tick() > history_.oldest() && history_.seek(history_.tick() - 1) == Status::ok;
}

bool Bout::migrate(const action::Templates& templates) {
  std::vector<action::Fighter> carried;
  for (const action::Fighter& fighter : fighters_) {
    const Result<action::Fighter> made = action::migrate(templates_, fighter, templates);
    if (!made) return false;
    carried.push_back(*made);
  }
  // In place, since the history reads this very array.
  std::ranges::copy(carried, fighters_.begin());
  templates_ = templates;
  arena_ = action::Arena(templates, lineup_.view);
  hits_ = {};
  history_.restart();
  return true;
}

model::Image Bout::picture() const {
  model::Image image = scenery_;
  DrawList list(templates_.pack());
  // The player last, so that it is in front.
  for (auto fighter = fighters_.rbegin(); fighter != fighters_.rend(); ++fighter) draw(list, templates_, *fighter);
  list.sort();
  soft::draw(list, {image.pixels, size()});
  return image;
}

std::vector<Bout::Outline> Bout::outlines() const {
  std::vector<Outline> found;
  const auto add = [&](Outline::Kind kind, const action::Box& box) {
    found.push_back({kind, tools::simulate::screen_area(box, lineup_.view)});
  };
  for (const action::Fighter& fighter : fighters_) {
    if (fighter.health <= 0) continue;
    add(Outline::Kind::body, bounds(fighter.body));
    add(Outline::Kind::hurt, hurt_box(templates_, fighter));
  }
  for (const action::Box& box : std::span(hits_.boxes).first(hits_.count)) add(Outline::Kind::hit, box);
  return found;
}

}  // namespace spritepipe::studio

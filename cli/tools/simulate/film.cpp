#include "tools/simulate/film.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/image/image_writer.hpp"
#include "spritepipe/soft.hpp"
#include "tools/pictures/sketch.hpp"
#include "tools/simulate/scenery.hpp"
#include "tools/simulate/trace.hpp"

namespace spritepipe::tools::simulate {
namespace {

constexpr Color dim_ink{124, 130, 146, 255};
constexpr Color panel{18, 20, 28, 255};
constexpr Color ink{220, 224, 232, 255};
constexpr Color hurt_color{84, 200, 120, 255};
constexpr Color stop_color{120, 220, 255, 255};
constexpr std::array<Color, 4> phase_colors{
    {{60, 64, 78, 255}, {240, 200, 70, 255}, {240, 70, 60, 255}, {110, 140, 240, 255}}};

constexpr Microseconds shortest_frame{20'000};  // Browsers slow a GIF's shorter frames down.
constexpr std::size_t most_lines = 6;
constexpr int line_height = text_height + 8;
constexpr int narrowest = 400;  // Room for a line of text about a fighter.

// The map, or without one all that the fighters come near.
Rect stage_of(const action::Templates& templates, const Scenario& scenario) {
  const Level& level = scenario.level;
  std::size_t columns = 0;
  for (const std::string& row : level.rows) columns = std::max(columns, row.size());
  const auto extent = [&](std::size_t tiles) {
    return static_cast<int>(std::min<std::size_t>(tiles * level.tile, 1 << 20));
  };
  if (columns > 0) return {0, 0, extent(columns), extent(level.rows.size())};
  Rect stage{};
  const auto take_in = [&](const std::vector<action::Fighter>& fighters) {
    for (const action::Fighter& fighter : fighters) {
      const Rect body = screen_area(bounds(fighter.body), level.view);
      // Room for a weapon's swing at the sides and above, and for a strip of ground below.
      stage = model::enclosing(stage, {body.x - 36, body.y - 24, body.width + 72, body.height + 32});
    }
  };
  take_in(scenario.fighters);
  for (Simulation simulation(templates, scenario); simulation.step();) take_in(simulation.now().fighters);
  return stage;
}

class FilmRenderer {
 public:
  FilmRenderer(const action::Templates& templates, const Scenario& scenario, int scale)
      : templates_(templates),
        scenario_(scenario),
        scale_(scale),
        stage_(stage_of(templates, scenario)),
        list_(templates.pack()) {
    const int spare = std::max(0, narrowest / scale - stage_.width);
    stage_ = {stage_.x - spare / 2, stage_.y, stage_.width + spare, stage_.height};
  }

  [[nodiscard]] Size size() const {
    return {stage_.width * scale_, stage_.height * scale_ + static_cast<int>(line_count()) * line_height + 2};
  }

  void prepare() {
    scenery_ = scenery_of(scenario_.level, stage_, scale_, size());
    fill_area(scenery_, {0, stage_.height * scale_, size().width, size().height}, panel);
  }

  model::Image frame(const TickState& tick) {
    model::Image image = scenery_;
    list_.clear();
    for (const action::Fighter& fighter : tick.fighters) draw(list_, templates_, fighter);
    list_.sort();
    const Size shown{image.width, stage_.height * scale_};
    soft::draw(list_, {std::span(image.pixels).first(static_cast<std::size_t>(shown.width) * shown.height), shown},
               {static_cast<float>(stage_.x), static_cast<float>(stage_.y), static_cast<float>(scale_)});
    const auto mark = [&](const action::Box& box, Color color) {
      outline_area(image,
                   model::intersection(in_image(screen_area(box, scenario_.level.view)),
                                       {-1, -1, shown.width + 2, shown.height + 1}),
                   color);
    };
    for (const action::Fighter& fighter : tick.fighters) {
      const action::Activity doing = activity(templates_, fighter);
      if (doing.condition != action::Condition::dead) {
        mark(hurt_box(templates_, fighter), doing.hit_stopped ? stop_color : hurt_color);
      }
      if (fighter.id < line_count()) describe(image, tick, fighter);
    }
    for (const action::HitArea& area : tick.hit_areas) mark(area.box, phase_colors[2]);
    write_text(image, {3, 3}, fmt::format("{} ms", tick.time.count() / 1000), ink);
    return image;
  }

 private:
  [[nodiscard]] std::size_t line_count() const { return std::min(scenario_.fighters.size(), most_lines); }
  [[nodiscard]] Rect in_image(Rect area) const {
    return {(area.x - stage_.x) * scale_, (area.y - stage_.y) * scale_, area.width * scale_, area.height * scale_};
  }

  // The bar is drawn on the scenery too, where it stays and grows into a timeline.
  void describe(model::Image& image, const TickState& tick, const action::Fighter& fighter) {
    const action::Activity doing = activity(templates_, fighter);
    const int top = stage_.height * scale_ + 3 + static_cast<int>(fighter.id) * line_height;
    const Color phase = phase_colors[static_cast<std::size_t>(doing.phase)];
    Point pen{3, top};
    const auto say = [&](const std::string& text, Color color) { pen.x += write_text(image, pen, text + "  ", color); };
    say(fmt::format("{} {}", scenario_.names[fighter.id], fighter.health), ink);
    say(doing.condition == action::Condition::free ? name_of(doing.stance) : name_of(doing.condition), dim_ink);
    if (!doing.action.empty()) say(fmt::format("{} {} {}", doing.action, doing.step + 1, name_of(doing.phase)), phase);
    if (doing.hit_stopped) say("hit-stop", stop_color);
    for (const std::string_view waiting : doing.buffered) {
      if (!waiting.empty()) say(fmt::format("[{}]", waiting), white);
    }
    const auto x_at = [&](Microseconds time) { return static_cast<int>(image.width * time / scenario_.length); };
    const int left = x_at(tick.time - std::max(scenario_.tick, shortest_frame));
    for (model::Image* target : {&image, &scenery_}) {
      fill_area(*target, {left, top + text_height + 1, x_at(tick.time) - left, 4},
                doing.hit_stopped ? stop_color : phase);
      if (!doing.buffered[0].empty()) fill_area(*target, {left, top + text_height, x_at(tick.time) - left, 1}, white);
    }
  }

  const action::Templates& templates_;
  const Scenario& scenario_;
  int scale_;
  Rect stage_;
  DrawList list_;
  model::Image scenery_;
};

}  // namespace

Bytes film_of(const action::Templates& templates, const Scenario& scenario, int scale, const std::string& file) {
  constexpr double most_pixels = 1 << 29;  // 2 GiB as RGBA.
  FilmRenderer renderer(templates, scenario, scale);
  const auto frame_count = scenario.length / std::max(scenario.tick, shortest_frame) + 1;
  if (static_cast<double>(renderer.size().width) * renderer.size().height * static_cast<double>(frame_count) >
      most_pixels) {
    throw Failure({.file = file,
                   .cause = fmt::format("{} frames of {}x{} are more than {:.0f} pixels", frame_count,
                                        renderer.size().width, renderer.size().height, most_pixels),
                   .hint = "shorten the scenario, or choose a smaller --scale"});
  }
  renderer.prepare();
  std::vector<model::Image> frames;
  std::vector<Microseconds> durations;
  Microseconds shown{0};
  for (Simulation simulation(templates, scenario); simulation.step();) {
    const Microseconds time = simulation.now().time;
    if (time / shortest_frame == shown / shortest_frame && time < scenario.length) continue;
    frames.push_back(renderer.frame(simulation.now()));
    durations.push_back(time - shown);
    shown = time;
  }
  return formats::encode_gif(frames, durations);
}

}  // namespace spritepipe::tools::simulate

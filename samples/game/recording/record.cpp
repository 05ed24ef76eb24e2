#include "recording/record.hpp"

#ifdef DEMO_RECORDS

#include "drawing/painter.hpp"
#include "headless.hpp"
#include "recording/gif_film.hpp"

void demo::record(Game& game, std::span<const Controls> ticks, const std::filesystem::path& gif) {
  constexpr int ticks_a_frame = 3;
  const sp::headless::Context context;
  const sp::headless::Canvas canvas(least_view);
  Painter painter(sp::headless::Context::loader(), game.assets.pack);
  GifFilm film(least_view);
  // So that the first frame has figures to show.
  painter.paint(game, canvas.target());
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    game.tick(ticks[i]);
    if (i % ticks_a_frame != 0) continue;
    painter.paint(game, canvas.target());
    film.add(canvas.read(), ticks_a_frame * 100 / tick_rate);
  }
  film.save(gif);
}

#else

void demo::record(Game&, std::span<const Controls>, const std::filesystem::path&) {
  throw std::runtime_error("this build cannot record, because it was made without EGL");
}

#endif

// spritepipe-sdl2 PACK [OUT.bmp]: a crowd in random outfits, drawn by SDL's renderer. With OUT.bmp it saves the first
// frame and leaves, which needs no display under SDL_VIDEODRIVER=dummy.

#include <cstdio>
#include <random>

#include "painter.hpp"

using namespace spritepipe;

namespace {

constexpr int columns = 8;
constexpr int rows = 4;
constexpr int spacing = 48;
constexpr int zoom = 2;
constexpr Size window_size{columns * spacing * zoom, (rows * spacing + 8) * zoom};

// A choice that the pack or the body does not have is refused, and changes nothing, so those statuses are dropped.
std::vector<Character> make_crowd(const Pack& pack) {
  std::minstd_rand random(7);
  const auto any = [&](Kind kind) { return static_cast<std::uint32_t>(random() % std::max(pack.count(kind), 1U)); };
  std::vector<Character> crowd;
  for (int number = 0; number < columns * rows; ++number) {
    Result<Character> made = make_character(pack, BodyId{any(Kind::body)});
    if (!made) continue;
    for (int choice = 0; choice < 10; ++choice) {
      const PartId part{any(Kind::part)};
      if (!gear(pack, *made, pack.part(part).slot)) (void)wear(pack, *made, part);
      const PaletteId palette{any(Kind::palette)};
      if (pack.ramp_of(palette)) (void)dye(pack, *made, pack.ramp_of(palette), palette);
    }
    (void)play(pack, *made, AnimationId{any(Kind::animation)}, {.loop = Loop::forever});
    (void)face(pack, *made, number % 2 == 0 ? Facing::right : Facing::left);
    crowd.push_back(*made);
  }
  return crowd;
}

bool draw_frame(SDL_Renderer* renderer, sdl2_sample::Painter& painter, DrawList& list,
                std::span<const Character> crowd) {
  list.clear();
  for (std::size_t number = 0; number < crowd.size(); ++number) {
    const std::size_t row = number / columns;
    const Status status = list.add(crowd[number], {.x = (static_cast<float>(number % columns) + 0.5F) * spacing,
                                                   .y = static_cast<float>(row + 1) * spacing});
    if (status != Status::ok) return SDL_SetError("%s", describe(status)) == 0;
  }
  SDL_SetRenderDrawColor(renderer, 86, 100, 122, 255);
  return SDL_RenderClear(renderer) == 0 && painter.draw(list, {.zoom = zoom});
}

bool save_frame(SDL_Renderer* renderer, const char* path) {
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> picture(
      SDL_CreateRGBSurfaceWithFormat(0, window_size.width, window_size.height, 24, SDL_PIXELFORMAT_RGB24),
      SDL_FreeSurface);
  return picture &&
         SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels, picture->pitch) == 0 &&
         SDL_SaveBMP(picture.get(), path) == 0;
}

bool show(SDL_Renderer* renderer, const Pack& pack, std::vector<Character> crowd, const char* screenshot) {
  sdl2_sample::Painter painter(renderer);
  DrawList list(pack);
  for (Uint32 before = SDL_GetTicks(); draw_frame(renderer, painter, list, crowd);) {
    if (screenshot != nullptr) return save_frame(renderer, screenshot);
    SDL_RenderPresent(renderer);
    SDL_Delay(10);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return true;
    }
    const std::chrono::milliseconds passed{SDL_GetTicks() - before};
    before += static_cast<Uint32>(passed.count());
    for (Character& character : crowd) advance(pack, character, passed);
  }
  return false;
}

int fail(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2 || argc > 3) return fail("usage: spritepipe-sdl2 PACK [OUT.bmp]") + 1;
  const Result<Pack> pack = Pack::load(argv[1]);
  if (!pack) return fail(pack.error().message());
  if (pack->count(Kind::body) == 0) return fail("the pack has no bodies; build it from a project file");

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  const bool done = SDL_Init(SDL_INIT_VIDEO) == 0 &&
                    SDL_CreateWindowAndRenderer(window_size.width, window_size.height, 0, &window, &renderer) == 0 &&
                    show(renderer, *pack, make_crowd(*pack), argc == 3 ? argv[2] : nullptr);
  const int status = done ? 0 : fail(SDL_GetError());
  if (renderer != nullptr) SDL_DestroyRenderer(renderer);
  SDL_Quit();
  return status;
}

#include <gtest/gtest.h>

#include "desktop/desktop.hpp"
#include "formats/image/image_file.hpp"
#include "packs/pack_bytes.hpp"
#include "painter.hpp"
#include "support/text_art.hpp"
#include "support/workspace.hpp"
#include "wardrobe.hpp"

namespace spritepipe::testing {
namespace {

std::string program(std::string_view name) { return text_of(program_path(name)); }

model::Image picture_in(const std::string& file) { return formats::decode_image(read_file(file), file); }

Character gilded_runner(const Pack& pack) {
  Character hero = *make_character(pack, "human");
  wear(pack, hero, "top/plate", "metal/gilded");
  for (const char* part : {"bottom/leather", "hair/ponytail"}) wear(pack, hero, part);
  dye(pack, hero, "hair", "teal");
  play(pack, hero, "run");
  return hero;
}

class Samples : public ::testing::Test {
 protected:
  model::Image strip() const {
    Character hero = gilded_runner(pack_);
    DrawList list(pack_);
    for (int frame = 0; frame < 8; ++frame, advance(pack_, hero, Microseconds{75'000})) {
      list.add(hero, {.x = static_cast<float>(48 * frame + 24), .y = 48});
    }
    return art::drawn(list, {8 * 48, 48});
  }

  Workspace workspace_;
  Pack pack_ = open_pack(program_path("demo.spak"));
};

TEST_F(Samples, TheCProgramDrawsWhatCxxDoes) {
  ASSERT_EQ(Child({program("spritepipe-c-strip"), program("demo.spak"), "strip.tga"}, "").exit_status(), 0);
  EXPECT_EQ(picture_in("strip.tga"), strip());
}

// A library with the sanitizers in it cannot be loaded into a Python without them.
#ifndef SPRITEPIPE_SANITIZED
TEST_F(Samples, ThePythonProgramDrawsWhatCxxDoes) {
  const std::string script = text_of(repository_path("samples/python/strip.py"));
  Child python({"/usr/bin/python3", script, program("../lib/" SHARED_LIBRARY_NAME), program("demo.spak"), "strip.tga"},
               "", "errors.txt");
  ASSERT_EQ(python.exit_status(), 0) << read_text("errors.txt");
  EXPECT_EQ(picture_in("strip.tga"), strip());
}
#endif

TEST_F(Samples, SdlsRendererDrawsWhatTheCpuRendererDoes) {
  model::Image picture(96, 48);
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels.data(), 96, 48, 32, 96 * 4, SDL_PIXELFORMAT_RGBA32);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);
  Character hero = gilded_runner(pack_);
  DrawList list(pack_);
  list.add(hero, {.x = 24, .y = 48});
  face(pack_, hero, Facing::left);
  list.add(hero, {.x = 72, .y = 48});

  EXPECT_TRUE(sdl2_sample::Painter(renderer).draw(list) && SDL_RenderFlush(renderer) == 0) << SDL_GetError();
  EXPECT_EQ(picture, art::drawn(list, {96, 48}));
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
}

TEST_F(Samples, TheEffectsProgramDrawsThePictureInTheManual) {
  const auto source = [](const char* path) { return text_of(repository_path(path)); };
  const std::string panel = source("samples/effects/panel.json");
  ASSERT_EQ(run_spritepipe({"build", source("samples/spritepipe.json"), panel, "-o", "effects.spak"}).status, 0);
  ASSERT_EQ(Child({program("spritepipe-effects"), "effects.spak", "effects.png"}, "").exit_status(), 0);
  const std::vector<Color> drawn = picture_in("effects.png").pixels;
  const std::vector<Color> shown = picture_in(source("docs/images/effects.png")).pixels;
  ASSERT_EQ(drawn.size(), shown.size());
  // Another driver may round otherwise.
  int different = 0;
  for (std::size_t index = 0; index < drawn.size(); ++index) different += std::abs(drawn[index].g - shown[index].g) > 2;
  EXPECT_LT(different, 100) << "docs/drawing.md says how to draw it again";
}

TEST_F(Samples, TheMinimalProgramShowsItsHeroInAWindow) {
  const std::string source = text_of(repository_path("samples/minimal/hero.json"));
  ASSERT_EQ(run_spritepipe({"build", source, "-o", "hero.spak"}).status, 0);
  const Pack pack = open_pack("hero.spak");
  const Desktop desktop;
  Child minimal({program("spritepipe-minimal")}, desktop.display());
  eventually("the hero shows", [&] { return desktop.find(pack.lut()[1], {0, 0, 640, 480}, 1).has_value(); });
  desktop.ask_to_close();
  EXPECT_EQ(minimal.exit_status(), 0);
}

TEST_F(Samples, TheGameTakesRealKeys) {
  const Desktop desktop;
  Child game({"env", "SDL_AUDIODRIVER=dummy", program("spritepipe-demo")}, desktop.display());
  const auto wait_for = [&](const char* what, Color color) {
    eventually(what, [&] { return desktop.find(color, {0, 380, 400, 160}, 1).has_value(); });
  };
  Character hero = *make_character(pack_, "human");
  demo::dye_with_variant(pack_, hero, "hair", 1);
  const Palettes palettes(pack_);
  const Swap shade = palettes.get(dye_palette(pack_, hero, "hair")).swaps[2];
  wait_for("the hero shows", shade.from);
  desktop.input("mousemove 500 300 key 1");
  wait_for("the hair changes colour", shade.to);
  desktop.input("key Escape");
  EXPECT_EQ(game.exit_status(), 0);
}

}  // namespace
}  // namespace spritepipe::testing

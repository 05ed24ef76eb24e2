#include "fixture.hpp"

namespace spritepipe::testing {
namespace {

PaletteId swapping(Palettes& palettes, Color from, Color to) {
  const std::array swaps{Swap{from, to}};
  return *palettes.create({swaps});
}

void add_in_colors(DrawList& list, SpriteId sprite, const Placement& placement, PaletteId palette) {
  EXPECT_EQ(list.add(sprite, 0, placement, {.palettes = {&palette, 1}}), Status::ok);
}

TEST_P(Gl, VariantsDrawTheirOwnColoursFromTheSamePixels) {
  const Size size{12, 10};
  std::vector<model::Sprite> sprites;
  Image expected(12, 40);
  for (int variant = 0; variant < 4; ++variant) {
    Image picture = speckled(size, 9);
    for (Color& pixel : picture.pixels) pixel.b = static_cast<std::uint8_t>(variant * 60);
    sprites.push_back(sprite_of(std::to_string(variant), {picture}));
    paste_visible(expected, picture, {0, variant * 10});
  }
  const Pack pack = pack_of(sprites);
  EXPECT_EQ(pack.pages().texels.size(), pack_of({sprites[0]}).pages().texels.size());
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  for (std::uint32_t n = 0; n < 4; ++n) list.add(SpriteId{n}, 0, {.y = static_cast<float>(n * 10)});

  EXPECT_TRUE(shows(drawn(renderer, list, {12, 40}), expected));
}

TEST_P(Gl, AnEntryIsMultipliedByCoverageAndTint) {
  model::Sprite map = sprite_of("map", {strip_of({{1, 0, 0, 128}})});
  map.index_palette = {blue, {200, 100, 50, 255}};
  const Pack pack = pack_of({map});
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(first_sprite, 0, {.tint = {255, 128, 255, 255}});

  EXPECT_TRUE(shows(drawn(renderer, list, {1, 1}), strip_of({{200, 50, 50, 128}})));
}

TEST_P(Gl, EveryIndexIsRightInTheFirstAndLastRowWithEachTechnique) {
  for (const int width : {1, 32, 33, 255, 256}) {
    // The rows between make the LUT wrap more than once in its texture.
    const Image first = speckled({16, 16}, width, 1);
    const Image last = speckled({32, 9}, width, 2);
    const Pack pack = pack_of(
        {sprite_of("first", {first}), sprite_of("between", {speckled({70, 70}, 4500, 3)}), sprite_of("last", {last})});
    DrawList list(pack);
    list.add(SpriteId{0}, 0, {});
    list.add(SpriteId{2}, 0, {.y = 16});
    Image expected(32, 25);
    paste_visible(expected, first, {});
    paste_visible(expected, last, {0, 16});

    EXPECT_EQ(drawn_on_cpu(list, {32, 25}), expected) << width;
    for (const gl::Technique technique : techniques) {
      gl::Renderer renderer = renderer_for(pack, technique);
      EXPECT_TRUE(shows(drawn(renderer, list, {32, 25}), expected)) << width << ", " << static_cast<int>(technique);
    }
  }
}

TEST_P(Gl, ASharedChangeRecoloursAllUsersAndAnOverrideOnlyOne) {
  const Pack pack = pack_of(strip_of({red}));
  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(pack, technique);
    Palettes palettes(pack);
    const PaletteId shared = swapping(palettes, red, green);
    const PaletteId own = *palettes.clone(shared);
    DrawList list(palettes);
    const auto frame = [&] {
      list.clear();
      add_in_colors(list, first_sprite, {.x = 0}, shared);
      add_in_colors(list, first_sprite, {.x = 1}, shared);
      add_in_colors(list, first_sprite, {.x = 2}, own);
      return drawn(renderer, list, {3, 1});
    };

    EXPECT_TRUE(shows(frame(), strip_of({green, green, green})));
    palettes.update(own, {std::array{Swap{red, white}}});
    EXPECT_TRUE(shows(frame(), strip_of({green, green, white})));
    palettes.update(shared, {std::array{Swap{red, blue}}});
    EXPECT_TRUE(shows(frame(), strip_of({blue, blue, white})));
  }
}

TEST_P(Gl, SpritesThatShareAPaletteBatchUntilItChanges) {
  const Pack pack = pack_of(strip_of({red}));
  Palettes palettes(pack);
  const PaletteId greens = swapping(palettes, red, green);
  DrawList list(palettes);
  for (const float x : {0.F, 1.F, 2.F}) add_in_colors(list, first_sprite, {.x = x}, greens);
  for (const float x : {3.F, 4.F}) list.add(first_sprite, 0, {.x = x});

  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(pack, technique);
    EXPECT_TRUE(shows(drawn(renderer, list, {5, 1}), strip_of({green, green, green, red, red})));
    EXPECT_EQ(renderer.statistics().draw_calls, technique == gl::Technique::atlas ? 1U : 2U);
  }
}

TEST_P(Gl, FramesThatUseDifferentPartsOfOnePaletteStillBatch) {
  model::Sprite sprite = sprite_of("grows", {strip_of({red, {}, {}})});
  sprite.durations.push_back(model::default_duration);
  sprite.layers[0].cels.push_back({.frame = 1, .image = std::make_shared<Image>(strip_of({red, green, blue}))});
  const Pack pack = pack_of({sprite});
  DrawList list(pack);
  list.add(first_sprite, 0, {});
  list.add(first_sprite, 1, {.x = 1});

  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(pack, technique);
    EXPECT_TRUE(shows(drawn(renderer, list, {4, 1}), strip_of({red, red, green, blue})));
    EXPECT_EQ(renderer.statistics().draw_calls, 1U);
  }
}

TEST_P(Gl, EntriesThatOneVariantMakesEqualStayApartInAnother) {
  const Image plain = strip_of({red, red, green, red});
  const Image detailed = strip_of({blue, white, green, blue});
  const Pack pack = pack_of({sprite_of("plain", {plain}), sprite_of("detailed", {detailed})});
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(SpriteId{0}, 0, {});
  list.add(SpriteId{1}, 0, {.x = 4});

  EXPECT_TRUE(shows(drawn(renderer, list, {8, 1}), strip_of({red, red, green, red, blue, white, green, blue})));
}

TEST_P(Gl, ColoursChosenAtRunTimeShowInTheNextFrameAndLeakNoRow) {
  const Color hair = red;
  const Color skin = green;
  const Pack pack = pack_of(strip_of({hair, skin, blue}));
  gl::Renderer renderer = renderer_for(pack, gl::Technique::uniform);
  Palettes palettes(pack);
  const PaletteId chosen = *palettes.create(PaletteDesc{});
  DrawList list(palettes);
  std::size_t longest_lut = 0;
  for (int change = 1; change <= 10'000; ++change) {
    const Color shade{static_cast<std::uint8_t>(change), static_cast<std::uint8_t>(change >> 8), 7, 255};
    palettes.update(chosen, {std::array{Swap{hair, shade}, Swap{skin, white}}});
    list.clear();
    add_in_colors(list, first_sprite, {}, chosen);
    longest_lut = std::max(longest_lut, list.lut().size());
    if (change % 2500 != 0) continue;
    EXPECT_TRUE(shows(drawn(renderer, list, {3, 1}), strip_of({shade, white, blue})));
  }
  EXPECT_LT(longest_lut, 10'000U);
}

TEST_P(Gl, ThreeHundredRowsWithTheirOwnTintsAndOpacitiesTakeOneDrawCall) {
  const Pack pack = pack_of(strip_of({red}));
  gl::Renderer renderer = renderer_for(pack);
  Palettes palettes(pack);
  DrawList list(palettes);
  Image expected(300, 1);
  for (int n = 0; n < 300; ++n) {
    const auto low = static_cast<std::uint8_t>(n);
    const auto high = static_cast<std::uint8_t>(n / 256 * 200);
    const auto alpha = static_cast<std::uint8_t>(255 - n / 3);
    add_in_colors(list, first_sprite, {.x = static_cast<float>(n), .tint = {255, 255, low, alpha}},
                  swapping(palettes, red, {low, high, 255, 255}));
    expected.at(n, 0) = {low, high, low, alpha};
  }

  EXPECT_TRUE(shows(drawn(renderer, list, {300, 1}), expected));
  EXPECT_EQ(renderer.statistics().draw_calls, 1U);
}

TEST_P(Gl, ATransparentEntryShowsThePartBeneathIt) {
  const Pack pack = pack_of({sprite_of("knight", {strip_of({blue, blue, {}}), strip_of({green, red, red})})});
  Palettes palettes(pack);
  DrawList list(palettes);
  add_in_colors(list, first_sprite, {}, swapping(palettes, red, {}));

  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(pack, technique);
    EXPECT_TRUE(shows(drawn(renderer, list, {3, 1}), strip_of({green, blue, {}})));
  }
}

TEST_P(Gl, TheLutIsUploadedOnlyWhenItChanges) {
  const Pack pack = pack_of(strip_of({red}));
  gl::Renderer renderer = renderer_for(pack);
  Palettes palettes(pack);
  const PaletteId palette = swapping(palettes, red, green);
  DrawList list(palettes);
  const auto frame = [&] {
    list.clear();
    add_in_colors(list, first_sprite, {}, palette);
    return drawn(renderer, list, {1, 1});
  };

  for (int n = 0; n < 3; ++n) EXPECT_TRUE(shows(frame(), strip_of({green})));
  EXPECT_EQ(renderer.statistics().palette_uploads, 1U);
  renderer.reset_statistics();
  palettes.update(palette, {std::array{Swap{red, blue}}});
  for (int n = 0; n < 3; ++n) EXPECT_TRUE(shows(frame(), strip_of({blue})));
  EXPECT_EQ(renderer.statistics().palette_uploads, 1U);
}

TEST_P(Gl, OneRendererDrawsListsWithDifferentPalettes) {
  const Pack pack = pack_of(strip_of({red}));
  gl::Renderer renderer = renderer_for(pack);
  for (const Color color : {green, blue}) {
    Palettes palettes(pack);
    DrawList list(palettes);
    add_in_colors(list, first_sprite, {}, swapping(palettes, red, color));
    EXPECT_TRUE(shows(drawn(renderer, list, {1, 1}), strip_of({color})));
  }
}

TEST_P(Gl, ChangesAnywhereInALongLutReachTheScreenFromEitherOfTwoLists) {
  const Pack pack = pack_of(speckled({16, 16}, 200));
  gl::Renderer renderer = renderer_for(pack);
  Palettes palettes(pack);
  std::vector<PaletteId> ids(40);
  std::uint8_t tone = 0;
  for (PaletteId& id : ids) id = *palettes.create({.overlay = {tone += 6, 0, 0, 128}});
  std::array lists{DrawList(palettes), DrawList(palettes)};
  for (std::size_t frame = 0; frame < 30; ++frame) {
    palettes.update(ids[frame * 7 % ids.size()], {.overlay = {0, tone += 6, 0, 128}});
    DrawList& list = lists[frame % 5 == 4 ? 1 : 0];
    list.clear();
    for (std::size_t index = 0; index < std::min(10 + 2 * frame, ids.size()); ++index) {
      list.add(first_sprite, 0, {16.0F * static_cast<float>(index)}, {.palettes = {&ids[index], 1}});
    }
    ASSERT_TRUE(shows(drawn(renderer, list, {640, 16}), drawn_on_cpu(list, {640, 16}))) << frame;
  }
}

}  // namespace
}  // namespace spritepipe::testing

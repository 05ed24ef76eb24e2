#include <set>

#include "fixture.hpp"

namespace spritepipe::testing {
namespace {

// What a camera sees of `source`, worked out for each pixel's centre in double precision.
Image seen_through(const Image& source, const Camera& camera, Size size) {
  Image seen(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double column = camera.x + (x + 0.5) / camera.zoom;
      const double row = camera.y + (y + 0.5) / camera.zoom;
      if (column < 0 || row < 0 || column >= source.width || row >= source.height) continue;
      seen.at(x, y) = source.at(static_cast<int>(column), static_cast<int>(row));
    }
  }
  return seen;
}

// The first sprite is `picture`, with others of its size all round it on the page.
Pack crowded_page(const Image& picture) {
  std::vector sprites{sprite_of("picture", {picture})};
  for (int n = 1; n < 16; ++n) {
    sprites.push_back(sprite_of(std::to_string(n), {speckled({picture.width, picture.height}, 40, n)}));
  }
  return pack_of(sprites);
}

TEST_P(Gl, TheContextHasExactlyTheOldestSupportedVersion) {
  const std::string version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  EXPECT_TRUE(version.starts_with(GetParam() == headless::Api::gl33 ? "3.3 (Core" : "OpenGL ES 3.0")) << version;
}

TEST_P(Gl, IndicesOfEveryWidthGiveBackTheSourcePlainAndMirrored) {
  const Size size{41, 29};
  std::vector<model::Sprite> sprites;
  for (const int colors : {1, 3, 15, 255, 900}) {
    Image picture = speckled(size, colors, colors);
    picture.at(colors % 41, 27) = {};
    sprites.push_back(sprite_of(std::to_string(colors), {picture}));
  }
  const Pack pack = pack_of(sprites);
  gl::Renderer renderer = renderer_for(pack);
  std::set<std::uint32_t> depths;
  for (std::uint32_t n = 0; n < sprites.size(); ++n) {
    Image source = *sprites[n].layers[0].cels[0].image;
    DrawList list(pack);
    list.add(SpriteId{n}, 0, {});
    depths.insert(list.quads()[0].depth_log2());
    EXPECT_TRUE(shows(drawn(renderer, list, size), source)) << sprites[n].name;

    list.clear();
    list.add(SpriteId{n}, 0, {.x = 41}, {.mirrored = true});
    for (int y = 0; y < size.height; ++y) std::reverse(source.row(y), source.row(y) + size.width);
    EXPECT_TRUE(shows(drawn(renderer, list, size), source)) << sprites[n].name << " mirrored";
  }
  EXPECT_EQ(depths, (std::set<std::uint32_t>{0, 1, 2, 3, 4}));
}

TEST_P(Gl, ACelCutAcrossManyPagesTakesOneDrawCall) {
  const Image source = speckled({300, 90}, 200);
  const Pack pack = pack_of({sprite_of("wide", {source})}, 64);
  ASSERT_GT(pack.pages().count, 1U);
  gl::Renderer renderer = renderer_for(pack);
  const DrawList list = list_of(pack);

  EXPECT_TRUE(shows(drawn(renderer, list, {300, 90}), source));
  EXPECT_EQ(renderer.statistics().draw_calls, 1U);
  EXPECT_EQ(renderer.statistics().quads, list.quads().size());
  EXPECT_EQ(renderer.statistics().quad_bytes, 32 * list.quads().size());
}

TEST_P(Gl, TranslucentPixelsBlendOverWhatTheTargetHolds) {
  const Pack pack = pack_of(strip_of({{200, 100, 0, 128}, {}, red}));
  const headless::Canvas canvas({3, 1});
  canvas.clear(blue);

  renderer_for(pack).draw(list_of(pack), canvas.target());

  EXPECT_TRUE(shows(picture_on(canvas), strip_of({{100, 50, 127, 255}, blue, red}), 1));
}

TEST_P(Gl, AScaledSpriteRepeatsEachPixel) {
  const Image source = speckled({13, 9}, 20);
  const Pack pack = pack_of(source);
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(first_sprite, 0, {.x = 3, .y = 6, .scale = 3});

  EXPECT_TRUE(shows(drawn(renderer, list, {50, 40}), seen_through(source, {-1, -2, 3}, {50, 40})));
}

TEST_P(Gl, NoNeighbourBleedsAtFractionalZoomOrUnderMultisampling) {
  const Image source = speckled({16, 12}, 40, 100);
  const Pack pack = crowded_page(source);
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(first_sprite, 0, {});
  const Size size{64, 48};
  for (const Camera camera : {Camera{-2, -1, 1.5F}, {-1.3F, -0.77F, 2.37F}, {-4.5F, -3.5F, 1}, {-9.2F, -7, 0.61F}}) {
    const Image expected = seen_through(source, camera, size);
    EXPECT_TRUE(shows(drawn(renderer, list, size, camera), expected)) << camera.zoom;

    const headless::Canvas multisampled(size, 4);
    renderer.draw(list, multisampled.target(), camera);
    EXPECT_TRUE(shows(picture_on(multisampled), expected)) << camera.zoom << " multisampled";
    EXPECT_EQ(drawn_on_cpu(list, size, camera), expected) << camera.zoom;
  }
}

TEST_P(Gl, FarFromTheOriginEveryPixelStaysInPlace) {
  const Image source = speckled({16, 12}, 40);
  const Pack pack = pack_of(source);
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(first_sprite, 0, {.x = 4'000'001, .y = -4'000'001});

  EXPECT_TRUE(shows(drawn(renderer, list, {90, 70}, {4'000'000.5F, -4'000'002, 5}),
                    seen_through(source, {-0.5F, -1, 5}, {90, 70})));
}

TEST_P(Gl, ATargetIsAnyPartOfTheFramebufferEitherWayUp) {
  const Image source = speckled({2, 2}, 4);
  const Pack pack = pack_of(source);
  gl::Renderer renderer = renderer_for(pack);
  const headless::Canvas canvas({6, 4});

  renderer.draw(list_of(pack), {.size = {1, 3}, .origin = {1, 0}});
  renderer.draw(list_of(pack), {.size = {2, 4}, .origin = {4, 0}, .top_row_first = true});

  Image expected(6, 4);
  paste_visible(expected, cropped(source, {0, 0, 1, 2}), {1, 1});
  paste_visible(expected, cropped(source, {0, 0, 2, 1}), {4, 3});
  paste_visible(expected, cropped(source, {0, 1, 2, 1}), {4, 2});
  EXPECT_TRUE(shows(picture_on(canvas), expected));
}

TEST_P(Gl, TheGameDrawsItsOwnThingsBetweenRanges) {
  const Pack pack = pack_of({sprite_of("far", {filled({3, 1}, red)}), sprite_of("near", {filled({1, 1}, green)})});
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  list.add(SpriteId{1}, 0, {.depth = 9});
  list.add(SpriteId{0}, 0, {.depth = 1});
  list.sort();
  const headless::Canvas canvas({3, 1});

  renderer.draw(list, canvas.target(), {}, {.count = list.quads_before(5)});
  EXPECT_TRUE(shows(picture_on(canvas), strip_of({red, red, red})));
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 2, 1);
  canvas.clear(blue);
  glDisable(GL_SCISSOR_TEST);
  renderer.draw(list, canvas.target(), {}, {.first = list.quads_before(5)});
  EXPECT_EQ(renderer.draw(list, canvas.target(), {}, {.first = 99, .count = 99}), Status::ok);

  EXPECT_TRUE(shows(picture_on(canvas), strip_of({green, blue, red})));
  EXPECT_EQ(renderer.statistics().quads, 2U);
}

TEST_P(Gl, AFadedCharacterDoesNotShowItsBodyThroughItsArmour) {
  const Color glass{0, 255, 0, 128};
  const Pack pack =
      pack_of({sprite_of("knight", {strip_of({red, red, red, {}, red}), strip_of({{}, blue, {}, {}, blue}),
                                    strip_of({{}, {}, glass, glass, {}})})});
  DrawList list(pack);
  list.add(first_sprite, 0, {.tint = {255, 255, 255, 102}});
  list.add(first_sprite, 0, {.y = 1});
  Image expected(5, 2);
  paste_visible(expected,
                strip_of({{255, 0, 0, 102}, {0, 0, 255, 102}, {127, 128, 0, 102}, {0, 255, 0, 51}, {0, 0, 255, 102}}),
                {});
  paste_visible(expected, strip_of({red, blue, {127, 128, 0, 255}, glass, blue}), {0, 1});

  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(pack, technique);
    EXPECT_TRUE(shows(drawn(renderer, list, {5, 2}), expected, 1));
    const Camera camera{-0.45F, -0.3F, 2.5F};
    EXPECT_TRUE(shows(drawn(renderer, list, {16, 8}, camera), drawn_on_cpu(list, {16, 8}, camera), 1));
  }
}

TEST_P(Gl, ThousandsOfFadedCharactersStillTakeOneDrawCall) {
  const Pack pack = pack_of({sprite_of("ghost", {strip_of({red, red}), strip_of({{}, blue})})});
  gl::Renderer renderer = renderer_for(pack);
  DrawList list(pack);
  Image expected(100, 30);
  for (int y = 0; y < 30; ++y) {
    for (int x = 0; x < 100; x += 2) {
      const auto alpha = static_cast<std::uint8_t>(255 - x - y);
      list.add(first_sprite, 0,
               {.x = static_cast<float>(x), .y = static_cast<float>(y), .tint = {255, 255, 255, alpha}});
      paste_visible(expected, strip_of({{255, 0, 0, alpha}, {0, 0, 255, alpha}}), {x, y});
    }
  }

  EXPECT_TRUE(shows(drawn(renderer, list, {100, 30}), expected));
  EXPECT_EQ(renderer.statistics().draw_calls, 1U);
}

TEST_P(Gl, APackWithNothingVisibleDrawsNothing) {
  const Pack pack = pack_of(Image(4, 4));
  gl::Renderer renderer = renderer_for(pack);

  EXPECT_TRUE(shows(drawn(renderer, list_of(pack), {4, 4}), Image(4, 4)));
  EXPECT_EQ(renderer.statistics().draw_calls, 0U);
}

}  // namespace
}  // namespace spritepipe::testing

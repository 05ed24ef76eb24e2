// Transforms, blending and effects in OpenGL: against the CPU renderer, and both against pictures that are computed
// here from the source images, with no draw list.

#include <cmath>
#include <complex>
#include <numbers>
#include <random>

#include "fixture.hpp"
#include "spritepipe/soft.hpp"
#include "support/hero.hpp"

namespace spritepipe::testing {
namespace {

// Three layers that only touch, so that a seam between them would show, and a fourth that lies over two of them.
struct Patchwork {
  static constexpr Size size{12, 10};
  Image whole{size.width, size.height};
  Pack pack;

  Patchwork() {
    std::vector<Image> layers;
    for (const Rect part : {Rect{0, 0, 5, 10}, Rect{5, 2, 7, 3}, Rect{5, 5, 6, 5}, Rect{3, 3, 4, 4}}) {
      const Image patch = speckled({part.width, part.height}, 12, 50 * static_cast<int>(layers.size()));
      paste_visible(layers.emplace_back(size.width, size.height), patch, {part.x, part.y});
      paste_visible(whole, patch, {part.x, part.y});
    }
    model::Sprite sprite = sprite_of("patchwork", layers);
    sprite.slices = {{"frame", {{0, {1, 2, 9, 7}, Rect{2, 2, 4, 3}}}}};
    pack = pack_of({sprite});
  }

  [[nodiscard]] Color at(std::complex<double> place) const {
    const bool inside =
        place.real() >= 0 && place.imag() >= 0 && place.real() < size.width && place.imag() < size.height;
    return inside ? whole.at(static_cast<int>(place.real()), static_cast<int>(place.imag())) : Color{};
  }
};

// Where in the source a point of the target lies.
std::complex<double> source_place(const Placement& placement, const Camera& camera, double x, double y) {
  const Placement::Transform& transform = placement.transform;
  const std::complex<double> from_pivot(camera.x + x / camera.zoom - placement.x,
                                        camera.y + y / camera.zoom - placement.y);
  const std::complex<double> unturned = from_pivot * std::polar(1.0, -transform.angle * std::numbers::pi / 180);
  return {unturned.real() / transform.scale_x, unturned.imag() / transform.scale_y};
}

int difference(Color one, Color other) {
  return std::max(
      {std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b), std::abs(one.a - other.a)});
}

int count_different(const Image& one, const Image& other, int tolerance) {
  int count = 0;
  for (std::size_t index = 0; index < one.pixels.size(); ++index) {
    count += difference(one.pixels[index], other.pixels[index]) > tolerance ? 1 : 0;
  }
  return count;
}

// Over an opaque colour, where straight and premultiplied alpha are the same.
struct BothPictures {
  static constexpr Color ground{90, 120, 60, 255};
  Image by_gl;
  Image by_cpu;

  BothPictures(gl::Renderer& renderer, const DrawList& list, Size size, const Camera& camera = {}, int samples = 0,
               const soft::Hook& hook = {})
      : by_cpu(filled(size, ground)) {
    const headless::Canvas canvas(size, samples);
    canvas.clear(ground);
    EXPECT_EQ(renderer.draw(list, canvas.target(), camera), Status::ok);
    by_gl = picture_on(canvas);
    EXPECT_EQ(soft::draw(list, {by_cpu.pixels, size}, camera, hook), Status::ok);
  }
};

TEST_P(Gl, ATransformedPictureIsItsSourceWithNoSeams) {
  const Patchwork art;
  gl::Renderer renderer = renderer_for(art.pack);
  const Camera camera{-1000.3F, 500.1F, 2.5F};
  for (int angle = -170; angle < 400; angle += 37) {
    const Placement placement{.x = -980.6F,
                              .y = 520.2F,
                              .transform = {static_cast<float>(angle), angle % 2 == 0 ? 1.3F : -0.8F, 1.1F, false}};
    DrawList list(art.pack);
    list.add(first_sprite, 0, placement);
    const BothPictures pictures(renderer, list, {100, 100}, camera, angle % 2 == 0 ? 4 : 0);
    for (int index = 0; index < 100 * 100; ++index) {
      const int x = index % 100;
      const int y = index / 100;
      const std::complex<double> place = source_place(placement, camera, x + 0.5, y + 0.5);
      // On the very edge of a source pixel, either neighbour is right.
      const auto is_right = [&](Color got) {
        return std::ranges::any_of(std::array<std::complex<double>, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}},
                                   [&](auto way) {
                                     const Color wanted = art.at(place + way * 0.002);
                                     return got == (wanted.a != 0 ? wanted : BothPictures::ground);
                                   });
      };
      ASSERT_TRUE(is_right(pictures.by_gl.at(x, y))) << angle << " at " << x << "," << y;
      ASSERT_TRUE(is_right(pictures.by_cpu.at(x, y))) << angle << " at " << x << "," << y;
    }
  }
}

TEST_P(Gl, SmoothingGivesEachPixelTheMeanOfTheColoursUnderIt) {
  const Patchwork art;
  gl::Renderer renderer = renderer_for(art.pack);
  const Placement placement{.x = 2.3F, .y = 21.9F, .transform = {0, 2.35F, -1.7F, false, true}};
  DrawList list(art.pack);
  list.add(first_sprite, 0, placement);
  const BothPictures pictures(renderer, list, {34, 24});

  constexpr int steps = 40;  // Every edge lies on a twentieth of a pixel, so this many samples each way are exact.
  Image expected(34, 24);
  for (int index = 0; index < 34 * 24; ++index) {
    const Point pixel{index % 34, index / 34};
    std::array<int, 3> sum{};
    for (int sample = 0; sample < steps * steps; ++sample) {
      const Point step{sample % steps, sample / steps};
      const Color found =
          art.at(source_place(placement, {}, pixel.x + (step.x + 0.5) / steps, pixel.y + (step.y + 0.5) / steps));
      const Color color = found.a != 0 ? found : BothPictures::ground;
      sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
    }
    const auto mean = [](int total) {
      return static_cast<std::uint8_t>((total + steps * steps / 2) / (steps * steps));
    };
    expected.pixels[index] = {mean(sum[0]), mean(sum[1]), mean(sum[2]), 255};
  }
  EXPECT_EQ(count_different(pictures.by_gl, expected, 2), 0);
  EXPECT_EQ(count_different(pictures.by_cpu, expected, 2), 0);
}

TEST_P(Gl, AFollowedPictureStandsStill) {
  const Patchwork art;
  gl::Renderer renderer = renderer_for(art.pack);
  // At these zooms, many pixel centres lie exactly on the edges of the art's pixels.
  for (const float zoom : {1.0F, 1.5F, 4.0F}) {
    std::optional<BothPictures> first;
    for (int step = 0; step < 30; ++step) {
      const float x = 3000 + 0.137F * static_cast<float>(step);
      DrawList list(art.pack);
      list.add(first_sprite, 0, {.x = x, .y = x, .transform = {.snap = false}});
      const BothPictures now(renderer, list, {60, 60}, {x - 1.5F, x - 2, zoom});
      if (!first) first = now;
      ASSERT_EQ(count_different(now.by_gl, first->by_gl, 0), 0) << zoom << " at " << x;
      ASSERT_EQ(count_different(now.by_cpu, first->by_cpu, 0), 0) << zoom << " at " << x;
    }
  }
}

class RandomPlacements {
 public:
  explicit RandomPlacements(unsigned seed) : random_(seed) {}

  bool one_in(unsigned count) { return random_() % count == 0; }
  int below(int limit) { return static_cast<int>(random_() % limit); }
  float between(float low, float high) { return low + (high - low) * static_cast<float>(below(1000)) / 1000; }
  Color color() { return std::bit_cast<Color>(static_cast<std::uint32_t>(random_())); }

  Placement next(bool may_turn) {
    Placement placement{between(0, 60), between(0, 60), between(0, 9), white, static_cast<std::uint8_t>(1 + below(3))};
    if (one_in(3)) placement.tint = color();
    if (one_in(2))
      placement.transform = {90.0F * static_cast<float>(below(4)), one_in(2) ? 1.5F : -1, one_in(2) ? 0.5F : 2};
    if (may_turn) placement.transform = {between(-200, 200), between(-2, 2), between(0.3F, 2), one_in(2)};
    placement.transform.smooth = one_in(4);
    placement.blend = static_cast<BlendMode>(std::max(below(6) - 3, 0));
    if (one_in(4)) placement.effects.flash = color();
    if (one_in(4)) placement.effects.outline = color();
    if (one_in(4)) placement.effects.dissolve = between(0, 1);
    if (one_in(4)) placement.effects.shadow = {color(), 0.5F, may_turn ? between(-1, 1) : 0, 2};
    if (one_in(4)) placement.crop = Rect{below(6) - 3, below(6) - 3, below(12), below(12)};
    return placement;
  }

 private:
  std::mt19937 random_;
};

TEST_P(Gl, EveryMixOfStylesAgreesWithTheCpuInEveryTechnique) {
  const Patchwork art;
  for (const gl::Technique technique : techniques) {
    gl::Renderer renderer = renderer_for(art.pack, technique);
    RandomPlacements random(static_cast<unsigned>(technique));
    for (int scene = 0; scene < 24; ++scene) {
      const bool may_turn = scene % 2 == 1;
      DrawList list(art.pack);
      for (int count = 0; count < 6; ++count) {
        const Size panel{5 + random.below(20), 4 + random.below(20)};
        ASSERT_EQ(list.add(first_sprite, 0, random.next(may_turn), {.mirrored = random.one_in(2)}), Status::ok);
        if (random.one_in(2)) list.add_nine_slice(first_sprite, 0, "frame", panel, random.next(may_turn));
        if (random.one_in(3)) list.add(first_sprite, 0, {random.between(0, 60), random.between(0, 60), 4});
      }
      list.sort();
      const BothPictures pictures(renderer, list, {96, 96}, {-3.25F, 2, scene % 3 == 0 ? 1.0F : 2.0F});
      // Each blend rounds differently. At an odd angle, a rare pixel centre lies within rounding of an edge.
      EXPECT_LE(count_different(pictures.by_gl, pictures.by_cpu, 4), may_turn ? 3 : 0) << "scene " << scene;
      EXPECT_GT(count_different(pictures.by_gl, filled({96, 96}, BothPictures::ground), 4), 100);
    }
  }
}

TEST_P(Gl, ACharacterWithMovedSlotsTurnsAsOnePicture) {
  const std::vector<model::Clip> tags{{"idle", 0, 0}};
  const Drawings drawings{{"hero", {{{"body", {"abcde/fghij/klmno"}}}, tags}},
                          {"hat/cap", {{{"Layer 1", {".pqr./..s../....."}}}, tags}}};
  const Pack pack = baked_project(R"({"bodies": {"hero": {"slots": ["body", "hat"]}}})", drawings);
  const std::array poses{SlotPose{}, SlotPose{.offset = {1, -2}, .joint = {0, -2}, .angle = 7000}};
  gl::Renderer renderer = renderer_for(pack);
  RandomPlacements random(9);
  DrawList list(pack);
  for (int count = 0; count < 30; ++count) list.add(dressed(pack, {"hat/cap"}), random.next(true), poses);
  const BothPictures pictures(renderer, list, {180, 180}, {.zoom = 3});
  EXPECT_LE(count_different(pictures.by_gl, pictures.by_cpu, 4), 10);
}

TEST_P(Gl, AddingSharesADrawCallAndMultiplyingTakesOneForEachRun) {
  const Pack pack = pack_of(strip_of({{100, 50, 200, 255}}));
  const auto calls_for = [&](const std::vector<BlendMode>& modes) {
    gl::Renderer renderer = renderer_for(pack);
    DrawList list(pack);
    float x = 0;
    for (const BlendMode mode : modes) list.add(first_sprite, 0, {.x = x++, .blend = mode});
    const BothPictures pictures(renderer, list, {static_cast<int>(modes.size()), 1});
    const std::array<Color, 3> by_mode{{{100, 50, 200, 255}, {190, 170, 255, 255}, {35, 24, 47, 255}}};
    for (std::size_t index = 0; index < modes.size(); ++index) {
      EXPECT_LE(difference(pictures.by_gl.pixels[index], by_mode[static_cast<int>(modes[index])]), 1);
    }
    return renderer.statistics().draw_calls;
  };
  using enum BlendMode;
  EXPECT_EQ(calls_for({normal, add, normal, add, add}), 1U);
  EXPECT_EQ(calls_for({multiply, multiply, normal, add, multiply}), 3U);
}

TEST_P(Gl, RangesOfAStyledListAddUpToTheWhole) {
  const Patchwork art;
  RandomPlacements random(4);
  DrawList list(art.pack);
  for (int count = 0; count < 20; ++count) list.add(first_sprite, 0, random.next(true));
  list.sort();
  gl::Renderer renderer = renderer_for(art.pack);
  const Image whole = drawn(renderer, list, {64, 64});
  const headless::Canvas canvas({64, 64});
  std::size_t first = 0;
  for (const float depth : {2.0F, 5.0F, 10.0F}) {
    EXPECT_EQ(renderer.draw(list, canvas.target(), {}, {first, list.quads_before(depth) - first}), Status::ok);
    first = list.quads_before(depth);
  }
  EXPECT_EQ(count_different(picture_on(canvas), whole, 0), 0);
}

TEST_P(Gl, TheHookSeesTheSameFragmentsAsOnTheCpuAndOnlyWhereItIsAskedFor) {
  const Pack pack = pack_of(strip_of({{10, 0, 0, 255}, {20, 0, 0, 255}}));
  const char* const source = R"(
    uniform float game_gain;
    vec4 shade(vec4 color, vec2 position, vec2 world, float custom) {
      return vec4(color.r * game_gain, position.x * custom / 255., world.x * custom / 255., color.a);
    })";
  Result<gl::Renderer> renderer = gl::Renderer::create(headless::Context::loader(), pack, {.hook = source});
  ASSERT_TRUE(renderer) << renderer.error().message();
  glUseProgram(renderer->hook_program());
  glUniform1f(glGetUniformLocation(renderer->hook_program(), "game_gain"), 3);
  const auto shade = [](const soft::Fragment& at, void* gain) {
    return Color{static_cast<std::uint8_t>(at.color.r * *static_cast<int*>(gain)),
                 static_cast<std::uint8_t>(at.x * at.custom), static_cast<std::uint8_t>(at.world_x * at.custom),
                 at.color.a};
  };
  int gain = 3;
  DrawList list(pack);
  list.add(first_sprite, 0, {.x = 5, .effects = {.custom = 20}});
  list.add(first_sprite, 0, {.x = 7});

  const BothPictures pictures(*renderer, list, {4, 1}, {.x = 5}, 0, {shade, &gain});
  const Image expected = strip_of({{30, 10, 110, 255}, {60, 30, 130, 255}, {10, 0, 0, 255}, {20, 0, 0, 255}});
  EXPECT_TRUE(shows(pictures.by_gl, expected));
  EXPECT_TRUE(shows(pictures.by_cpu, expected));
}

TEST_P(Gl, AFaultInTheHookIsReportedWithItsOwnLine) {
  const Result<gl::Renderer> renderer =
      gl::Renderer::create(headless::Context::loader(), pack_of(strip_of({red})), {.hook = "\nvec4 shade(oops"});
  EXPECT_EQ(renderer.error().status, Status::graphics_failure);
  expect_contains(renderer.error().message(), ":2(");
}

}  // namespace
}  // namespace spritepipe::testing

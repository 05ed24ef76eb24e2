#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "headless.hpp"
#include "spritepipe/gl_fog.hpp"
#include "spritepipe/soft_fog.hpp"

namespace spritepipe {
namespace {

using gl::FogMode;

constexpr Size view{96, 64};
constexpr Color ground{200, 200, 200, 255};
constexpr std::array all_modes{FogMode::splat, FogMode::fragment, FogMode::vertex};
constexpr std::array three_viewers{Viewer{20, 20, 30, 0.6F}, Viewer{55.5F, 40, 25, 1}, Viewer{100, 3, 28, 0.5F}};

class GlFog : public ::testing::TestWithParam<headless::Api> {
 protected:
  void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

  static gl::FogRenderer renderer(gl::FogOptions options) {
    auto made = gl::FogRenderer::create(headless::Context::loader(), options);
    if (!made) throw std::runtime_error(made.error().message());
    return std::move(*made);
  }

  std::vector<Color> drawn(gl::FogRenderer& with, const Fog& fog, const Camera& camera = {}) {
    canvas.clear(ground);
    EXPECT_EQ(with.draw(fog, canvas.target(), camera), Status::ok);
    return canvas.read();
  }

  std::vector<Color> drawn(gl::FogOptions options, const Fog& fog, const Camera& camera = {}) {
    gl::FogRenderer with = renderer(options);
    return drawn(with, fog, camera);
  }

  // The differences in red from the CPU's picture, smallest first.
  static std::vector<int> errors(const std::vector<Color>& picture, const Fog& fog, const Camera& camera = {}) {
    std::vector<Color> reference(picture.size(), ground);
    EXPECT_EQ(soft::draw(fog, {reference, view}, camera), Status::ok);
    std::vector<int> differences;
    for (std::size_t i = 0; i < picture.size(); ++i) differences.push_back(std::abs(picture[i].r - reference[i].r));
    std::sort(differences.begin(), differences.end());
    return differences;
  }

  static int tolerance(FogMode mode) { return mode == FogMode::vertex ? 30 : 2; }

  headless::Context context{GetParam()};
  headless::Canvas canvas{view};
};

TEST_P(GlFog, BlackAtHalfOpacityHalvesTheSceneInEveryMode) {
  for (const FogMode mode : all_modes)
    EXPECT_EQ(drawn({mode}, {.color = {0, 0, 0, 128}})[0], (Color{100, 100, 100, 255}));
}

TEST_P(GlFog, EveryModeFollowsTheCpuWhereverTheCameraIs) {
  const Fog fog{.color = {16, 24, 48, 230}, .viewers = three_viewers};
  for (const FogMode mode : all_modes) {
    gl::FogRenderer with = renderer({mode});
    for (const Camera& camera : {Camera{}, Camera{-13.25F, 7, 1}, Camera{10, 10, 2.5F}}) {
      EXPECT_LE(errors(drawn(with, fog, camera), fog, camera).back(), tolerance(mode)) << static_cast<int>(mode);
    }
  }
}

TEST_P(GlFog, GroundThatIsLeftFogsOverAgain) {
  for (const FogMode mode : all_modes) {
    gl::FogRenderer with = renderer({mode});
    std::array viewers{Viewer{0, 0, 30}};
    EXPECT_EQ(drawn(with, {.viewers = viewers})[0].r, 200);
    viewers[0].x = 80;
    EXPECT_EQ(drawn(with, {.viewers = viewers})[0].r, 0);
  }
}

TEST_P(GlFog, VertexModeAgreesAtItsVertices) {
  gl::FogRenderer with = renderer({FogMode::vertex, 1});
  const Fog fog{.viewers = three_viewers};
  const Camera centres_on_whole_units{-0.5F, -0.5F};
  const std::vector<Color> picture = drawn(with, fog, centres_on_whole_units);
  ASSERT_EQ(with.grid(), (Size{9, 9}));

  for (int y = 0; y < view.height; y += view.height / 8) {
    for (int x = 0; x < view.width; x += view.width / 8) {
      EXPECT_NEAR(picture[y * view.width + x].r, 200 * (1 - opacity(fog, static_cast<float>(x), static_cast<float>(y))),
                  1.5);
    }
  }
}

TEST_P(GlFog, VertexErrorShrinksAsTheGridGetsFiner) {
  const Fog fog{.viewers = three_viewers};
  const auto worst = [&](float cells) { return errors(drawn({FogMode::vertex, cells}, fog), fog).back(); };

  EXPECT_GT(worst(1), worst(4));
  EXPECT_GT(worst(4), worst(16));
  EXPECT_EQ(worst(NAN), worst(1));
}

TEST_P(GlFog, VertexModeKeepsItsGridUnderAFlickeringTorch) {
  gl::FogRenderer with = renderer({FogMode::vertex});
  std::array torch{Viewer{40, 30, 17}};
  drawn(with, {.viewers = torch});
  const Size first = with.grid();

  for (const float radius : {19.0F, 17.0F, 26.0F, 0.0F}) {
    torch[0].radius = radius;
    drawn(with, {.viewers = torch});
    EXPECT_EQ(with.grid(), first);
  }
}

TEST_P(GlFog, VertexModeSwallowsNoOpeningHoweverSmall) {
  const std::array pinhole{Viewer{41.5F, 27.5F, 0.1F, 0}};

  EXPECT_EQ(drawn({FogMode::vertex}, {.viewers = pinhole})[27 * view.width + 41].r, 200);
}

TEST_P(GlFog, BadViewersOpenNoHole) {
  const std::array bad{Viewer{0, 0, 0},    Viewer{9, 9, -20},     Viewer{9, 9, NAN},
                       Viewer{NAN, 9, 20}, Viewer{9, 9, 20, NAN}, Viewer{9, 9, INFINITY}};
  for (const FogMode mode : all_modes) {
    const std::vector<Color> picture = drawn({mode}, {.viewers = bad});
    EXPECT_EQ(std::count(picture.begin(), picture.end(), Color{0, 0, 0, 255}), view.width * view.height);
  }
}

TEST_P(GlFog, WallsAndMemoryMatchTheCpu) {
  std::array<std::uint8_t, 60> cells{};
  const std::array walls{Wall{30.2F, 5.1F, 33.3F, 28.4F}, Wall{45.1F, 50.3F, 70.7F, 44.2F}};
  const std::array earlier{Viewer{70, 20, 30}};
  Fog fog{.viewers = earlier, .walls = walls, .memory = {cells, {10, 6}, 4, 2}};
  remember(fog);
  fog.viewers = three_viewers;
  const Camera camera{3, -2, 1.25F};

  for (const FogMode mode : all_modes) {
    const std::vector<int> differences = errors(drawn({mode}, fog, camera), fog, camera);
    // A grid softens the edges of shadows; otherwise only a pixel on the very edge may differ.
    const std::size_t on_edges = mode == FogMode::vertex ? differences.size() / 20 : 2;
    EXPECT_LE(differences[differences.size() - 1 - on_edges], tolerance(mode)) << static_cast<int>(mode);
  }
}

TEST_P(GlFog, ThousandsOfViewersAllCount) {
  std::vector<Viewer> viewers;
  for (int y = 0; y < view.height; ++y) {
    for (int x = 0; x < view.width; ++x)
      viewers.push_back({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 0.9F});
  }
  viewers.pop_back();

  const std::vector<Color> picture = drawn({FogMode::splat}, {.viewers = viewers});
  EXPECT_EQ(std::count(picture.begin(), picture.end(), ground), view.width * view.height - 1);
}

TEST_P(GlFog, DrawsInsideItsTargetWhicheverWayUpItIs) {
  const std::array top_left{Viewer{0, 0, 20}};
  for (const FogMode mode : all_modes) {
    canvas.clear(ground);
    ASSERT_EQ(renderer({mode}).draw({.viewers = top_left}, {{48, 32}, {48, 32}, true}), Status::ok);
    const std::vector<Color> picture = canvas.read();
    EXPECT_EQ(picture[31 * view.width + 48].r, 200);
    EXPECT_EQ(picture[48].r, 0);
    EXPECT_EQ(picture[47].r, 200);
  }
}

TEST_P(GlFog, ShowsFromBothSidesWritesNoDepthAndRestoresTheGamesState) {
  GLuint depth = 0;
  glGenRenderbuffers(1, &depth);
  glBindRenderbuffer(GL_RENDERBUFFER, depth);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, view.width, view.height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_FRONT_AND_BACK);
  const Fog fog{.viewers = three_viewers};

  for (const FogMode mode : all_modes) EXPECT_LE(errors(drawn({mode}, fog), fog).back(), tolerance(mode));
  EXPECT_TRUE(glIsEnabled(GL_CULL_FACE) && glIsEnabled(GL_DEPTH_TEST));
  if (GetParam() == headless::Api::es30) return;  // ES cannot read depth back.
  float written = 0;
  glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &written);
  EXPECT_EQ(written, 1);
}

TEST_P(GlFog, RefusesABadCameraOrTargetAndALostContext) {
  gl::FogRenderer with = renderer({});

  EXPECT_EQ(with.draw({}, canvas.target(), {0, 0, 0}), Status::invalid_argument);
  EXPECT_EQ(with.draw({}, canvas.target(), {NAN, 0, 1}), Status::invalid_argument);
  EXPECT_EQ(with.draw({}, {{-1, 4}}), Status::invalid_argument);
  EXPECT_EQ(with.draw({}, {{0, 0}}), Status::ok);
  EXPECT_EQ(with.draw({}, {{1 << 20, 4}}), Status::graphics_failure);
  with.abandon();
  EXPECT_EQ(with.draw({}, canvas.target()), Status::stale_handle);
}

INSTANTIATE_TEST_SUITE_P(BothApis, GlFog, ::testing::Values(headless::Api::gl33, headless::Api::es30));

}  // namespace
}  // namespace spritepipe

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <gtest/gtest.h>

#include <cmath>

#include "headless.hpp"
#include "spritepipe/gl_effects.hpp"
#include "support/walker.hpp"

namespace spritepipe::testing {
namespace {

constexpr int side = 64;

class GlEffects : public ::testing::TestWithParam<headless::Api> {
 protected:
  void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

  // A grey square over x 24..40 and y 8..24, on black.
  std::vector<Color> drawn(const gl::Effects& effects, std::uint8_t grey = 255,
                           const gl::Target& target = {{side, side}}, int samples = 0) {
    const headless::Canvas canvas({side, side}, samples);
    canvas.clear({0, 0, 0, 255});
    glEnable(GL_SCISSOR_TEST);
    glScissor(24, 40, 16, 16);
    const float level = static_cast<float>(grey) / 255;
    glClearBufferfv(GL_COLOR, 0, std::array{level, level, level, 1.0F}.data());
    EXPECT_EQ(renderer->draw(effects, target), Status::ok);
    EXPECT_TRUE(glIsEnabled(GL_SCISSOR_TEST));
    glDisable(GL_SCISSOR_TEST);
    return canvas.read();
  }

  static int red(const std::vector<Color>& picture, int x, int y) { return picture[y * side + x].r; }

  headless::Context context{GetParam()};
  Result<gl::EffectRenderer> renderer = gl::EffectRenderer::create(headless::Context::loader());
};

TEST_P(GlEffects, BlurSoftensEdgesEvenlyAndKeepsTheLight) {
  const std::vector<Color> picture = drawn({.blur = 1});

  EXPECT_EQ(red(picture, 32, 16), 255);
  EXPECT_NEAR(red(picture, 23, 16) + red(picture, 24, 16), 255, 3);
  EXPECT_GT(red(picture, 22, 16), 30);
  EXPECT_NEAR(red(picture, 22, 16), red(picture, 41, 16), 1);
  EXPECT_NEAR(red(picture, 32, 6), red(picture, 32, 25), 1);
  EXPECT_EQ(red(picture, 32, 48), 0);
}

TEST_P(GlEffects, OnlyWhatIsBrighterThanTheThresholdGlows) {
  EXPECT_GT(red(drawn({.bloom = 1}), 18, 16), 5);
  EXPECT_EQ(drawn({.bloom = 1}, 100), drawn({}, 100));
}

TEST_P(GlEffects, PicturesDifferDuringARewindAndMatchBeforeAndAfter) {
  const std::vector<Color> plain = drawn({});
  Walk walk(exact);
  walk.run(20);
  for (const bool held : {false, true, true, false}) {
    walk.tick(held);
    EXPECT_EQ(drawn({.blur = walk.rewind.effect(), .bloom = walk.rewind.effect()}) != plain, held);
  }
}

TEST_P(GlEffects, StaysInsideItsTargetAndResolvesMultisampling) {
  const std::vector<Color> right_half = drawn({.blur = 1}, 255, {{32, side}, {32, 0}});

  EXPECT_EQ(red(right_half, 23, 16), 0);
  EXPECT_GT(red(right_half, 40, 16), 30);
  EXPECT_EQ(drawn({.blur = 1}, 255, {{side, side}}, 4), drawn({.blur = 1}));
}

TEST_P(GlEffects, BadSettingsAreClamped) {
  EXPECT_EQ(drawn({NAN, -1, NAN, NAN}), drawn({}));
  EXPECT_EQ(drawn({9, 1, INFINITY, NAN}), drawn({1, 1, 32, 0}));
  EXPECT_EQ(renderer->draw({.blur = 1}, {{-1, 1}}), Status::invalid_argument);
}

INSTANTIATE_TEST_SUITE_P(BothApis, GlEffects, ::testing::Values(headless::Api::gl33, headless::Api::es30));

}  // namespace
}  // namespace spritepipe::testing

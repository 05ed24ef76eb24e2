#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "headless.hpp"
#include "model/sprite.hpp"
#include "spritepipe/gl.hpp"

namespace spritepipe::testing {

using model::Image;

inline constexpr Color red{255, 0, 0, 255};
inline constexpr Color green{0, 255, 0, 255};
inline constexpr Color blue{0, 0, 255, 255};
inline constexpr SpriteId first_sprite{0};
inline constexpr std::array techniques{gl::Technique::atlas, gl::Technique::texture, gl::Technique::uniform};

[[nodiscard]] Image filled(Size size, Color color);
/// Opaque and with no symmetry, in exactly `colors` colours that depend on `seed`, given enough pixels.
[[nodiscard]] Image speckled(Size size, int colors, int seed = 0);
/// A row of pixels.
[[nodiscard]] Image strip_of(const std::vector<Color>& colors);
/// Copies the visible pixels of `source`.
void paste_visible(Image& target, const Image& source, Point at);

/// One frame, with the pivot at the top left.
[[nodiscard]] model::Sprite sprite_of(const std::string& name, const std::vector<Image>& layers);
[[nodiscard]] Pack pack_of(const std::vector<model::Sprite>& sprites, int page_size = 2048);
[[nodiscard]] Pack pack_of(const Image& picture);
/// Every sprite's first frame at the origin.
[[nodiscard]] DrawList list_of(const Pack& pack);

[[nodiscard]] gl::Renderer renderer_for(const Pack& pack, gl::Technique technique = gl::Technique::atlas);
/// Premultiplied, as GL leaves it.
[[nodiscard]] Image picture_on(const headless::Canvas& canvas);
[[nodiscard]] Image drawn(gl::Renderer& renderer, const DrawList& list, Size size, const Camera& camera = {});
/// With straight alpha.
[[nodiscard]] Image drawn_on_cpu(const DrawList& list, Size size, const Camera& camera = {});

/// Compares what GL left with a picture in straight alpha.
[[nodiscard]] ::testing::AssertionResult shows(const Image& premultiplied, const Image& expected, int tolerance = 0);

/// Runs each test in a new context of each API, and fails it for any GL error.
class Gl : public ::testing::TestWithParam<headless::Api> {
 protected:
  void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

  headless::Context context_{GetParam()};
};

}  // namespace spritepipe::testing

// What the specifications allow a driver to do, whether or not Mesa does it by itself.

#include <cstring>

#include "fixture.hpp"
#include "spritepipe/gl_effects.hpp"
#include "spritepipe/gl_fog.hpp"

namespace spritepipe::testing {
namespace {

// A framebuffer of 16 by 8 pixels in any format, bound from its creation.
class Framebuffer {
 public:
  static constexpr Size size{16, 8};

  explicit Framebuffer(GLenum format, int samples = 0) : format_(format) {
    glGenRenderbuffers(1, &storage_);
    glBindRenderbuffer(GL_RENDERBUFFER, storage_);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glGenFramebuffers(1, &name_);
    glBindFramebuffer(GL_FRAMEBUFFER, name_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage_);
    glClearBufferfv(GL_COLOR, 0, std::array{0.0F, 0.0F, 0.0F, 1.0F}.data());
  }

  // The bytes that are stored, with no conversion.
  [[nodiscard]] Color at(int x, int y) const {
    const Framebuffer resolved(format_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved.name_);
    Color color;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    glBindFramebuffer(GL_FRAMEBUFFER, name_);
    return color;
  }

 private:
  GLenum format_;
  GLuint name_ = 0;  // The context deletes these.
  GLuint storage_ = 0;
};

void expect_near(Color got, Color wanted, int tolerance) {
  EXPECT_TRUE(shows(strip_of({got}), strip_of({wanted}), tolerance));
}

constexpr Color rust{160, 80, 24, 255};

void fill_with_rust() {
  const Pack pack = pack_of(filled(Framebuffer::size, rust));
  EXPECT_EQ(renderer_for(pack).draw(list_of(pack), {Framebuffer::size}), Status::ok);
}

TEST_P(Gl, AnSrgbTargetGetsTheColoursOfTheArt) {
  const Framebuffer target(GL_SRGB8_ALPHA8);
  fill_with_rust();
  expect_near(target.at(3, 3), rust, 1);

  EXPECT_EQ(gl::EffectRenderer::create(headless::Context::loader())->draw({.blur = 1}, {Framebuffer::size}),
            Status::ok);
  expect_near(target.at(3, 3), rust, 1);

  constexpr Color mist{40, 90, 200, 255};
  EXPECT_EQ(gl::FogRenderer::create(headless::Context::loader())->draw({mist}, {Framebuffer::size}), Status::ok);
  expect_near(target.at(3, 3), mist, 1);
}

TEST_P(Gl, EffectsWorkOnAPartOfAMultisampledTargetOfAnyFormat) {
  Result<gl::EffectRenderer> effects = gl::EffectRenderer::create(headless::Context::loader());
  for (const GLenum format : {GL_RGBA8, GL_RGB8, GL_SRGB8_ALPHA8, GL_RGB10_A2, GL_RGB565}) {
    SCOPED_TRACE(format);
    const Framebuffer target(format, 4);
    fill_with_rust();
    EXPECT_EQ(effects->draw({.bloom = 0.5F, .threshold = 0}, {{8, 4}, {6, 2}}), Status::ok);
    const int tolerance = format == GL_RGB565 ? 16 : 2;
    expect_near(target.at(9, 3), {240, 120, 36, 255}, tolerance);
    expect_near(target.at(5, 3), rust, tolerance);
  }
}

// A driver on which the next call of one function fails, as when memory runs out.
struct FailingDriver {
  static inline std::string function;
  static inline bool armed = false;

  template <auto Real, class... Arguments>
  static void call(Arguments... arguments) {
    if (std::exchange(armed, false)) return glEnable(0);  // Raises an error flag.
    Real(arguments...);
  }

  template <auto Real, class... Arguments>
  static gl::Loader::Function wrapped(void (* /*signature*/)(Arguments...)) {
    return reinterpret_cast<gl::Loader::Function>(&call<Real, Arguments...>);
  }

  static gl::Loader::Function find(const char* name) {
    if (name != function) return headless::Context::loader()(name);
    if (function == "glTexImage2D") return wrapped<glTexImage2D>(glTexImage2D);
    if (function == "glTexImage3D") return wrapped<glTexImage3D>(glTexImage3D);
    if (function == "glBufferData") return wrapped<glBufferData>(glBufferData);
    return wrapped<glBlitFramebuffer>(glBlitFramebuffer);
  }

  static gl::Loader failing_once(const char* name) {
    function = name;
    armed = true;
    return find;
  }
};

TEST_P(Gl, PagesThatTheDriverDoesNotTakeAreReported) {
  const Result<gl::Renderer> renderer =
      gl::Renderer::create(FailingDriver::failing_once("glTexImage3D"), pack_of(strip_of({red})));
  EXPECT_EQ(renderer.error().status, Status::graphics_failure);
  EXPECT_NE(std::strstr(renderer.error().message(), "no room"), nullptr);
}

TEST_P(Gl, AFailedUploadIsReportedAndTriedAgain) {
  const Pack pack = pack_of(strip_of({red}));
  for (const char* function : {"glTexImage2D", "glBufferData"}) {
    for (const BlendMode blend : {BlendMode::normal, BlendMode::add}) {
      Result<gl::Renderer> renderer = gl::Renderer::create(FailingDriver::failing_once(function), pack);
      DrawList list(pack);
      list.add(first_sprite, 0, {.blend = blend});
      const Framebuffer target(GL_RGBA8);
      EXPECT_EQ(renderer->draw(list, {{1, 1}}), Status::graphics_failure) << function;
      EXPECT_EQ(renderer->draw(list, {{1, 1}}), Status::ok) << function;
      EXPECT_EQ(target.at(0, 0), red);
    }
  }
}

TEST_P(Gl, FogReportsAFailedUpload) {
  const Framebuffer target(GL_RGBA8);
  const std::array viewers{Viewer{4, 4, 6}};
  for (const auto& [function, mode] :
       {std::pair{"glTexImage2D", gl::FogMode::splat}, {"glBufferData", gl::FogMode::vertex}}) {
    Result<gl::FogRenderer> fog = gl::FogRenderer::create(FailingDriver::failing_once(function), {mode});
    EXPECT_NE(fog->draw({.viewers = viewers}, {Framebuffer::size}), Status::ok) << function;
    EXPECT_EQ(fog->draw({.viewers = viewers}, {Framebuffer::size}), Status::ok) << function;
  }
}

TEST_P(Gl, EffectsLeaveATargetThatCannotBeCopiedAsItWas) {
  const Framebuffer target(GL_RGBA8, 4);
  fill_with_rust();
  Result<gl::EffectRenderer> effects = gl::EffectRenderer::create(FailingDriver::failing_once("glBlitFramebuffer"));
  EXPECT_EQ(effects->draw({.blur = 1}, {Framebuffer::size}), Status::graphics_failure);
  EXPECT_EQ(target.at(3, 3), rust);
}

TEST_P(Gl, TheGamesOwnErrorIsNotTakenForOursAndASteadyFrameLeavesItAlone) {
  const Framebuffer target(GL_RGBA8);
  const Pack pack = pack_of(strip_of({red}));
  glEnable(0);
  gl::Renderer renderer = renderer_for(pack);
  glEnable(0);
  EXPECT_EQ(renderer.draw(list_of(pack), {{1, 1}}), Status::ok);
  glEnable(0);
  EXPECT_EQ(renderer.draw(list_of(pack), {{1, 1}}), Status::ok);
  EXPECT_EQ(glGetError(), GLenum{GL_INVALID_ENUM});
}

}  // namespace
}  // namespace spritepipe::testing

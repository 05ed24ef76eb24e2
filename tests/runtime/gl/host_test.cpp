#include <cmath>
#include <cstring>
#include <map>

#include "fixture.hpp"
#include "support/workspace.hpp"

namespace spritepipe::testing {
namespace {

using Settings = std::vector<std::pair<GLenum, GLint>>;

std::vector<GLenum> harmful_switches(bool es) {
  std::vector<GLenum> all{GL_CULL_FACE, GL_DEPTH_TEST,         GL_STENCIL_TEST,    GL_SCISSOR_TEST,
                          GL_DITHER,    GL_RASTERIZER_DISCARD, GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE};
  if (!es) all.insert(all.end(), {GL_COLOR_LOGIC_OP, GL_FRAMEBUFFER_SRGB, GL_SAMPLE_MASK, GL_CLIP_DISTANCE3});
  return all;
}

Settings harmful_unpacking(bool es) {
  Settings all{{GL_UNPACK_ALIGNMENT, 8},   {GL_UNPACK_ROW_LENGTH, 3}, {GL_UNPACK_IMAGE_HEIGHT, 2},
               {GL_UNPACK_SKIP_PIXELS, 1}, {GL_UNPACK_SKIP_ROWS, 1},  {GL_UNPACK_SKIP_IMAGES, 1}};
  if (!es) all.emplace_back(GL_UNPACK_SWAP_BYTES, 1);
  return all;
}

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
  GLuint name = 0;
  generate(1, &name);
  return name;
}

GLuint host_program(bool es) {
  const GLuint program = glCreateProgram();
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::array texts{es ? "#version 300 es\n" : "#version 330\n",
                           stage == GL_VERTEX_SHADER ? "void main() { gl_Position = vec4(0); }" : "void main() {}"};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, texts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

void bind_host_objects(bool es) {
  glUseProgram(host_program(es));
  glBindVertexArray(generated(glGenVertexArrays));
  for (const GLenum kind : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER}) {
    glBindBuffer(kind, generated(glGenBuffers));
  }
  for (GLuint unit = 0; unit < 6; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, generated(glGenTextures));
    glBindTexture(GL_TEXTURE_2D_ARRAY, generated(glGenTextures));
    // A new sampler filters and wants mipmaps.
    glBindSampler(unit, generated(glGenSamplers));
  }
}

void make_state_hostile(bool es) {
  bind_host_objects(es);
  for (const GLenum name : harmful_switches(es)) glEnable(name);
  for (const auto& [name, value] : harmful_unpacking(es)) glPixelStorei(name, value);
  glCullFace(GL_FRONT_AND_BACK);
  glScissor(0, 0, 1, 1);
  glViewport(5, 6, 7, 8);
  glSampleCoverage(0, GL_FALSE);
  glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  glBlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_SRC_ALPHA, GL_ONE);
  glBlendEquationSeparate(GL_FUNC_SUBTRACT, GL_MIN);
  if (es) return;
  glLogicOp(GL_INVERT);
  glSampleMaski(0, 0);
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
}

// By the setting's name and the texture unit.
std::map<std::pair<GLenum, GLuint>, std::array<GLint, 4>> state_of_context(bool es) {
  std::vector<GLenum> names = harmful_switches(es);
  for (const auto& setting : harmful_unpacking(es)) names.push_back(setting.first);
  names.insert(names.end(), {GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING,
                             GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_ACTIVE_TEXTURE,
                             GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING, GL_VIEWPORT, GL_SCISSOR_BOX,
                             GL_COLOR_WRITEMASK, GL_BLEND, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                             GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});
  if (!es) names.push_back(GL_POLYGON_MODE);
  std::map<std::pair<GLenum, GLuint>, std::array<GLint, 4>> state;
  for (const GLenum name : names) glGetIntegerv(name, state[{name, 0}].data());
  for (GLuint unit = 0; unit < 6; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_BINDING}) {
      glGetIntegerv(name, state[{name, unit}].data());
    }
  }
  glActiveTexture(state[{GL_ACTIVE_TEXTURE, 0}][0]);
  return state;
}

// Several pages whose width is no multiple of 8, and a faded group: every kind of upload.
struct DemandingScene {
  Image top = speckled({50, 40}, 200, 1);
  Pack pack = pack_of({sprite_of("layers", {speckled({50, 40}, 100, 2), top})}, 36);
  DrawList list = list_of(pack);
  Image expected{50, 80};

  DemandingScene() {
    list.add(first_sprite, 0, {.y = 40, .tint = {255, 255, 255, 100}});
    paste_visible(expected, top, {});
    for (Color& pixel : top.pixels) pixel.a = 100;
    paste_visible(expected, top, {0, 40});
  }
};

TEST_P(Gl, HostileHostStateChangesNoPixelAndComesBackUntouched) {
  const bool es = GetParam() == headless::Api::es30;
  const DemandingScene scene;
  for (const gl::Technique technique : techniques) {
    const headless::Canvas canvas({50, 80}, 4);
    make_state_hostile(es);
    const auto before = state_of_context(es);
    {
      gl::Renderer renderer = renderer_for(scene.pack, technique);
      EXPECT_EQ(state_of_context(es), before);
      EXPECT_EQ(renderer.draw(scene.list, canvas.target()), Status::ok);
      EXPECT_EQ(state_of_context(es), before);
    }
    EXPECT_EQ(state_of_context(es), before);

    for (const GLenum name : harmful_switches(es)) glDisable(name);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    EXPECT_TRUE(shows(picture_on(canvas), scene.expected));
  }
}

TEST_P(Gl, AHostProgramThatWasDeletedWhileInUseCausesNoError) {
  const GLuint program = host_program(GetParam() == headless::Api::es30);
  glUseProgram(program);
  glDeleteProgram(program);
  const Pack pack = pack_of(strip_of({red}));
  gl::Renderer renderer = renderer_for(pack);

  EXPECT_TRUE(shows(drawn(renderer, list_of(pack), {1, 1}), strip_of({red})));
}

TEST_P(Gl, DrawingNeedsNoPixelsOnTheCpu) {
  const Image source = speckled({20, 20}, 30);
  Pack pack = pack_of(source);
  gl::Renderer renderer = renderer_for(pack);
  pack = pack.without_pixels();

  EXPECT_TRUE(shows(drawn(renderer, list_of(pack), {20, 20}), source));
  EXPECT_EQ(gl::Renderer::create(headless::Context::loader(), pack).error().status, Status::no_pixels);
}

TEST_P(Gl, AfterAContextLossANewRendererDrawsTheSameList) {
  const DemandingScene scene;
  auto lost_context = std::make_unique<headless::Context>(GetParam());
  gl::Renderer lost = renderer_for(scene.pack);
  EXPECT_TRUE(shows(drawn(lost, scene.list, {50, 80}), scene.expected));
  lost_context.reset();
  context_.make_current();

  // The new objects get the very names that the old renderer knows.
  gl::Renderer rebuilt = renderer_for(scene.pack);
  lost.abandon();

  EXPECT_EQ(lost.draw(scene.list, {{50, 80}}), Status::stale_handle);
  EXPECT_TRUE(shows(drawn(rebuilt, scene.list, {50, 80}), scene.expected));
}

TEST_P(Gl, ARendererLeavesNoObjectBehind) {
  const DemandingScene scene;
  const auto live_objects = [] {
    int count = 0;
    for (GLuint n = 1; n < 64; ++n) {
      count += glIsTexture(n) + glIsBuffer(n) + glIsVertexArray(n) + glIsProgram(n) + glIsShader(n);
    }
    return count;
  };
  {
    gl::Renderer renderer = renderer_for(scene.pack, gl::Technique::texture);
    EXPECT_TRUE(shows(drawn(renderer, scene.list, {50, 80}), scene.expected));
    EXPECT_GT(live_objects(), 0);
  }
  EXPECT_EQ(live_objects(), 0);
}

TEST_P(Gl, AListOfAnotherPackOrASenselessCameraIsRefused) {
  const Pack pack = pack_of(strip_of({red}));
  gl::Renderer renderer = renderer_for(pack);

  EXPECT_EQ(renderer.draw(list_of(pack_of(strip_of({blue}))), {{1, 1}}), Status::stale_handle);
  EXPECT_EQ(renderer.draw(list_of(pack), {{1, 1}}, {.zoom = 0}), Status::invalid_argument);
  EXPECT_EQ(renderer.draw(list_of(pack), {{1, 1}}, {.x = NAN}), Status::invalid_argument);
  EXPECT_EQ(renderer.draw(list_of(pack), {{0, 0}}), Status::ok);
  EXPECT_EQ(renderer.statistics().draw_calls, 0U);
}

// Why a renderer cannot be made when the loader gives `Replacement` for the function `Name`.
template <const char* Name, auto Replacement>
std::string refusal_with() {
  const auto find = +[](const char* name) {
    if (std::strcmp(name, Name) == 0) return reinterpret_cast<gl::Loader::Function>(Replacement);
    return headless::Context::loader()(name);
  };
  const Result<gl::Renderer> renderer = gl::Renderer::create(find, pack_of(speckled({64, 64}, 200)));
  EXPECT_EQ(renderer.error().status, Status::graphics_failure);
  return renderer.error().message();
}

constexpr char get_string[] = "glGetString";
constexpr char get_integers[] = "glGetIntegerv";
constexpr char set_divisor[] = "glVertexAttribDivisor";

const char* no_version(GLenum /*name*/) { return nullptr; }
const char* old_version(GLenum /*name*/) { return "OpenGL ES 2.0 Example"; }
void tiny_textures(GLenum name, GLint* values) {
  glGetIntegerv(name, values);
  if (name == GL_MAX_TEXTURE_SIZE) *values = 16;
}

TEST_P(Gl, AnUnfitDriverIsRefusedWithTheReason) {
  expect_contains(refusal_with<get_string, no_version>(), "no OpenGL context is current");
  expect_contains(refusal_with<get_string, old_version>(), "the context is OpenGL ES 2.0 Example");
  expect_contains(refusal_with<set_divisor, gl::Loader::Function{}>(), "does not find glVertexAttribDivisor");
  expect_contains(refusal_with<get_integers, tiny_textures>(), "--page-size");
}

}  // namespace
}  // namespace spritepipe::testing

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "bench/harness.hpp"
#include "headless.hpp"
#include "spritepipe/gl_fog.hpp"

namespace spritepipe::bench::fog {
namespace {

constexpr Size screen{1280, 720};
constexpr int viewer_count = 1000;

// The baseline is what a graphics programmer writes first: one instanced quad a viewer, added into a texture of sight,
// and then one pass that lays the fog over the scene. It has no camera, walls or memory, and restores no state.
constexpr const char* disc_vertex = R"(#version 330
layout(location = 0) in vec4 viewer;  // x, y, radius, softness
uniform vec2 screen;
out vec2 offset;  // From the centre, in radii.
flat out float steepness;
void main() {
  offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  steepness = 1.0 / viewer.w;
  vec2 place = (viewer.xy + offset * viewer.z) / screen * 2.0 - 1.0;
  gl_Position = vec4(place.x, -place.y, 0.0, 1.0);
})";
constexpr const char* disc_fragment = R"(#version 330
in vec2 offset;
flat in float steepness;
out vec4 sight;
void main() { sight = vec4(clamp((1.0 - length(offset)) * steepness, 0.0, 1.0)); })";
constexpr const char* cover_vertex = R"(#version 330
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); })";
constexpr const char* cover_fragment = R"(#version 330
uniform sampler2D sight;
out vec4 fog;
void main() { fog = vec4(0.0, 0.0, 0.0, 1.0 - texelFetch(sight, ivec2(gl_FragCoord.xy), 0).r); })";

GLuint linked_program(const char* vertex, const char* fragment) {
  const GLuint program = glCreateProgram();
  for (const auto& [stage, text] : {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

// Its objects go with the context.
class PlainSplats {
 public:
  PlainSplats() {
    glGenTextures(1, &sight_);
    glBindTexture(GL_TEXTURE_2D, sight_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, screen.width, screen.height, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sight_, 0);

    glGenVertexArrays(1, &layout_);
    glBindVertexArray(layout_);
    glGenBuffers(1, &viewers_);
    glBindBuffer(GL_ARRAY_BUFFER, viewers_);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Viewer), nullptr);
    glVertexAttribDivisor(0, 1);

    glUseProgram(discs_);
    glUniform2f(glGetUniformLocation(discs_, "screen"), screen.width, screen.height);
  }

  void draw(std::span<const Viewer> viewers, const headless::Canvas& canvas) const {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, viewers_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(viewers.size_bytes()), viewers.data(), GL_STREAM_DRAW);
    glViewport(0, 0, screen.width, screen.height);
    glEnable(GL_BLEND);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glUseProgram(discs_);
    glBlendFunc(GL_ONE, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(viewers.size()));

    canvas.bind();
    glUseProgram(cover_);
    glBindTexture(GL_TEXTURE_2D, sight_);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }

 private:
  GLuint discs_ = linked_program(disc_vertex, disc_fragment);
  GLuint cover_ = linked_program(cover_vertex, cover_fragment);
  GLuint sight_ = 0;
  GLuint framebuffer_ = 0;
  GLuint layout_ = 0;
  GLuint viewers_ = 0;
};

std::vector<Viewer> scattered_viewers() {
  std::minstd_rand random(1);
  const auto up_to = [&](int limit) { return static_cast<float>(random() % (16 * limit)) / 16; };
  std::vector<Viewer> viewers(viewer_count);
  for (Viewer& viewer : viewers) viewer = {up_to(screen.width), up_to(screen.height), 24, 0.5F};
  return viewers;
}

// The formula in double precision, with none of the runtime's code.
std::vector<double> sight_by_formula(std::span<const Viewer> viewers) {
  std::vector<double> sight(screen.width * screen.height);
  for (const Viewer& viewer : viewers) {
    const int last_row = std::min(static_cast<int>(viewer.y + viewer.radius), screen.height - 1);
    for (int y = std::max(static_cast<int>(viewer.y - viewer.radius), 0); y <= last_row; ++y) {
      for (int x = 0; x < screen.width; ++x) {
        const double dx = x + 0.5 - viewer.x;
        const double dy = y + 0.5 - viewer.y;
        const double inside = viewer.radius - std::sqrt(dx * dx + dy * dy);
        sight[y * screen.width + x] += std::clamp(inside / (viewer.radius * viewer.softness), 0.0, 1.0);
      }
    }
  }
  return sight;
}

void run(const Options& /*options*/, Figures& figures) {
  const headless::Context context;
  const headless::Canvas canvas(screen);
  const std::vector<Viewer> viewers = scattered_viewers();
  const std::vector<double> sight = sight_by_formula(viewers);
  const PlainSplats plain;
  auto renderer = gl::FogRenderer::create(headless::Context::loader());
  require(static_cast<bool>(renderer), renderer.error().message());

  const auto draw_splats = [&] {
    require(renderer->draw({.viewers = viewers}, canvas.target()) == Status::ok, "the fog was not drawn");
    glFinish();
  };
  const auto draw_plain = [&] {
    plain.draw(viewers, canvas);
    glFinish();
  };
  // Black fog over white leaves the sight itself.
  const auto error_of = [&](const auto& draw) {
    canvas.clear(white);
    draw();
    const std::vector<Color> picture = canvas.read();
    double worst = 0;
    for (std::size_t i = 0; i < sight.size(); ++i) {
      worst = std::max(worst, std::abs(picture[i].r - 255 * std::min(sight[i], 1.0)));
    }
    return worst;
  };
  const double splat_error = error_of(draw_splats);
  // Each disc is rounded to eight bits before it is added, and a few overlap.
  constexpr double allowed_error = 3;
  require(splat_error <= allowed_error, "the fog strays from its formula");
  require(error_of(draw_plain) <= allowed_error, "the baseline strays from the formula");

  const std::vector<double> seconds = race(100, {draw_splats, draw_plain});
  figures.add("viewers", viewer_count);
  figures.add("splat_ms", seconds[0] * 1e3);
  figures.add("plain_splat_ms", seconds[1] * 1e3);
  figures.add("max_error", splat_error);
}

const Benchmark benchmark("fog", run);

}  // namespace
}  // namespace spritepipe::bench::fog

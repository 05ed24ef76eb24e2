#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "bench/harness.hpp"
#include "headless.hpp"
#include "spritepipe/gl_fog.hpp"

namespace spritepipe::bench::fog {
namespace {

constexpr Size screen{1280, 720};
constexpr int viewer_count = 1000;

// The usual way, with viewers in uniforms and the division done beforehand.
constexpr const char* loop_vertex = R"(
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); }
)";
constexpr const char* loop_fragment = R"(
layout(origin_upper_left) in vec4 gl_FragCoord;
uniform vec4 viewers[1000];
out vec4 result;
void main() {
  float sum = 0.0;
  for (int i = 0; i < viewers.length() && !(STOPS_WHEN_CLEAR && sum >= 1.0); ++i) {
    sum += clamp((viewers[i].z - distance(gl_FragCoord.xy, viewers[i].xy)) * viewers[i].w, 0.0, 1.0);
  }
  result = vec4(0.0, 0.0, 0.0, max(1.0 - sum, 0.0));
}
)";

class LoopShader {
 public:
  explicit LoopShader(bool stops_when_clear) {
    const char* choice = stops_when_clear ? "#define STOPS_WHEN_CLEAR true" : "#define STOPS_WHEN_CLEAR false";
    for (const auto& [stage, text] : {std::pair{GL_VERTEX_SHADER, loop_vertex}, {GL_FRAGMENT_SHADER, loop_fragment}}) {
      const GLuint shader = glCreateShader(stage);
      glShaderSource(shader, 3, std::array{"#version 330\n", choice, text}.data(), nullptr);
      glCompileShader(shader);
      glAttachShader(program_, shader);
    }
    glLinkProgram(program_);
    glGenVertexArrays(1, &no_vertices_);
  }

  void draw(std::span<const Viewer> viewers) const {
    std::vector<float> values;
    for (const auto& [x, y, radius, softness] : viewers)
      values.insert(values.end(), {x, y, radius, 1 / (radius * softness)});
    glUseProgram(program_);
    glUniform4fv(glGetUniformLocation(program_, "viewers"), viewer_count, values.data());
    glBindVertexArray(no_vertices_);
    glViewport(0, 0, screen.width, screen.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glFinish();
  }

 private:
  GLuint program_ = glCreateProgram();
  GLuint no_vertices_ = 0;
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
  const LoopShader loop(false);
  const LoopShader stopping_loop(true);
  auto renderer = gl::FogRenderer::create(headless::Context::loader());
  require(static_cast<bool>(renderer), renderer.error().message());

  const auto draw_splats = [&] {
    require(renderer->draw({.viewers = viewers}, canvas.target()) == Status::ok, "the fog was not drawn");
    glFinish();
  };
  const auto draw_loop = [&] { loop.draw(viewers); };
  const auto draw_stopping_loop = [&] { stopping_loop.draw(viewers); };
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
  require(error_of(draw_loop) <= 1 && error_of(draw_stopping_loop) <= 1, "a looping shader draws another picture");

  constexpr int splat_frames = 20;
  const auto draw_many_splats = [&] {
    for (int frame = 0; frame < splat_frames; ++frame) draw_splats();
  };
  const std::vector<double> seconds = race(3, {draw_many_splats, draw_loop, draw_stopping_loop});
  const double splat = seconds[0] / splat_frames;
  figures.add("viewers", viewer_count);
  figures.add("splat_ms", 1000 * splat);
  figures.add("loop_ms", 1000 * seconds[1]);
  figures.add("stopping_loop_ms", 1000 * seconds[2]);
  figures.add("speedup_over_loop", seconds[1] / splat);
  figures.add("speedup_over_stopping_loop", seconds[2] / splat);
  figures.add("max_error", splat_error);
}

const Benchmark benchmark("fog", run);

}  // namespace
}  // namespace spritepipe::bench::fog

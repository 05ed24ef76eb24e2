#include "gl/fog/fog_shaders.hpp"

#include <bit>

#include "gl/shader.hpp"

namespace spritepipe::gl::detail {
namespace {

// The layout of `sight` is given in sight_list.hpp; `hides` and `revealed_by` are those of core/fog/sight.cpp.
constexpr const char* fog_common = R"(
uniform vec4 fog[5];
uniform sampler2D sight;
#define VIEW fog[0]
#define COLOR fog[1]
#define MEMORY_AREA fog[2]
#define GRID fog[3]
#define STRENGTH fog[4].x

vec4 fetch(int i) { return texelFetch(sight, ivec2(i & 2047, i >> 11), 0); }
vec4 to_clip(vec2 pixel) { return vec4((pixel / VIEW.xy * 2.0 - 1.0) * vec2(1.0, VIEW.z), 0.0, 1.0); }
float cross2(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

bool hides(vec2 a, vec2 b, vec2 p) {
  return cross2(p, a) * cross2(p, b) <= 0.0 && cross2(a, b) * cross2(b - a, p - a) < 0.0;
}

float revealed_by(vec2 offset, vec2 reach, ivec2 walls) {
  float share = clamp((reach.x - length(offset)) * reach.y, 0.0, 1.0);
#if WALLS
  for (int i = walls.x; i < walls.y && share > 0.0; ++i) {
    vec4 wall = fetch(i);
    if (hides(wall.xy, wall.zw, offset)) share = 0.0;
  }
#endif
  return share;
}

ivec2 walls_of(int viewer) {
#if WALLS
  return ivec2(fetch(int(VIEW.w) + viewer).xy);
#else
  return ivec2(0);
#endif
}

float visibility(vec2 pixel) {
  float sum = 0.0;
  for (int i = 0; i < int(VIEW.w) && sum < 1.0; ++i) {
    vec4 viewer = fetch(i);
    sum += revealed_by(pixel - viewer.xy, viewer.zw, walls_of(i));
  }
  return sum;
}
)";

constexpr const char* screen_vertex = R"(
out vec2 pixel;
void main() {
  pixel = vec2(gl_VertexID & 1, gl_VertexID >> 1) * VIEW.xy;
  gl_Position = to_clip(pixel);
}
)";

constexpr const char* grid_vertex = R"(
layout(location = 0) in vec2 uv;
out vec2 pixel;
out float seen;
void main() {
  pixel = GRID.xy + uv * GRID.zw;
  seen = min(visibility(pixel), COLOR.a);
  gl_Position = to_clip(pixel);
}
)";

// A disc is drawn as a square of two triangles, with no vertex buffer. The six corners are (0,0) (1,0) (0,1) and
// (1,0) (0,1) (1,1): x is the low bit of the corner's number, and y is that bit of 52, which is 110100 in binary.
constexpr const char* disc_vertex = R"(
out vec2 offset;
flat out vec2 reach;
flat out ivec2 walls;
void main() {
  int corner = gl_VertexID % 6;
  vec4 viewer = fetch(gl_VertexID / 6);
  vec2 side = vec2(corner & 1, (52 >> corner) & 1) * 2.0 - 1.0;
  vec2 pixel = clamp(viewer.xy + side * viewer.z, vec2(0.0), VIEW.xy);
  offset = pixel - viewer.xy;
  reach = viewer.zw;
  walls = walls_of(gl_VertexID / 6);
  gl_Position = to_clip(pixel);
}
)";

constexpr const char* disc_fragment = R"(
in vec2 offset;
flat in vec2 reach;
flat in ivec2 walls;
out vec4 result;
void main() { result = vec4(revealed_by(offset, reach, walls)); }
)";

constexpr const char* fog_fragment = R"(
uniform sampler2D discs;
uniform sampler2D memory;
in vec2 pixel;
#if PASS == PER_VERTEX
in float seen;
#endif
out vec4 result;
void main() {
#if PASS == PER_PIXEL
  float clear = visibility(pixel);
#elif PASS == PER_VERTEX
  float clear = seen;
#else
  float clear = texelFetch(discs, ivec2(pixel), 0).r;
#endif
#if MEMORY
  vec2 uv = (pixel - MEMORY_AREA.xy) / MEMORY_AREA.zw;
  clear = max(clear, floor(uv) == vec2(0.0) ? textureLod(memory, uv, 0.0).r * STRENGTH : 0.0);
#endif
  result = vec4(COLOR.rgb, 1.0) * max(COLOR.a - clear, 0.0);
}
)";

Result<Name> make_fog_program(const Functions& gl, FogPass pass, FogFeatures features) {
  // Each question mark is replaced by one digit, in order.
  char defines[] = "#define PER_PIXEL 0\n#define PER_VERTEX 1\n#define PASS ?\n#define WALLS ?\n#define MEMORY ?\n";
  const std::array values{static_cast<int>(pass), features.walls ? 1 : 0, features.memory ? 1 : 0};
  std::size_t next = 0;
  for (char& letter : defines) {
    if (letter == '?') letter = static_cast<char>('0' + values[next++]);
  }
  if (pass == FogPass::discs) return make_program(gl, {defines, fog_common, disc_vertex, disc_fragment});
  return make_program(gl,
                      {defines, fog_common, pass == FogPass::per_vertex ? grid_vertex : screen_vertex, fog_fragment});
}

}  // namespace

Error FogShaders::use(const Functions& gl, FogPass pass, FogFeatures features, const FogUniforms& uniforms) noexcept {
  if (pass == FogPass::discs) features.memory = false;
  if (pass == FogPass::over_discs) features.walls = false;
  Program& program =
      programs_[4 * static_cast<std::size_t>(pass) + (features.walls ? 2 : 0) + (features.memory ? 1 : 0)];
  if (program.name == 0) {
    const Result<Name> made = make_fog_program(gl, pass, features);
    if (!made) return made.error();
    program = {*made, gl.GetUniformLocation(*made, "fog")};
    gl.UseProgram(program.name);
    gl.Uniform1i(gl.GetUniformLocation(program.name, "sight"), sight_unit);
    gl.Uniform1i(gl.GetUniformLocation(program.name, "discs"), splat_unit);
    gl.Uniform1i(gl.GetUniformLocation(program.name, "memory"), memory_unit);
  }
  gl.UseProgram(program.name);
  gl.Uniform4fv(program.uniforms, 5, std::bit_cast<std::array<float, 20>>(uniforms).data());
  return {};
}

void FogShaders::destroy(const Functions& gl) noexcept {
  for (const Program& program : programs_) gl.DeleteProgram(program.name);
}

}  // namespace spritepipe::gl::detail

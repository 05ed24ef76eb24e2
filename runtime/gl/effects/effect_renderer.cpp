// Blur and bloom over what has been drawn. The target is copied, and blurred at half its size by a Gaussian in two
// passes, across and down. The glow is the bright part of that, blurred again at half that size. A last pass mixes the
// three back into the target.
//
// The copy takes two steps. A multisampled framebuffer can only be blitted to the same place in one of the same format,
// so that is done first, for any target. A pass then cuts the target's part out of it, in the colours that are stored.

#include <algorithm>
#include <array>
#include <cstdint>

#include "gl/canvas.hpp"
#include "gl/shader.hpp"
#include "gl/state_guard.hpp"
#include "gl/target_format.hpp"
#include "spritepipe/gl_effects.hpp"

namespace spritepipe::gl {

using namespace detail;

namespace {

constexpr const char* effect_vertex = R"(
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
)";

// Settings: the target's corner in the source, and whether the source is sRGB, which reading it has decoded.
constexpr const char* copy_fragment = R"(
uniform sampler2D picture;
uniform vec4 settings;
out vec4 result;
void main() {
  result = texelFetch(picture, max(ivec2(gl_FragCoord.xy) + ivec2(settings.xy), 0), 0);
  vec3 c = result.rgb;
  if (settings.z > 0.0) result.rgb = mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}
)";

// Settings: the direction, the radius in texels of the source, and the brightness to take away first.
// The factor -3 makes the weight fall to 5% at the radius, where the sum is cut off.
constexpr const char* blur_fragment = R"(
uniform sampler2D picture;
uniform vec4 settings;
in vec2 uv;
out vec4 result;
void main() {
  vec2 texel = settings.xy / vec2(textureSize(picture, 0));
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (float i = -floor(settings.z); i <= settings.z; i += 1.0) {
    float weight = exp(-3.0 * i * i / (settings.z * settings.z));
    vec4 color = textureLod(picture, uv + i * texel, 0.0);
    float brightness = max(max(color.r, color.g), max(color.b, 1e-4));
    sum += color * weight * max(1.0 - settings.w / brightness, 0.0);
    total += weight;
  }
  result = sum / total;
}
)";

// Settings: the blur, the bloom, and whether the target expects linear light.
// Glow raises alpha too, or it would not show on a transparent target.
constexpr const char* mix_fragment = R"(
uniform sampler2D picture;
uniform sampler2D blurred;
uniform sampler2D glow;
uniform vec4 settings;
in vec2 uv;
out vec4 result;
void main() {
  vec4 sharp = texelFetch(picture, ivec2(uv * vec2(textureSize(picture, 0))), 0);
  result = mix(sharp, textureLod(blurred, uv, 0.0), settings.x) + textureLod(glow, uv, 0.0) * settings.y;
  if (settings.z > 0.0) result.rgb = linear_of(result.rgb);
}
)";

struct EffectProgram {
  Name name = 0;
  int settings = -1;
};

Error make_effect_program(const Functions& gl, const char* fragment, EffectProgram& program) {
  const Result<Name> made =
      make_program(gl, {.common = linear_of_source, .vertex = effect_vertex, .fragment = fragment});
  if (!made) return made.error();
  program = {*made, gl.GetUniformLocation(*made, "settings")};
  gl.UseProgram(program.name);
  gl.Uniform1i(gl.GetUniformLocation(program.name, "blurred"), 1);
  gl.Uniform1i(gl.GetUniformLocation(program.name, "glow"), 2);
  return {};
}

float within(float value, float low, float high) { return value > low ? std::min(value, high) : low; }

}  // namespace

struct EffectRenderer::State {
  // Half the size of the picture that it is made from.
  struct Blurred {
    Canvas across;
    Canvas both_ways;
  };

  explicit State(const Functions& functions) : gl(functions) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    if (abandoned) return;
    for (Canvas* canvas : {&resolved, &picture, &blurred.across, &blurred.both_ways, &glow.across, &glow.both_ways}) {
      destroy(gl, *canvas);
    }
    for (const EffectProgram& program : {copy_program, blur_program, mix_program}) gl.DeleteProgram(program.name);
    gl.DeleteVertexArrays(1, &no_vertices);
  }

  void run(const EffectProgram& program, const Canvas& source, std::array<float, 4> settings) const {
    bind_texture(gl, 0, token::texture_2d, source.texture);
    gl.UseProgram(program.name);
    gl.Uniform4fv(program.settings, 1, settings.data());
    gl.DrawArrays(token::triangle_strip, 0, 4);
  }

  bool copy(Name framebuffer, const Target& target) {
    const auto [x, y] = target.origin;
    const auto end_of = [](std::int64_t start, std::int32_t length) {
      return static_cast<std::int32_t>(std::clamp<std::int64_t>(start + length, 1, INT32_MAX));
    };
    const Size end{end_of(x, target.size.width), end_of(y, target.size.height)};
    const TexelFormat format = target_format(gl);
    if (!draw_into(gl, resolved, end, format)) return false;
    gl.BindFramebuffer(token::read_framebuffer, framebuffer);
    const Point start{std::max(x, 0), std::max(y, 0)};
    const bool blitted = is_accepted(gl, [&] {
      gl.BlitFramebuffer(start.x, start.y, end.width, end.height, start.x, start.y, end.width, end.height,
                         token::color_buffer_bit, token::nearest);
    });
    if (!blitted) return false;
    // ES cannot filter every format, and then would not read this texture at all.
    bind_texture(gl, 0, token::texture_2d, resolved.texture);
    gl.TexParameteri(token::texture_2d, token::texture_min_filter, token::nearest);
    gl.TexParameteri(token::texture_2d, token::texture_mag_filter, token::nearest);
    if (!draw_into(gl, picture, target.size, token::rgba8)) return false;
    const float decoded = format.internal == token::srgb8_alpha8 ? 1 : 0;
    run(copy_program, resolved, {static_cast<float>(x), static_cast<float>(y), decoded});
    return true;
  }

  // `radius` is in texels of `source`.
  bool blur(const Canvas& source, Blurred& result, float radius, float threshold) const {
    const Size half{(source.size.width + 1) / 2, (source.size.height + 1) / 2};
    if (!draw_into(gl, result.across, half, token::rgba8)) return false;
    run(blur_program, source, {1, 0, radius, threshold});
    if (!draw_into(gl, result.both_ways, half, token::rgba8)) return false;
    run(blur_program, result.across, {0, 1, radius / 2, 0});
    return true;
  }

  Functions gl;
  bool abandoned = false;
  EffectProgram copy_program;
  EffectProgram blur_program;
  EffectProgram mix_program;
  Name no_vertices = 0;
  Canvas resolved;
  Canvas picture;
  Blurred blurred;
  Blurred glow;
};

Result<EffectRenderer> EffectRenderer::create(Loader loader) noexcept {
  const Result<Functions> gl = load_functions(loader);
  if (!gl) return gl.error();
  auto state = std::make_unique<State>(*gl);
  const StateGuard guard(*gl);
  gl->GenVertexArrays(1, &state->no_vertices);
  Error error = make_effect_program(*gl, copy_fragment, state->copy_program);
  if (error.status == Status::ok) error = make_effect_program(*gl, blur_fragment, state->blur_program);
  if (error.status == Status::ok) error = make_effect_program(*gl, mix_fragment, state->mix_program);
  if (error.status != Status::ok) return error;
  return EffectRenderer(std::move(state));
}

EffectRenderer::EffectRenderer(std::unique_ptr<State> state) noexcept : state_(std::move(state)) {}
EffectRenderer::EffectRenderer(EffectRenderer&& other) noexcept = default;
EffectRenderer& EffectRenderer::operator=(EffectRenderer&& other) noexcept = default;
EffectRenderer::~EffectRenderer() = default;

Status EffectRenderer::draw(const Effects& effects, const Target& target) noexcept {
  if (!state_ || state_->abandoned) return Status::stale_handle;
  if (target.size.width < 0 || target.size.height < 0) return Status::invalid_argument;
  const float blur = within(effects.blur, 0, 1);
  const float bloom = within(effects.bloom, 0, 16);
  const float radius = within(effects.radius, 1, 32);
  if (blur + bloom == 0 || target.size.width == 0 || target.size.height == 0) return Status::ok;

  State& state = *state_;
  const Functions& gl = state.gl;
  const StateGuard guard(gl);
  gl.Disable(token::blend);
  gl.BindVertexArray(state.no_vertices);
  bool drawn = state.copy(guard.draw_framebuffer(), target);
  if (drawn) drawn = state.blur(state.picture, state.blurred, radius, 0);
  if (drawn && bloom > 0)
    drawn = state.blur(state.blurred.both_ways, state.glow, 2 * radius, within(effects.threshold, 0, 1));
  if (!drawn) return Status::graphics_failure;
  draw_into(gl, guard.draw_framebuffer(), target);
  bind_texture(gl, 1, token::texture_2d, state.blurred.both_ways.texture);
  bind_texture(gl, 2, token::texture_2d, state.glow.both_ways.texture);
  state.run(state.mix_program, state.picture, {blur, bloom, expects_linear_light(gl) ? 1.0F : 0.0F});
  return Status::ok;
}

void EffectRenderer::abandon() noexcept {
  if (state_) state_->abandoned = true;
}

}  // namespace spritepipe::gl

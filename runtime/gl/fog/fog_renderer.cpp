// Draws the fog of core/fog/sight.cpp, in one of three ways:
// - Splat: each viewer's disc is added into a one-channel texture, and one pass lays the fog over the target by it.
//   The cost follows the area of the discs, and not the number of viewers times the pixels.
// - Fragment: each pixel loops over all viewers.
// - Vertex: each vertex of a grid does, and the pixels between are interpolated. A frame whose narrowest fade is finer
//   than the finest grid is splatted.

#include <cmath>
#include <span>

#include "core/fog/sight.hpp"
#include "gl/array_texture.hpp"
#include "gl/canvas.hpp"
#include "gl/fog/fog_shaders.hpp"
#include "gl/fog/grid_mesh.hpp"
#include "gl/fog/sight_list.hpp"
#include "gl/state_guard.hpp"
#include "gl/target_format.hpp"
#include "spritepipe/fog_grid.hpp"
#include "spritepipe/gl_fog.hpp"

namespace spritepipe::gl {

using namespace detail;

namespace {

FogUniforms fog_uniforms(const Fog& fog, const Target& target, const Camera& camera, std::size_t viewers) {
  const auto share = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
  const FogMemory& memory = fog.memory;
  const float cell = memory.cell_size * camera.zoom;
  return {.view = {static_cast<float>(target.size.width), static_cast<float>(target.size.height),
                   target.top_row_first ? 1.0F : -1.0F, static_cast<float>(viewers)},
          .color = {share(fog.color.r), share(fog.color.g), share(fog.color.b), share(fog.color.a)},
          .memory = {(memory.x - camera.x) * camera.zoom, (memory.y - camera.y) * camera.zoom,
                     cell * static_cast<float>(memory.size.width), cell * static_cast<float>(memory.size.height)},
          .strength = {spritepipe::detail::strength_of(memory)}};
}

void make_linear(std::array<float, 4>& color) {
  for (float& channel : std::span(color).first<3>()) {
    channel = channel < 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
  }
}

}  // namespace

struct FogRenderer::State {
  State(const Functions& functions, FogOptions chosen) : gl(functions), options(chosen) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    if (abandoned) return;
    shaders.destroy(gl);
    mesh.destroy(gl);
    destroy(gl, discs);
    gl.DeleteTextures(1, &sight_texture.name);
    gl.DeleteTextures(1, &memory_texture);
    gl.DeleteVertexArrays(1, &no_vertices);
  }

  bool upload_sight() {
    bind_texture(gl, sight_unit, token::texture_2d, sight_texture.name);
    const TexelFormat format{token::rgba32f, token::rgba, token::float32, 4 * sizeof(float)};
    return sight.texels.empty() ||
           upload(gl, sight_texture, sight_unit, format, sight.texels.data(), sight.texels.size());
  }

  bool upload_memory(const FogMemory& memory) {
    const auto [width, height] = memory.size;
    bind_texture(gl, memory_unit, token::texture_2d, memory_texture);
    if (memory.size != memory_size) {
      if (std::max(width, height) > get_integer(gl, token::max_texture_size)) return false;
      if (memory_texture == 0) memory_texture = make_texture(gl, token::texture_2d, token::linear);
      const bool made = is_accepted(gl, [&] {
        gl.TexImage2D(token::texture_2d, 0, token::r8, memory.size.width, memory.size.height, 0, token::red,
                      token::unsigned_byte, nullptr);
      });
      memory_size = made ? memory.size : Size{};
      if (!made) return false;
    }
    gl.TexSubImage2D(token::texture_2d, 0, 0, 0, width, height, token::red, token::unsigned_byte, memory.cells.data());
    return true;
  }

  Status use(FogPass pass) { return shaders.use(gl, pass, features, uniforms).status; }

  Status draw_screen(FogPass pass) {
    const Status status = use(pass);
    if (status == Status::ok) gl.DrawArrays(token::triangle_strip, 0, 4);
    return status;
  }

  Status draw_grid(Size size, const Camera& camera, float fade) {
    const bool bound = mesh.bind(gl, size, fade / (options.cells_per_fade > 1 ? options.cells_per_fade : 1));
    if (!bound) return Status::graphics_failure;
    uniforms.grid = mesh.area(size, camera);
    const Status status = use(FogPass::per_vertex);
    if (status == Status::ok) mesh.draw(gl);
    return status;
  }

  Status draw_splats(Name framebuffer, const Target& target) {
    bind_texture(gl, splat_unit, token::texture_2d, 0);
    if (!draw_into(gl, discs, target.size, token::r8)) return Status::graphics_failure;
    gl.BindTexture(token::texture_2d, 0);
    gl.ClearBufferfv(token::color, 0, std::array<float, 4>{}.data());
    FogUniforms top_row_first = uniforms;
    top_row_first.view[2] = 1;
    if (const Error error = shaders.use(gl, FogPass::discs, features, top_row_first); error.status != Status::ok) {
      return error.status;
    }
    gl.BlendFuncSeparate(token::one, token::one, token::one, token::one);
    gl.DrawArrays(token::triangles, 0, static_cast<int>(6 * sight.viewers.size()));

    draw_into(gl, framebuffer, target);
    gl.BindTexture(token::texture_2d, discs.texture);
    gl.BlendFuncSeparate(token::one, token::one_minus_src_alpha, token::one, token::one_minus_src_alpha);
    return draw_screen(FogPass::over_discs);
  }

  Functions gl;
  FogOptions options;
  bool abandoned = false;

  SightList sight;
  FogFeatures features;
  FogUniforms uniforms;

  FogShaders shaders;
  GridMesh mesh;
  Canvas discs;
  ArrayTexture sight_texture;
  Name memory_texture = 0;
  Size memory_size;
  Name no_vertices = 0;
};

Result<FogRenderer> FogRenderer::create(Loader loader, FogOptions options) noexcept {
  if (options.mode > FogMode::vertex) return Status::invalid_argument;
  const Result<Functions> gl = load_functions(loader);
  if (!gl) return gl.error();
  auto state = std::make_unique<State>(*gl, options);
  const StateGuard guard(*gl);
  gl->GenVertexArrays(1, &state->no_vertices);
  // A driver that refuses our shaders should say so here, where there is room for its words.
  const FogPass pass = options.mode == FogMode::splat    ? FogPass::discs
                       : options.mode == FogMode::vertex ? FogPass::per_vertex
                                                         : FogPass::per_pixel;
  if (const Error error = state->shaders.use(*gl, pass, {}, {}); error.status != Status::ok) return error;
  return FogRenderer(std::move(state));
}

FogRenderer::FogRenderer(std::unique_ptr<State> state) noexcept : state_(std::move(state)) {}
FogRenderer::FogRenderer(FogRenderer&& other) noexcept = default;
FogRenderer& FogRenderer::operator=(FogRenderer&& other) noexcept = default;
FogRenderer::~FogRenderer() = default;

Status FogRenderer::draw(const Fog& fog, const Target& target, const Camera& camera) noexcept {
  if (!state_ || state_->abandoned) return Status::stale_handle;
  if (!spritepipe::detail::is_usable(target.size, camera)) return Status::invalid_argument;
  if (target.size.width == 0 || target.size.height == 0) return Status::ok;

  State& state = *state_;
  state.sight.gather(fog, target.size, camera);
  state.features = {state.sight.has_walls, spritepipe::detail::is_usable(fog.memory)};
  state.uniforms = fog_uniforms(fog, target, camera, state.sight.viewers.size());

  const StateGuard guard(state.gl);
  if (expects_linear_light(state.gl)) make_linear(state.uniforms.color);
  bool uploaded = state.upload_sight();
  if (uploaded && state.features.memory) uploaded = state.upload_memory(fog.memory);
  if (!uploaded) return Status::full;
  state.gl.BindVertexArray(state.no_vertices);
  draw_into(state.gl, guard.draw_framebuffer(), target);
  if (state.options.mode == FogMode::fragment) return state.draw_screen(FogPass::per_pixel);
  if (state.options.mode == FogMode::vertex) {
    const float fade = narrowest_fade(state.sight.viewers) * camera.zoom;
    if (fade >= GridMesh::finest_cell(target.size)) return state.draw_grid(target.size, camera, fade);
  }
  return state.draw_splats(guard.draw_framebuffer(), target);
}

Size FogRenderer::grid() const noexcept { return state_ ? state_->mesh.cells() : Size{}; }

void FogRenderer::abandon() noexcept {
  if (state_) state_->abandoned = true;
}

}  // namespace spritepipe::gl

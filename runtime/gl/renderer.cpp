// Draws a list's quads as instances of one rectangle. The fragment shader reads a colour index from the pages and looks
// it up in a palette. The techniques differ in where that palette is:
// - Atlas: the whole LUT is one texture, so any number of quads take one draw call.
// - Texture and uniform: one palette is uploaded at a time, so each run of quads with one palette takes a call. Quads
//   that need more (a faded group, or over 256 colours) are drawn the atlas way.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "gl/array_texture.hpp"
#include "gl/sprite_shader.hpp"
#include "gl/state_guard.hpp"
#include "spritepipe/gl.hpp"

namespace spritepipe::gl {
namespace {

namespace token = detail::token;

constexpr detail::TexelFormat color_texel{token::rgba8ui, token::rgba_integer, token::unsigned_byte, sizeof(Color)};
constexpr detail::TexelFormat half_quad_texel{token::rgba32ui, token::rgba_integer, token::unsigned_int, 16};

bool any_in_group(std::span<const Quad> quads) {
  return std::any_of(quads.begin(), quads.end(), [](const Quad& quad) { return quad.group_above != 0; });
}

// Whether one short palette is enough to draw the quad.
bool needs_one_palette(const Quad& quad) {
  return quad.last_index < detail::batch_palette_size && quad.group_below == 0 && quad.group_above == 0;
}

// The number of quads, from the first, that the texture and uniform techniques can draw in one call.
std::size_t batch_length(std::span<const Quad> quads) {
  const Quad& first = quads.front();
  const auto ends_batch = [&](const Quad& quad) {
    if (!needs_one_palette(first)) return needs_one_palette(quad);
    return !needs_one_palette(quad) || quad.palette != first.palette;
  };
  return std::find_if(quads.begin(), quads.end(), ends_batch) - quads.begin();
}

}  // namespace

struct Renderer::State {
  detail::Functions gl;
  Technique technique = Technique::atlas;
  std::uint64_t pack_hash = 0;
  bool abandoned = false;
  Statistics statistics;

  detail::SpriteProgram plain;
  detail::SpriteProgram grouped;  // Also draws whatever `plain`'s technique cannot.
  detail::Name pages = 0;
  detail::Name vertex_array = 0;
  detail::Name buffer = 0;
  detail::ArrayTexture lut;
  detail::ArrayTexture batch_palette;
  detail::ArrayTexture group_quads;
  std::optional<std::uint64_t> lut_stamp;

  struct Frame {
    const DrawList& list;
    const Target& target;
    const Camera& camera;
  };

  ~State() {
    if (abandoned) return;
    const std::array textures{pages, lut.name, batch_palette.name, group_quads.name};
    gl.DeleteTextures(static_cast<int>(textures.size()), textures.data());
    gl.DeleteBuffers(1, &buffer);
    gl.DeleteVertexArrays(1, &vertex_array);
    gl.DeleteProgram(plain.name);
    gl.DeleteProgram(grouped.name);
  }

  Error upload_pages(const Pages& source) {
    const auto longest = static_cast<std::uint32_t>(detail::get_integer(gl, token::max_texture_size));
    const auto most = static_cast<std::uint32_t>(detail::get_integer(gl, token::max_array_texture_layers));
    if (source.width > longest || source.height > longest || source.count > most) {
      return spritepipe::detail::make_error(Status::graphics_failure, "the pack has ", source.count, " pages of ",
                                            source.width, "x", source.height, ", but the driver takes ", most, " of ",
                                            longest, "x", longest, "; build it with another --page-size");
    }
    gl.ActiveTexture(token::texture0 + detail::pages_unit);
    pages = detail::make_texture(gl, token::texture_2d_array, token::nearest);
    gl.TexImage3D(token::texture_2d_array, 0, token::r8ui, static_cast<int>(source.width),
                  static_cast<int>(source.height), static_cast<int>(source.count), 0, token::red_integer,
                  token::unsigned_byte, source.texels.data());
    return {};
  }

  Error make_programs() {
    for (detail::SpriteProgram* program : {&plain, &grouped}) {
      const Result<detail::SpriteProgram> made = detail::make_sprite_program(gl, technique, program == &grouped);
      if (!made) return made.error();
      *program = *made;
    }
    return {};
  }

  void make_vertex_array() {
    gl.GenBuffers(1, &buffer);
    gl.GenVertexArrays(1, &vertex_array);
    gl.BindVertexArray(vertex_array);
    gl.BindBuffer(token::array_buffer, buffer);
    for (unsigned half = 0; half < 2; ++half) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
      const auto* offset = reinterpret_cast<const void*>(std::uintptr_t{half} * half_quad_texel.bytes);
      gl.VertexAttribIPointer(half, 4, token::unsigned_int, sizeof(Quad), offset);
      gl.VertexAttribDivisor(half, 1);
      gl.EnableVertexAttribArray(half);
    }
  }

  void submit(std::span<const Quad> quads) {
    // A new store each time lets the driver keep the old one for a frame in flight, so that nothing waits.
    gl.BufferData(token::array_buffer, static_cast<std::ptrdiff_t>(quads.size_bytes()), quads.data(),
                  token::stream_draw);
    gl.DrawArraysInstanced(token::triangle_strip, 0, 4, static_cast<int>(quads.size()));
    statistics.draw_calls += 1;
    statistics.quads += quads.size();
    statistics.quad_bytes += quads.size_bytes();
  }

  bool bind_lut(const DrawList& list) {
    detail::bind_texture(gl, detail::palette_unit, token::texture_2d, lut.name);
    if (lut_stamp == list.lut_stamp()) return true;
    if (!upload(gl, lut, detail::palette_unit, color_texel, list.lut().data(), list.lut().size())) return false;
    lut_stamp = list.lut_stamp();
    statistics.palette_uploads += 1;
    return true;
  }

  bool draw_from_atlas(const Frame& frame, std::span<const Quad> quads) {
    if (!bind_lut(frame.list)) return false;
    const bool general = technique != Technique::atlas || (frame.list.has_groups() && any_in_group(quads));
    use(gl, general ? grouped : plain, frame.target, frame.camera);
    if (general) {
      if (!upload(gl, group_quads, detail::quads_unit, half_quad_texel, quads.data(), quads.size() * 2)) return false;
      gl.Uniform1i(grouped.last_quad, static_cast<int>(quads.size() - 1));
      statistics.quad_bytes += quads.size_bytes();
    }
    submit(quads);
    return true;
  }

  bool draw_with_one_palette(const Frame& frame, std::span<const Quad> quads) {
    std::size_t count = 0;
    for (const Quad& quad : quads) count = std::max<std::size_t>(count, quad.last_index + 1);
    std::array<std::uint32_t, detail::batch_palette_size> colors{};
    std::memcpy(colors.data(), &frame.list.lut()[quads.front().palette], count * sizeof(Color));
    use(gl, plain, frame.target, frame.camera);
    if (technique == Technique::uniform) {
      gl.Uniform4uiv(plain.colors, static_cast<int>((count + 3) / 4), colors.data());
    } else {
      const bool uploaded = upload(gl, batch_palette, detail::palette_unit, color_texel, colors.data(), count);
      if (!uploaded) return false;
    }
    statistics.palette_uploads += 1;
    submit(quads);
    return true;
  }

  bool draw(const Frame& frame, std::span<const Quad> quads) {
    const detail::StateGuard guard(gl);
    gl.Viewport(frame.target.origin.x, frame.target.origin.y, frame.target.size.width, frame.target.size.height);
    detail::bind_texture(gl, detail::pages_unit, token::texture_2d_array, pages);
    gl.BindVertexArray(vertex_array);
    gl.BindBuffer(token::array_buffer, buffer);
    if (technique == Technique::atlas) return draw_from_atlas(frame, quads);
    while (!quads.empty()) {
      const std::span<const Quad> batch = quads.first(batch_length(quads));
      const bool drawn =
          needs_one_palette(batch[0]) ? draw_with_one_palette(frame, batch) : draw_from_atlas(frame, batch);
      if (!drawn) return false;
      quads = quads.subspan(batch.size());
    }
    return true;
  }
};

Result<Renderer> Renderer::create(Loader loader, const Pack& pack, RendererOptions options) noexcept {
  if (options.technique > Technique::uniform) return Status::invalid_argument;
  const Pages pages = pack.pages();
  if (pages.texels.empty() && pages.count != 0) return Status::no_pixels;
  const Result<detail::Functions> gl = detail::load_functions(loader);
  if (!gl) return gl.error();

  const detail::StateGuard guard(*gl);
  auto state = std::make_unique<State>();
  state->gl = *gl;
  state->technique = options.technique;
  state->pack_hash = pack.hash();
  Error error = state->upload_pages(pages);
  if (error.status == Status::ok) error = state->make_programs();
  if (error.status != Status::ok) return error;
  state->make_vertex_array();
  return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) noexcept : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Status Renderer::draw(const DrawList& list, const Target& target, const Camera& camera, Range range) noexcept {
  if (!state_ || list.pack().hash() != state_->pack_hash) return Status::stale_handle;
  const bool sensible =
      camera.zoom > 0 && std::isfinite(camera.zoom) && std::isfinite(camera.x) && std::isfinite(camera.y);
  if (target.size.width < 0 || target.size.height < 0 || !sensible) return Status::invalid_argument;
  std::span<const Quad> quads = list.quads();
  quads = quads.subspan(std::min(range.first, quads.size()));
  quads = quads.first(std::min(range.count, quads.size()));
  // A minimised window has no pixels.
  if (quads.empty() || target.size.width == 0 || target.size.height == 0) return Status::ok;
  return state_->draw({list, target, camera}, quads) ? Status::ok : Status::graphics_failure;
}

void Renderer::abandon() noexcept {
  if (state_) state_->abandoned = true;
  state_.reset();
}

Statistics Renderer::statistics() const noexcept { return state_ ? state_->statistics : Statistics{}; }

void Renderer::reset_statistics() noexcept {
  if (state_) state_->statistics = {};
}

}  // namespace spritepipe::gl

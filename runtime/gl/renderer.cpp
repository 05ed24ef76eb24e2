// Draws a list's quads as instances of one rectangle. The fragment shader reads a colour index from the pages and looks
// it up in a palette. The techniques differ in where that palette is:
// - Atlas: the whole LUT is one texture, so any number of quads take one draw call.
// - Texture and uniform: one palette is uploaded at a time, so each run of quads with one palette takes a call. Quads
//   that need more (a style, or over 256 colours) are drawn the atlas way.
//
// A small program draws quads that have no styles. As soon as one has, a larger program draws them all, still in one
// call. Only multiplying needs other blend factors, and so calls of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "core/camera.hpp"
#include "core/error.hpp"
#include "core/lut_blocks.hpp"
#include "gl/array_texture.hpp"
#include "gl/sprite_shader.hpp"
#include "gl/state_guard.hpp"
#include "gl/style_numbers.hpp"
#include "gl/target_format.hpp"
#include "spritepipe/gl.hpp"

namespace spritepipe::gl {
namespace {

namespace token = detail::token;

constexpr detail::TexelFormat color_texel{token::rgba8ui, token::rgba_integer, token::unsigned_byte, sizeof(Color)};
constexpr detail::TexelFormat words_texel{token::rgba32ui, token::rgba_integer, token::unsigned_int, 16};

// Some of a list's quads, by their numbers. `end` is past the last.
struct QuadRun {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - first; }
};

std::span<const QuadStyle> styles_touching(std::span<const QuadStyle> styles, QuadRun run) {
  const auto first = std::partition_point(styles.begin(), styles.end(), [&](const QuadStyle& style) {
    return style.first_quad + style.quad_count <= run.first;
  });
  const auto starts_before_end = [&](const QuadStyle& style) { return style.first_quad < run.end; };
  return {first, std::partition_point(first, styles.end(), starts_before_end)};
}

const void* buffer_offset(std::uintptr_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): GL takes offsets as pointers.
}

}  // namespace

struct Renderer::State {
  // A program with its instance data.
  struct Pipeline {
    detail::SpriteProgram program;
    detail::Name vertex_array = 0;
    detail::StreamBuffer instances;
  };

  // One call of `draw`.
  struct Frame {
    const DrawList& list;
    const Target& target;
    const Camera& camera;
    QuadRun run;
    std::span<const QuadStyle> styles;  // Those that touch the run.
    bool linear_light = false;
    bool multiplies = false;  // Whether any of the styles does.
    bool styles_uploaded = false;

    [[nodiscard]] std::span<const Quad> quads(QuadRun part) const {
      return list.quads().subspan(part.first, part.size());
    }
  };

  detail::Functions gl;
  Technique technique = Technique::atlas;
  std::uint64_t pack_hash = 0;
  bool abandoned = false;
  Statistics statistics;

  Pipeline plain;
  Pipeline styled;
  detail::Name pages = 0;
  detail::ArrayTexture lut;
  detail::ArrayTexture batch_palette;
  detail::ArrayTexture quad_texture;
  detail::ArrayTexture style_texture;
  std::optional<std::uint64_t> lut_stamp;
  std::vector<std::uint64_t> block_stamps;
  std::vector<std::int32_t> style_numbers;  // For each quad of the frame's run, its place in `Frame::styles`.

  ~State() {
    if (abandoned) return;
    const std::array textures{pages, lut.name, batch_palette.name, quad_texture.name, style_texture.name};
    gl.DeleteTextures(static_cast<int>(textures.size()), textures.data());
    for (const Pipeline* pipeline : {&plain, &styled}) {
      gl.DeleteBuffers(1, &pipeline->instances.name);
      gl.DeleteVertexArrays(1, &pipeline->vertex_array);
      gl.DeleteProgram(pipeline->program.name);
    }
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
    const bool uploaded = is_accepted(gl, [&] {
      gl.TexImage3D(token::texture_2d_array, 0, token::r8ui, static_cast<int>(source.width),
                    static_cast<int>(source.height), static_cast<int>(source.count), 0, token::red_integer,
                    token::unsigned_byte, source.texels.data());
    });
    if (uploaded) return {};
    return spritepipe::detail::make_error(Status::graphics_failure, "the driver has no room for the pack's ",
                                          source.texels.size(), " bytes of pages");
  }

  // Leaves its vertex array and its buffer bound.
  Error make_pipeline(Pipeline& pipeline, const Result<detail::SpriteProgram>& program, unsigned attributes) const {
    if (!program) return program.error();
    pipeline.program = *program;
    gl.GenBuffers(1, &pipeline.instances.name);
    gl.GenVertexArrays(1, &pipeline.vertex_array);
    gl.BindVertexArray(pipeline.vertex_array);
    gl.BindBuffer(token::array_buffer, pipeline.instances.name);
    for (unsigned half = 0; half < attributes; ++half) {
      // These are the halves of a quad. The styled pipeline sets its one pointer again for each call.
      gl.VertexAttribIPointer(half, 4, token::unsigned_int, sizeof(Quad), buffer_offset(half * words_texel.bytes));
      gl.VertexAttribDivisor(half, 1);
      gl.EnableVertexAttribArray(half);
    }
    return {};
  }

  void draw_instances(std::size_t count) {
    gl.DrawArraysInstanced(token::triangle_strip, 0, 4, static_cast<int>(count));
    statistics.draw_calls += 1;
    statistics.quads += count;
  }

  bool bind_lut(const DrawList& list) {
    detail::bind_texture(gl, detail::palette_unit, token::texture_2d, lut.name);
    if (lut_stamp == list.lut_stamp()) return true;
    const std::span<const Color> colors = list.lut();
    const std::span<const std::uint64_t> stamps = spritepipe::detail::DrawListAccess::lut_block_stamps(list);
    // A block is one row of the texture.
    constexpr std::size_t block_size = spritepipe::detail::lut_block_size;
    static_assert(block_size == detail::ArrayTexture::row_length);
    const bool fits = lut_stamp && colors.size() <= lut.capacity;
    lut_stamp.reset();
    if (!fits && !upload(gl, lut, detail::palette_unit, color_texel, colors.data(), colors.size())) return false;
    block_stamps.resize(stamps.size());
    for (std::size_t block = 0; block < stamps.size(); ++block) {
      const std::span<const Color> rest = colors.subspan(block * block_size);
      const bool changed = fits && block_stamps[block] != stamps[block];
      if (changed) write_rows(gl, color_texel, block, rest.data(), std::min(rest.size(), block_size));
      block_stamps[block] = stamps[block];
    }
    lut_stamp = list.lut_stamp();
    statistics.palette_uploads += 1;
    return true;
  }

  // The plain program must be in use, with its colours.
  bool submit_plain(std::span<const Quad> quads) {
    gl.BindVertexArray(plain.vertex_array);
    if (!upload(gl, plain.instances, std::as_bytes(quads))) return false;
    statistics.quad_bytes += quads.size_bytes();
    draw_instances(quads.size());
    return true;
  }

  bool draw_with_one_palette(const Frame& frame, std::span<const Quad> quads) {
    std::size_t count = 0;
    for (const Quad& quad : quads) count = std::max<std::size_t>(count, quad.last_index + 1);
    std::array<std::uint32_t, detail::batch_palette_size> colors{};
    std::memcpy(colors.data(), &frame.list.lut()[quads.front().palette], count * sizeof(Color));
    use(gl, plain.program, frame.target, frame.camera);
    if (technique == Technique::uniform) {
      gl.Uniform4uiv(plain.program.integers, static_cast<int>((count + 3) / 4), colors.data());
    } else {
      const bool uploaded = upload(gl, batch_palette, detail::palette_unit, color_texel, colors.data(), count);
      if (!uploaded) return false;
    }
    statistics.palette_uploads += 1;
    return submit_plain(quads);
  }

  bool upload_styles(const Frame& frame) {
    const std::span<const Quad> quads = frame.quads(frame.run);
    const std::span<const std::byte> numbers = std::as_bytes(std::span(style_numbers).first(quads.size()));
    const auto upload_words = [&](detail::ArrayTexture& texture, unsigned unit, std::span<const std::byte> bytes) {
      return upload(gl, texture, unit, words_texel, bytes.data(), bytes.size() / words_texel.bytes);
    };
    // Every sampler needs a texture of its kind, even one that is never read.
    static constexpr std::array<QuadStyle, 1> unused{};
    const std::span<const QuadStyle> styles = frame.styles.empty() ? unused : frame.styles;
    statistics.quad_bytes += quads.size_bytes() + frame.styles.size_bytes() + numbers.size();
    return upload_words(quad_texture, detail::quads_unit, std::as_bytes(quads)) &&
           upload_words(style_texture, detail::styles_unit, std::as_bytes(styles)) &&
           upload(gl, styled.instances, numbers);
  }

  void submit_styled(const Frame& frame, QuadRun part, bool multiply) {
    if (part.size() == 0) return;
    const detail::StyledBatch batch{part.first - frame.run.first, frame.run.first, frame.run.size(),
                                    frame.linear_light};
    gl.Uniform4uiv(styled.program.integers, 1, std::bit_cast<std::array<std::uint32_t, 4>>(batch).data());
    gl.VertexAttribIPointer(0, 1, token::signed_int, 0, buffer_offset(batch.first * sizeof(std::int32_t)));
    if (multiply) gl.BlendFuncSeparate(token::dst_color, token::one_minus_src_alpha, token::zero, token::one);
    draw_instances(part.size());
    if (multiply) gl.BlendFuncSeparate(token::one, token::one_minus_src_alpha, token::one, token::one_minus_src_alpha);
  }

  bool draw_styled(Frame& frame, QuadRun part) {
    if (!frame.styles_uploaded) frame.styles_uploaded = upload_styles(frame);
    if (!frame.styles_uploaded || !bind_lut(frame.list)) return false;
    use(gl, styled.program, frame.target, frame.camera);
    gl.BindVertexArray(styled.vertex_array);
    gl.BindBuffer(token::array_buffer, styled.instances.name);
    // Neighbours that multiply are gathered into one call, and so is what lies between them.
    QuadRun multiplied{part.first, part.first};
    for (const QuadStyle& style : frame.multiplies ? styles_touching(frame.styles, part) : frame.styles.first(0)) {
      if (style.blend != BlendMode::multiply) continue;
      if (style.first_quad > multiplied.end) {
        submit_styled(frame, multiplied, true);
        submit_styled(frame, {multiplied.end, style.first_quad}, false);
        multiplied.first = style.first_quad;
      }
      multiplied.end = std::min(style.first_quad + style.quad_count, part.end);
    }
    submit_styled(frame, multiplied, true);
    submit_styled(frame, {multiplied.end, part.end}, false);
    return true;
  }

  // The texture and uniform techniques.
  bool draw_in_batches(Frame& frame) {
    const std::span<const Quad> quads = frame.list.quads();
    // The one short palette that is enough to draw a quad, if there is one.
    const auto palette_of = [&](std::uint32_t index) -> std::optional<std::uint32_t> {
      const bool has_style = style_numbers[index - frame.run.first] != detail::no_style;
      if (has_style || quads[index].last_index >= detail::batch_palette_size) return std::nullopt;
      return quads[index].palette;
    };
    for (QuadRun batch{frame.run.first, frame.run.first}; batch.first < frame.run.end; batch.first = batch.end) {
      const std::optional<std::uint32_t> palette = palette_of(batch.first);
      while (batch.end < frame.run.end && palette_of(batch.end) == palette) ++batch.end;
      const bool drawn = palette ? draw_with_one_palette(frame, frame.quads(batch)) : draw_styled(frame, batch);
      if (!drawn) return false;
    }
    return true;
  }

  bool draw(const DrawList& list, const Target& target, const Camera& camera, QuadRun run) {
    const detail::StateGuard guard(gl);
    Frame frame{list, target, camera, run, styles_touching(list.styles(), run), detail::expects_linear_light(gl)};
    gl.Viewport(target.origin.x, target.origin.y, target.size.width, target.size.height);
    detail::bind_texture(gl, detail::pages_unit, token::texture_2d_array, pages);
    if (technique == Technique::atlas && frame.styles.empty() && !frame.linear_light) {
      use(gl, plain.program, target, camera);
      return bind_lut(list) && submit_plain(frame.quads(run));
    }
    frame.multiplies = detail::number_styles(frame.styles, run.first, run.end, style_numbers);
    return technique == Technique::atlas || frame.linear_light ? draw_styled(frame, run) : draw_in_batches(frame);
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
  if (error.status == Status::ok)
    error = state->make_pipeline(state->plain, make_plain_program(*gl, options.technique), 2);
  if (error.status == Status::ok)
    error = state->make_pipeline(state->styled, make_styled_program(*gl, options.hook), 1);
  if (error.status != Status::ok) return error;
  return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) noexcept : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

Status Renderer::draw(const DrawList& list, const Target& target, const Camera& camera, Range range) noexcept {
  if (!state_ || list.pack().hash() != state_->pack_hash) return Status::stale_handle;
  if (!spritepipe::detail::is_usable(target.size, camera)) return Status::invalid_argument;
  const std::size_t total = list.quads().size();
  const std::size_t first = std::min(range.first, total);
  const std::size_t end = first + std::min(range.count, total - first);
  // A minimised window has no pixels.
  if (first == end || target.size.width == 0 || target.size.height == 0) return Status::ok;
  const QuadRun run{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)};
  return state_->draw(list, target, camera, run) ? Status::ok : Status::graphics_failure;
}

unsigned Renderer::hook_program() const noexcept { return state_ ? state_->styled.program.name : 0; }

void Renderer::abandon() noexcept {
  if (state_) state_->abandoned = true;
  state_.reset();
}

Statistics Renderer::statistics() const noexcept { return state_ ? state_->statistics : Statistics{}; }

void Renderer::reset_statistics() noexcept {
  if (state_) state_->statistics = {};
}

}  // namespace spritepipe::gl

#include "gl/sprite_shader.hpp"

#include <array>
#include <cmath>

#include "gl/shader.hpp"
#include "gl/target_format.hpp"

namespace spritepipe::gl::detail {
namespace {

// A quad reaches the shaders as its eight words:
//   a: x, y, u | v, page | width | height     b: palette, tint, last_index | flags | scale, angle | below | above
static_assert(sizeof(Quad) == 32 && offsetof(Quad, palette) == 16 && offsetof(Quad, angle) == 28);

// view[0] is the camera's whole part and its fraction, kept apart so that far from the origin no precision is lost.
// view[1] is 2 / the target's size, with y's sign, then the zoom and its inverse.
// In `turn_of`, the factor is 2 pi / 65536.
constexpr const char* sprite_common = R"(
uniform vec4 view[2];
uniform usampler2D palette, quads, styles;
uvec4 element(usampler2D array, uint i) { return texelFetch(array, ivec2(i & 2047u, i >> 11), 0); }
vec2 corner_of(uvec4 a, vec2 base) { return uintBitsToFloat(a.xy) - base; }
ivec2 size_of(uvec4 a) { return ivec2(a.w >> 16 & 255u, a.w >> 24); }
float scale_of(uvec4 b) { return float(b.z >> 24); }
bool is_rotated(uvec4 b) { return (b.w & 65535u) != 0u; }
mat2 turn_of(uvec4 b) {
  float angle = float(int(b.w << 16) >> 16) * 9.587379924e-5;
  return is_rotated(b) ? mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) : mat2(1);
}
vec4 clip_of(vec2 pixel) { return vec4(pixel * view[1].xy - sign(view[1].xy), 0, 1); }
)";

// `color_at` gives a quad's premultiplied colour at a position that is measured from `base`. It finds the texel, reads
// its index, looks that up, and tints it.
constexpr const char* lookup_fragment = R"(
uniform usampler2DArray pages;
in vec2 pixel;
out vec4 result;
uvec4 bytes_of(uint word) { return uvec4(word) >> uvec4(0, 8, 16, 24) & 255u; }
uint byte_at(ivec3 address) { return texelFetch(pages, address, 0).r; }
vec4 color_at(uvec4 a, uvec4 b, mat2 turn, vec2 base, vec2 place) {
  vec2 from_corner = (is_rotated(b) ? place : floor(place) + .5) - corner_of(a, base);
  ivec2 size = size_of(a);
  ivec2 wanted = ivec2(floor(from_corner * turn / scale_of(b)));
  ivec2 texel = clamp(wanted, ivec2(0), size - 1);
  int depth = int(b.z >> 16 & 7u);
  bool flipped = (b.z & 0x80000u) != 0u;
  int bit = (flipped ? size.x - 1 - texel.x : texel.x) << depth;
  ivec3 address = ivec3(a.z & 65535u, a.z >> 16, a.w & 65535u) + ivec3(bit >> 3, texel.y, 0);
  uint index = byte_at(address) >> (bit & 7);
  if (depth == 4) index |= byte_at(address + ivec3(1, 0, 0)) << 8;
  index &= (1u << (1 << depth)) - 1u;
  uint entry = min(index, b.z & 65535u);
  vec4 color = vec4(ENTRY) * vec4(bytes_of(b.y | 0xFF000000u)) / (255. * 255.);
  return texel == wanted && entry == index ? vec4(color.rgb * color.a, color.a) : vec4(0);
}
)";

// The triangles only have to cover every target pixel whose centre may lie in the quad, and to cover it wholly; the
// fragment shader decides the rest. So neither fill rules nor multisampling can open a seam or bleed a neighbour.
// A rotated quad grows by a pixel all round. An upright one snaps to whole pixels, with ties going outwards.
constexpr const char* plain_vertex = R"(
layout(location = 0) in uvec4 a;
layout(location = 1) in uvec4 b;
flat out uvec4 quad_a, quad_b;
flat out vec2 turn;
out vec2 pixel;
void main() {
  quad_a = a;
  quad_b = b;
  turn = turn_of(b)[0];
  vec2 end = vec2(gl_VertexID & 1, gl_VertexID >> 1), outward = end * 2. - 1.;
  vec2 along = end * vec2(size_of(a)) * scale_of(b) * view[1].z;
  pixel = (corner_of(a, view[0].xy) - view[0].zw) * view[1].z;
  if (is_rotated(b)) pixel += turn_of(b) * (along + outward);
  else pixel = floor(pixel + along + .5 + outward * .01);
  gl_Position = clip_of(pixel);
}
)";

constexpr const char* plain_fragment = R"(
flat in uvec4 quad_a, quad_b;
flat in vec2 turn;
void main() {
  vec2 place = (floor(pixel) + .5) * view[1].w + view[0].zw;
  result = color_at(quad_a, quad_b, mat2(turn, -turn.y, turn.x), view[0].xy, place);
}
)";

// A style reaches the shaders as six texels:
//   0: first_quad, quad_count, pivot    1: matrix    2: shift, flash, outline    3: crop    4: middle
//   5: growth, custom, blend | smooth | dissolve
static_assert(offsetof(QuadStyle, matrix) == 16 && offsetof(QuadStyle, flash) == 40 &&
              offsetof(QuadStyle, crop) == 48 && offsetof(QuadStyle, growth) == 80 &&
              offsetof(QuadStyle, dissolve) == 94);

// Where each layer can be drawn by itself, an instance covers its own quad. Where the layers must be flattened first
// (`as_one`), the style's first instance covers them all and reads them all, and the others draw nothing. Either way an
// instance has `members`, and covers their box: cropped, with a margin of cells for an outline and for smoothing, and
// one of a target pixel, for the reason given above. A quad with no style gets one that changes nothing.
//
// `anchor` is the pivot, and where that is drawn as seen from the camera. The parts that are large cancel exactly in
// it, so a picture that the camera follows stands perfectly still.
constexpr const char* styled_vertex = R"(
uniform uvec4 batch;
layout(location = 0) in int style;
flat out uvec2 members;
flat out uvec4 colors, extras;
flat out ivec4 crop, middle;
flat out vec4 anchor, undo;
flat out float scale, fade, nudge;
out vec2 pixel;
uvec4 field(int i, uvec4 otherwise) { return style < 0 ? otherwise : element(styles, uint(6 * style + i)); }
void main() {
  uint own = batch.x + uint(gl_InstanceID);
  uvec4 run = field(0, floatBitsToUint(view[0].xyxy)), own_b = element(quads, 2u * own + 1u);
  vec4 m = uintBitsToFloat(field(1, floatBitsToUint(vec4(1, 0, 0, 1))));
  colors = field(2, uvec4(0));
  crop = ivec4(field(3, uvec4(0xE0000000u, 0xE0000000u, 0x40000000u, 0x40000000u)));
  middle = ivec4(field(4, uvec4(0)));
  extras = field(5, uvec4(0));
  scale = scale_of(own_b);
  fade = float(own_b.y >> 24) / 255.;
  nudge = m == vec4(1, 0, 0, 1) ? 0. : 1. / 1024.;
  bool grown = extras.xy != uvec2(0), outlined = colors.w > 0xFFFFFFu, smoothed = (extras.w & 256u) != 0u;
  bool as_one = style >= 0 && (own_b.y < 0xFF000000u || grown || outlined || (extras.z | extras.w & 65535u) != 0u);
  members = as_one ? min(max(uvec2(run.x, run.x + run.y), batch.y) - batch.y, batch.z) : uvec2(own, own + 1u);
  vec2 pivot = uintBitsToFloat(run.zw), shift = uintBitsToFloat(colors.xy);
  anchor = vec4(pivot, (pivot - view[0].xy) + (shift - view[0].zw));
  undo = vec4(m.w, -m.y, -m.z, m.x) / (m.x * m.w - m.y * m.z);
  vec2 low = vec2(1e30), high = -low;
  for (uint i = members.x; i < members.y && own == members.x; ++i) {
    uvec4 a = element(quads, 2u * i), b = element(quads, 2u * i + 1u);
    mat2 turn = turn_of(b);
    vec2 size = vec2(size_of(a)) * scale, across = turn[0] * size.x, down = turn[1] * size.y;
    low = min(low, corner_of(a, pivot) + min(across, 0.) + min(down, 0.));
    high = max(high, corner_of(a, pivot) + max(across, 0.) + max(down, 0.));
  }
  vec4 kept = vec4(crop.xy, crop.xy + crop.zw) * scale;
  if (!grown) kept = vec4(max(kept.xy, low), min(kept.zw, high));
  vec2 margin = (float(outlined) + float(smoothed)) * scale + (abs(undo.xy) + abs(undo.zw)) * view[1].w + .002;
  vec2 corner = mix(kept.xy - margin, kept.zw + margin, equal(gl_VertexID & ivec2(1, 2), ivec2(1, 2)));
  pixel = (anchor.zw + mat2(m.xy, m.zw) * corner) * view[1].z;
  gl_Position = own == members.x && all(lessThan(kept.xy, kept.zw)) ? clip_of(pixel) : vec4(2, 2, 2, 1);
}
)";

// The same steps as soft/styled_picture.cpp and core/style_map.cpp, which explain them, but premultiplied. Each
// function is called from one loop, so that it is compiled once.
constexpr const char* styled_fragment = R"(
uniform uvec4 batch;
flat in uvec2 members;
flat in uvec4 colors, extras;
flat in ivec4 crop, middle;
flat in vec4 anchor, undo;
flat in float scale, fade, nudge;
vec4 shade(vec4 color, vec2 position, vec2 world, float custom);
ivec2 cell_of(vec2 local) { return ivec2(floor((floor(local) + .5) / scale)); }
int stretch_of(int into, int size, int growth) {
  if (into < 0) return 0;
  if (into >= size + growth) return growth;
  return into - int(uint(2 * into + 1) * uint(size) / uint(2 * (size + growth)));
}
vec4 flattened(vec2 local) {
  ivec2 cell = cell_of(local), into = cell - middle.xy, growth = ivec2(extras.xy);
  bool kept = all(lessThan(uvec2(cell - crop.xy), uvec2(crop.zw)));
  local -= vec2(stretch_of(into.x, middle.z, growth.x), stretch_of(into.y, middle.w, growth.y)) * scale;
  vec4 stack = vec4(0);
  for (uint i = members.y; kept && i > members.x && stack.a < 1.; --i) {
    uvec4 b = element(quads, 2u * i - 1u);
    stack += color_at(element(quads, 2u * i - 2u), b, turn_of(b), anchor.xy, local) * (1. - stack.a);
  }
  return stack;
}
vec4 with_effects(vec2 local) {
  uvec2 cell = uvec2(cell_of(local));
  uint noise = cell.x * 0x9E3779B1u + cell.y * 0x7FEB352Du;
  if (((noise ^ noise >> 15) * 0x9E3779B1u >> 16) % 255u < (extras.w >> 16 & 255u)) return vec4(0);
  vec4 flash = vec4(bytes_of(colors.z)) / 255., outline = vec4(bytes_of(colors.w)) / 255.;
  for (int i = 0; i < (outline.a > 0. ? 5 : 1); ++i) {
    vec2 towards = vec2(int(i == 1) - int(i == 2), int(i == 3) - int(i == 4));
    vec4 color = flattened(local + towards * scale);
    if (color.a > 0.) return i > 0 ? vec4(outline.rgb, 1) * outline.a : mix(color, vec4(flash.rgb, 1) * color.a, flash.a);
  }
  return vec4(0);
}
void main() {
  vec2 seen = (floor(pixel) + .5) * view[1].w;
  vec2 local = mat2(undo.xy, undo.zw) * (seen - anchor.zw) + nudge;
  float custom = uintBitsToFloat(extras.z);
  bool smoothed = (extras.w & 256u) != 0u;
  vec2 footprint = min(vec2(length(undo.xz), length(undo.yw)) * view[1].w / scale, 1.);
  vec2 start = local / scale - footprint * .5, first_share = min((floor(start) + 1. - start) / footprint, 1.);
  vec4 color = vec4(0);
  for (int i = 0; i < (smoothed ? 4 : 1); ++i) {
    vec2 next = vec2(i & 1, i >> 1), share = smoothed ? abs(next - first_share) : vec2(1);
    if (share.x * share.y > 0.) color += with_effects(smoothed ? (floor(start) + next + .5) * scale : local) * share.x * share.y;
  }
  if (color.a > 0.) color.rgb /= color.a;
  if (color.a > 0. && custom != 0.) color = clamp(shade(color, local / scale, seen + view[0].zw + view[0].xy, custom), 0., 1.);
  if (batch.w != 0u) color.rgb = linear_of(color.rgb);
  result = vec4(color.rgb, (extras.w & 255u) == 1u ? 0 : 1) * color.a * fade;
}
#line 1
)";
static_assert(static_cast<int>(BlendMode::add) == 1, "light is added by writing no alpha");

constexpr const char* no_hook = "vec4 shade(vec4 color, vec2 position, vec2 world, float custom) { return color; }";

const char* defines_for(Technique technique) {
  if (technique == Technique::texture) return "#define ENTRY element(palette, entry)\n";
  if (technique == Technique::atlas) return "#define ENTRY element(palette, b.x + entry)\n";
  return "uniform uvec4 colors[64];\n#define ENTRY bytes_of(colors[entry >> 2][entry & 3u])\n";
}

Result<SpriteProgram> make_sprite_program(const Functions& gl, const ShaderSource& source, const char* integers) {
  const Result<Name> made = make_program(gl, source);
  if (!made) return made.error();
  gl.UseProgram(*made);
  gl.Uniform1i(gl.GetUniformLocation(*made, "pages"), pages_unit);
  gl.Uniform1i(gl.GetUniformLocation(*made, "palette"), palette_unit);
  gl.Uniform1i(gl.GetUniformLocation(*made, "quads"), quads_unit);
  gl.Uniform1i(gl.GetUniformLocation(*made, "styles"), styles_unit);
  return SpriteProgram{*made, gl.GetUniformLocation(*made, "view"), gl.GetUniformLocation(*made, integers)};
}

}  // namespace

Result<SpriteProgram> make_plain_program(const Functions& gl, Technique technique) noexcept {
  return make_sprite_program(
      gl, {defines_for(technique), sprite_common, plain_vertex, lookup_fragment, {plain_fragment, "", ""}}, "colors");
}

Result<SpriteProgram> make_styled_program(const Functions& gl, const char* hook) noexcept {
  const std::array rest{linear_of_source, styled_fragment, hook != nullptr ? hook : no_hook};
  return make_sprite_program(gl, {defines_for(Technique::atlas), sprite_common, styled_vertex, lookup_fragment, rest},
                             "batch");
}

void use(const Functions& gl, const SpriteProgram& program, const Target& target, const Camera& camera) noexcept {
  // A pixel centre that lies exactly between two texels must not round down into the earlier one.
  constexpr float just_over_one = 1.0000002F;
  const float x = std::floor(camera.x);
  const float y = std::floor(camera.y);
  const float per_column = 2 / static_cast<float>(target.size.width);
  const float per_row = (target.top_row_first ? 2.0F : -2.0F) / static_cast<float>(target.size.height);
  const std::array view{x,          y,       camera.x - x, camera.y - y,
                        per_column, per_row, camera.zoom,  just_over_one / camera.zoom};
  gl.UseProgram(program.name);
  gl.Uniform4fv(program.view, 2, view.data());
}

}  // namespace spritepipe::gl::detail

#include "gl/sprite_shader.hpp"

#include <array>
#include <cmath>

#include "gl/shader.hpp"

namespace spritepipe::gl::detail {
namespace {

// A quad reaches the shaders as its eight words:
//   a: x, y, u | v, page | width | height     b: palette, tint, last_index | flags | scale, angle | below | above
static_assert(sizeof(Quad) == 32 && offsetof(Quad, palette) == 16 && offsetof(Quad, angle) == 28);

// view[0] is the camera's whole part and its fraction, kept apart so that far from the origin no precision is lost.
// view[1] is 2 / the target's size, with y's sign, then the zoom and its inverse.
constexpr const char* sprite_common = R"(
uniform vec4 view[2];
vec2 corner_of(uvec4 a) { return uintBitsToFloat(a.xy) - view[0].xy; }
ivec2 size_of(uvec4 a) { return ivec2(a.w >> 16 & 255u, a.w >> 24); }
bool is_rotated(uvec4 b) { return (b.w & 65535u) != 0u; }
vec2 turn_of(uvec4 b) {
  const float radians_a_unit = 9.587379924e-5;  // 2 pi / 65536
  float angle = float(int(b.w << 16) >> 16) * radians_a_unit;
  return is_rotated(b) ? vec2(cos(angle), sin(angle)) : vec2(1, 0);
}
)";

// The triangles only have to cover every target pixel whose centre may lie in the quad, and to cover it wholly; the
// fragment shader decides the rest. So neither fill rules nor multisampling can open a seam or bleed a neighbour.
constexpr const char* sprite_vertex = R"(
layout(location = 0) in uvec4 in_a;
layout(location = 1) in uvec4 in_b;
flat out uvec4 quad_a, quad_b;
flat out vec2 quad_turn;
flat out int quad_number;
out vec2 pixel;
void main() {
  quad_a = in_a;
  quad_b = in_b;
  quad_turn = turn_of(in_b);
  quad_number = gl_InstanceID;
  vec2 end = vec2(gl_VertexID & 1, gl_VertexID >> 1), outward = end * 2. - 1.;
  vec2 along = end * vec2(size_of(in_a)) * float(in_b.z >> 24) * view[1].z;
  pixel = (corner_of(in_a) - view[0].zw) * view[1].z;
  // A rotated quad grows by a pixel all round. An upright one snaps to whole pixels, with ties going outwards.
  if (is_rotated(in_b)) pixel += mat2(quad_turn, -quad_turn.y, quad_turn.x) * (along + outward);
  else pixel = floor(pixel + along + .5 + outward * .01);
  gl_Position = vec4(pixel * view[1].xy - sign(view[1].xy), 0, 1);
}
)";

// Of a faded group, the topmost quad that shows at a pixel draws the whole stack there, and the others nothing.
constexpr const char* sprite_fragment = R"(
uniform usampler2DArray pages;
uniform usampler2D palette, quads;
uniform uvec4 colors[64];
uniform int last_quad;
flat in uvec4 quad_a, quad_b;
flat in vec2 quad_turn;
flat in int quad_number;
in vec2 pixel;
out vec4 result;
uvec4 element(usampler2D array, uint i) { return texelFetch(array, ivec2(i & 2047u, i >> 11), 0); }
uvec4 bytes_of(uint word) { return uvec4(word) >> uvec4(0, 8, 16, 24) & 255u; }
uint byte_at(ivec3 address) { return texelFetch(pages, address, 0).r; }
// The quad's premultiplied colour at a world position: find the texel, read its index, look that up, and tint it.
vec4 color_at(uvec4 a, uvec4 b, vec2 turn, vec2 world) {
  vec2 from_corner = (is_rotated(b) ? world : floor(world) + .5) - corner_of(a);
  ivec2 size = size_of(a);
  ivec2 wanted = ivec2(floor(from_corner * mat2(turn, -turn.y, turn.x) / float(b.z >> 24)));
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
  bool shows = texel == wanted && entry == index;
  return shows ? vec4(color.rgb * color.a, color.a) : vec4(0);
}
#ifdef GROUPS
vec4 member_at(int number, vec2 world) {
  uvec4 b = element(quads, uint(number * 2 + 1));
  return color_at(element(quads, uint(number * 2)), b, turn_of(b), world);
}
vec4 group_at(vec2 world) {
  vec4 stack = member_at(quad_number, world);
  int top = min(quad_number + int(quad_b.w >> 24), last_quad);
  for (int i = quad_number + 1; i <= top && stack.a > 0.; ++i) {
    if (member_at(i, world).a > 0.) stack = vec4(0);
  }
  int bottom = max(quad_number - int(quad_b.w >> 16 & 255u), 0);
  for (int i = quad_number - 1; i >= bottom && stack.a > 0. && stack.a < 1.; --i)
    stack += member_at(i, world) * (1. - stack.a);
  return stack;
}
#endif
void main() {
  vec2 world = (floor(pixel) + .5) * view[1].w + view[0].zw;
#ifdef GROUPS
  bool in_group = quad_b.w > 65535u;
  if (in_group) result = group_at(world); else
#endif
  result = color_at(quad_a, quad_b, quad_turn, world);
  result *= float(quad_b.y >> 24) / 255.;
}
)";

const char* defines_for(Technique technique, bool groups) {
  if (groups) return "#define GROUPS\n#define ENTRY element(palette, b.x + entry)\n";
  if (technique == Technique::texture) return "#define ENTRY element(palette, entry)\n";
  if (technique == Technique::uniform) return "#define ENTRY bytes_of(colors[entry >> 2][entry & 3u])\n";
  return "#define ENTRY element(palette, b.x + entry)\n";
}

}  // namespace

Result<SpriteProgram> make_sprite_program(const Functions& gl, Technique technique, bool groups) noexcept {
  const Result<Name> made =
      make_program(gl, {defines_for(technique, groups), sprite_common, sprite_vertex, sprite_fragment});
  if (!made) return made.error();
  gl.UseProgram(*made);
  gl.Uniform1i(gl.GetUniformLocation(*made, "pages"), pages_unit);
  gl.Uniform1i(gl.GetUniformLocation(*made, "palette"), palette_unit);
  gl.Uniform1i(gl.GetUniformLocation(*made, "quads"), quads_unit);
  return SpriteProgram{*made, gl.GetUniformLocation(*made, "view"), gl.GetUniformLocation(*made, "colors"),
                       gl.GetUniformLocation(*made, "last_quad")};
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

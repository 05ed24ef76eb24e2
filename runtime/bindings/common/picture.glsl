// Reads the pictures of spritepipe figures. It is both GLSL ES 3.00 and Godot's shading language. The shader declares
// the samplers spritepipe_pages, spritepipe_lut and spritepipe_table, and the integer spritepipe_page_width, before it.
// In spritepipe's sources, picture_table.hpp describes the table.

ivec2 spritepipe_at(int index) {
  return ivec2(index & 2047, index >> 11);
}

vec4 spritepipe_field(int texel) {
  return texelFetch(spritepipe_table, spritepipe_at(texel), 0);
}

// For a corner of a picture's rectangle, given as 0 or 1 on each axis: the position from the pivot, in pixels of the art.
vec2 spritepipe_corner(int picture, vec2 corner) {
  vec4 bounds = spritepipe_field(4 * picture);
  return bounds.xy + bounds.zw * corner;
}

// Where a position of the picture is drawn.
vec2 spritepipe_placed(int picture, vec2 position) {
  vec4 matrix = spritepipe_field(4 * picture + 1);
  return matrix.xy * position.x + matrix.zw * position.y + spritepipe_field(4 * picture + 2).xy;
}

ivec2 spritepipe_quads(int picture) {
  return ivec2(spritepipe_field(4 * picture + 2).zw);
}

vec4 spritepipe_tint(int picture) {
  return spritepipe_field(4 * picture + 3);
}

int spritepipe_byte(int address) {
  ivec4 bytes = ivec4(texelFetch(spritepipe_pages, spritepipe_at(address >> 2), 0) * 255.0 + 0.5);
  ivec2 pair = (address & 2) == 0 ? bytes.xy : bytes.zw;
  return (address & 1) == 0 ? pair.x : pair.y;
}

// The premultiplied colour of the quads at a position from the pivot. They are read from the top, until one is opaque.
vec4 spritepipe_flattened(ivec2 quads, vec2 position) {
  vec4 stack = vec4(0.0);
  for (int quad = quads.y - 2; quad >= quads.x && stack.a < 1.0; quad -= 2) {
    ivec4 bounds = ivec4(spritepipe_field(quad));
    ivec2 pixel = ivec2(floor(position)) - bounds.xy;
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= bounds.z || pixel.y >= bounds.w) {
      continue;
    }
    ivec4 source = ivec4(spritepipe_field(quad + 1));
    int depth = (source.x >> 16) & 7;
    bool flipped = ((source.x >> 16) & 8) != 0;
    int bit = (flipped ? bounds.z - 1 - pixel.x : pixel.x) << depth;
    int address = (source.y + pixel.y) * spritepipe_page_width + (source.x & 65535) + (bit >> 3);
    int index = spritepipe_byte(address) >> (bit & 7);
    if (depth == 4) {
      index += spritepipe_byte(address + 1) << 8;
    }
    index &= (1 << (1 << depth)) - 1;
    if (index <= source.w) {
      vec4 color = texelFetch(spritepipe_lut, spritepipe_at(source.z + index), 0);
      stack += vec4(color.rgb * color.a, color.a) * (1.0 - stack.a);
    }
  }
  return stack;
}

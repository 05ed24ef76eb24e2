// The colour, with straight alpha, of pixel `p` of a piece in atlas.json. For GLSL 3.30 and GLSL ES 3.00.
//   place = ivec4(u, v, w, flip ? 1 : 0)
//   code  = ivec3(bits, layer.row + offset, last)
// Upload both images top row first, and without sRGB decoding, compression or premultiplied alpha.
highp vec4 spritepipe_color(highp sampler2D page, highp sampler2D lut, highp ivec4 place, highp ivec3 code,
                            highp ivec2 p) {
  highp int bit = (place.w != 0 ? place.z - 1 - p.x : p.x) * code.x;
  highp ivec2 at = place.xy + ivec2(bit >> 3, p.y);
  highp int index = int(texelFetch(page, at, 0).r * 255.0 + 0.5);
  if (code.x == 16) index += int(texelFetch(page, at + ivec2(1, 0), 0).r * 255.0 + 0.5) << 8;
  index = (index >> (bit & 7)) & ((1 << code.x) - 1);
  if (index > code.z) return vec4(0.0);
  highp int entry = code.y + index;
  highp int width = textureSize(lut, 0).x;
  return texelFetch(lut, ivec2(entry % width, entry / width), 0);
}

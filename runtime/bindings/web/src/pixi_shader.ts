import {GlProgram} from "pixi.js";
import {pictureGlsl} from "./embedded.js";

// PixiJS reads the version and the precision from the first lines.
const common = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D spritepipe_pages;
uniform highp sampler2D spritepipe_lut;
uniform highp sampler2D spritepipe_table;
uniform int spritepipe_page_width;
${pictureGlsl}`;

// There is no vertex data: each six vertices are the two triangles of one picture of the table.
const vertex = `${common}
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform vec2 uResolution;
uniform float uRound;
out vec2 position;
flat out ivec2 quads;
flat out vec4 tint;
const vec2 corners[6] = vec2[6](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));
void main() {
  int picture = gl_VertexID / 6;
  position = spritepipe_corner(picture, corners[gl_VertexID % 6]);
  quads = spritepipe_quads(picture);
  vec4 own = spritepipe_tint(picture);
  tint = vec4(own.rgb * own.a, own.a) * uWorldColorAlpha;
  vec2 clip = (uProjectionMatrix * uWorldTransformMatrix * vec3(spritepipe_placed(picture, position), 1)).xy;
  if (uRound == 1.0) clip = floor((clip * 0.5 + 0.5) * uResolution + 0.5) / uResolution * 2.0 - 1.0;
  gl_Position = vec4(clip, 0, 1);
}`;

const fragment = `${common}
in vec2 position;
flat in ivec2 quads;
flat in vec4 tint;
out vec4 finalColor;
void main() {
  finalColor = spritepipe_flattened(quads, position) * tint;
}`;

export function pictureProgram(): GlProgram {
  return GlProgram.from({name: "spritepipe", vertex, fragment});
}

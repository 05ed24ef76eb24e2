// Draws frames of an exported atlas through WebGL 2 as docs/exporting.md says, and returns each one's RGBA bytes.
async (atlas, snippet, images, name, frames) => {
  const gl = document.createElement('canvas').getContext('webgl2');
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, 'void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0) * 4. - vec4(1, 1, 0, -1); }'],
    [gl.FRAGMENT_SHADER, `${snippet}
      uniform highp sampler2D page, lut;
      uniform highp ivec4 place;
      uniform highp ivec3 code;
      uniform highp ivec2 corner;
      out highp vec4 color;
      void main() {
        color = spritepipe_color(page, lut, place, code, ivec2(gl_FragCoord.xy) - corner);
        if (color.a == 0.) discard;
      }`],
  ];
  for (const [type, source] of stages) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const uniform = (key) => gl.getUniformLocation(program, key);

  for (const [unit, {image}] of [atlas.lut, ...atlas.pages].entries()) {
    const file = new Blob([Uint8Array.from(images[image])]);
    const bitmap = await createImageBitmap(file, {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  }

  const sprite = atlas.sprites.find((other) => other.name === name);
  [gl.canvas.width, gl.canvas.height] = sprite.canvas;
  return frames.map((frame) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const layer of sprite.layers) {
      for (const piece of atlas.drawings[layer.drawing].frames[frame]) {
        gl.viewport(piece.x, piece.y, piece.w, piece.h);
        gl.uniform1i(uniform('page'), 1 + piece.page);
        gl.uniform4i(uniform('place'), piece.u, piece.v, piece.w, piece.flip);
        gl.uniform3i(uniform('code'), piece.bits, layer.row + piece.offset, piece.last);
        gl.uniform2i(uniform('corner'), piece.x, piece.y);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
    }
    const pixels = new Uint8Array(4 * gl.canvas.width * gl.canvas.height);
    gl.readPixels(0, 0, ...sprite.canvas, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return [...pixels];
  });
}

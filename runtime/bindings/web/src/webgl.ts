// OpenGL ES 3.0, as the runtime's renderer calls it, on a WebGL2 context.
//
// Emscripten has such a layer, but it knows only the objects that it made itself. The renderer saves and restores the
// page's own bindings, so here any object can be given a number.

type Gl = WebGL2RenderingContext;
type Import = (...numbers: number[]) => unknown;

/** The numbers by which one renderer knows the objects of its context. 0 is none. */
export class WebGlObjects {
  // Its own count up from 1. The page's count down from -1, and are known only during one call.
  readonly #own: {object: object | null; destroy?: (object: object) => void}[] = [{object: null}];
  readonly #pages: object[] = [];

  constructor(readonly gl: Gl) {}

  /** Makes this the context of the module's GL calls. */
  during(call: () => number): number {
    const {gl} = this;
    // Only WebGL has these two, so the runtime does not know that they would spoil its uploads.
    const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) => gl.getParameter(name));
    for (const name of unpacking) gl.pixelStorei(name, false);
    makeCurrent(this);
    try {
      return call();
    } finally {
      makeCurrent(undefined);
      this.#pages.length = 0;
      for (const name of unpacking) gl.pixelStorei(name, true);
    }
  }

  add(object: object | null, destroy?: (object: object) => void): number {
    return this.#own.push({object, destroy}) - 1;
  }

  numberOf(object: object): number {
    const own = this.#own.findIndex((entry) => entry.object === object);
    return own > 0 ? own : -this.#pages.push(object);
  }

  get(number: number): object | null {
    return number < 0 ? this.#pages[-number - 1] : this.#own[number].object;
  }

  delete(number: number): void {
    const {object, destroy} = this.#own[number];
    if (object !== null) destroy?.call(this.gl, object);
    this.#own[number] = {object: null};
  }

  deleteAll(): void {
    for (const number of this.#own.keys()) this.delete(number);
  }
}

let objects: WebGlObjects;
let gl: Gl;

function makeCurrent(current: WebGlObjects | undefined): void {
  objects = current as WebGlObjects;
  gl = current?.gl as Gl;
}

// These take the same numbers as WebGL's functions of the same name.
const plainCalls = [
  "ActiveTexture", "BlendEquationSeparate", "BlendFuncSeparate", "ColorMask", "Disable", "DrawArraysInstanced", "Enable",
  "EnableVertexAttribArray", "GetError", "IsEnabled", "PixelStorei", "TexParameteri", "VertexAttribDivisor",
  "VertexAttribIPointer", "Viewport",
];
// The same, but that their last argument is an object.
const objectCalls = [
  "BindBuffer", "BindFramebuffer", "BindSampler", "BindTexture", "BindVertexArray", "CompileShader", "LinkProgram",
  "UseProgram",
];
// The loader must find these, but only the renderers of fog and of effects call them.
const unusedCalls = [
  "BlitFramebuffer", "CheckFramebufferStatus", "ClearBufferfv", "DeleteFramebuffers", "DrawArrays", "DrawElements",
  "FramebufferTexture2D", "GenFramebuffers", "GetString", "VertexAttribPointer",
];

// Chromium stops the page until its GPU process has answered for these, so they are not asked for. They are left with
// these values: blending for premultiplied colours, all channels written, and rows of pixels tightly packed.
function settingOf(name: number): unknown {
  switch (name) {
    case gl.BLEND_SRC_RGB: case gl.BLEND_SRC_ALPHA: return gl.ONE;
    case gl.BLEND_DST_RGB: case gl.BLEND_DST_ALPHA: return gl.ONE_MINUS_SRC_ALPHA;
    case gl.BLEND_EQUATION_RGB: case gl.BLEND_EQUATION_ALPHA: return gl.FUNC_ADD;
    case gl.COLOR_WRITEMASK: return [true, true, true, true];
    case gl.UNPACK_ROW_LENGTH: case gl.UNPACK_IMAGE_HEIGHT: return 0;
    default: return gl.getParameter(name);
  }
}

function namesakes(): Record<string, Import> {
  const calls: Record<string, Import> = {};
  const methodOf = (name: string) => {
    const method = name[0].toLowerCase() + name.slice(1);
    return (...values: unknown[]) => (gl as unknown as Record<string, (...values: unknown[]) => unknown>)[method](...values);
  };
  for (const name of [...plainCalls, ...unusedCalls]) calls[name] = methodOf(name);
  for (const name of objectCalls) {
    const method = methodOf(name);
    calls[name] = (...numbers) => method(...numbers.slice(0, -1), objects.get(numbers[numbers.length - 1]));
  }
  return calls;
}

/** The module's imports. `memory` gives its buffer, which is replaced whenever it grows. */
export function webglImports(memory: () => ArrayBuffer): Record<string, Import> {
  const bytes = (address: number, count?: number) => new Uint8Array(memory(), address >>> 0, count);
  const words = (address: number, count?: number) => new Uint32Array(memory(), address >>> 0, count);
  const textAt = (address: number) => new TextDecoder().decode(bytes(address, bytes(address).indexOf(0)));
  const texelsAt = (address: number, type: number) => {
    if (address === 0) return null;
    return type === gl.UNSIGNED_INT ? words(address) : bytes(address);
  };
  // A query gives a number, a truth value, an array of either, an object or null.
  const store = (address: number, value: unknown) => {
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
    const isObject = typeof value === "object" && value !== null && !isArray;
    const numbers = isArray ? Array.from(value as number[], Number) : [isObject ? objects.numberOf(value) : Number(value)];
    words(address, numbers.length).set(numbers);
  };
  const storeLog = (address: number, size: number, log: string | null) => {
    new TextEncoder().encodeInto(log ?? "", bytes(address, size).fill(0).subarray(0, -1));
  };
  const generate = (make: () => number): Import => (count, address) => words(address).set(Array.from({length: count}, make));
  const deleteEach: Import = (count, address) => words(address, count).forEach((number) => objects.delete(number));
  const object = (number: number) => objects.get(number) as object;

  const calls: Record<string, Import> = {
    ...namesakes(),
    GenBuffers: generate(() => objects.add(gl.createBuffer(), gl.deleteBuffer)),
    GenTextures: generate(() => objects.add(gl.createTexture(), gl.deleteTexture)),
    GenVertexArrays: generate(() => objects.add(gl.createVertexArray(), gl.deleteVertexArray)),
    CreateProgram: () => objects.add(gl.createProgram(), gl.deleteProgram),
    CreateShader: (stage) => objects.add(gl.createShader(stage), gl.deleteShader),
    DeleteBuffers: deleteEach,
    DeleteTextures: deleteEach,
    DeleteVertexArrays: deleteEach,
    DeleteProgram: (program) => objects.delete(program),
    DeleteShader: (shader) => objects.delete(shader),

    ShaderSource: (shader, count, texts) => gl.shaderSource(object(shader), Array.from(words(texts, count), textAt).join("")),
    AttachShader: (program, shader) => gl.attachShader(object(program), object(shader)),
    GetShaderiv: (shader, name, address) => store(address, gl.getShaderParameter(object(shader), name)),
    GetProgramiv: (program, name, address) => store(address, gl.getProgramParameter(object(program), name)),
    GetShaderInfoLog: (shader, size, _, address) => storeLog(address, size, gl.getShaderInfoLog(object(shader))),
    GetProgramInfoLog: (program, size, _, address) => storeLog(address, size, gl.getProgramInfoLog(object(program))),
    GetUniformLocation: (program, name) => objects.add(gl.getUniformLocation(object(program), textAt(name))),
    Uniform1i: (place, value) => gl.uniform1i(object(place), value),
    Uniform4fv: (place, count, address) => gl.uniform4fv(object(place), new Float32Array(memory(), address >>> 0, 4 * count)),
    Uniform4uiv: (place, count, address) => gl.uniform4uiv(object(place), words(address, 4 * count)),

    GetIntegerv: (name, address) => store(address, settingOf(name)),
    GetFramebufferAttachmentParameteriv: (target, attachment, name, address) =>
      store(address, gl.getFramebufferAttachmentParameter(target, attachment, name)),

    BufferData: (target, size, address, usage) => gl.bufferData(target, bytes(address, size), usage),
    TexImage2D: (target, level, stored, width, height, border, format, type, address) =>
      gl.texImage2D(target, level, stored, width, height, border, format, type, texelsAt(address, type)),
    TexImage3D: (target, level, stored, width, height, depth, border, format, type, address) =>
      gl.texImage3D(target, level, stored, width, height, depth, border, format, type, texelsAt(address, type)),
    TexSubImage2D: (target, level, x, y, width, height, format, type, address) =>
      gl.texSubImage2D(target, level, x, y, width, height, format, type, texelsAt(address, type)),
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [`webgl_${name}`, call]));
}

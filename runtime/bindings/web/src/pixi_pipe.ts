// How PixiJS draws `SpritepipeSprite`s.
//
// PixiJS turns a scene into a list of instructions, and keeps that list until the scene's structure changes. Sprites
// that follow each other in it form a *run*, which is one instruction and one draw call. All runs of a list that have
// one pack share a `Drawing`, whose table of pictures is filled when the first of them is drawn.

import {
  ExtensionType, extensions, Geometry, Shader, State, type BLEND_MODES, type BufferImageSource, type Instruction,
  type InstructionSet, type ViewContainer, type WebGLRenderer,
} from "pixi.js";
import type {Figure} from "./figure.js";
import {answeredNumbers, calls} from "./module.js";
import type {Pack} from "./pack.js";
import {pictureProgram} from "./pixi_shader.js";
import {tableOf, textureOf, type PictureTable} from "./pixi_textures.js";

export const pipeName = "spritepipe";

type Shown = ViewContainer & {figure: Figure};

interface Run extends Instruction {
  drawing: Drawing;
  /** Its place among the instructions. */
  index: number;
  /** Of the drawing's sprites. */
  first: number;
  count: number;
  blendMode: BLEND_MODES;
  roundPixels: boolean;
}

class Drawing {
  readonly sprites: Shown[] = [];
  readonly shader: Shader;
  lastRun?: Run;
  readonly #table: PictureTable;
  #pictures?: BufferImageSource;
  #lut?: BufferImageSource;
  #lutStamp = -1;

  constructor(pack: Pack) {
    this.#table = tableOf(pack);
    const {pages, pageWidth} = this.#table;
    const settings = {spritepipe_page_width: {value: pageWidth, type: "i32"}, uRound: {value: 0, type: "f32"}};
    const resources = {spritepipe_pages: pages, spritepipe_lut: pages, spritepipe_table: pages, settings};
    this.shader = new Shader({glProgram: pictureProgram(), resources});
  }

  fill(): void {
    const table = this.#table.address;
    const show = calls.table_show;
    calls.table_start(table, this.sprites.length);
    for (let picture = 0; picture < this.sprites.length; ++picture) {
      const {figure, groupTransform: {a, b, c, d, tx, ty}, groupColorAlpha} = this.sprites[picture];
      show(table, picture, figure.address, a, b, c, d, tx, ty, groupColorAlpha);
    }

    calls.table_arrays(table);
    const [pictures, picturesSize, lut, lutSize, lutStamp] = answeredNumbers(5);
    this.#pictures = this.#replace("spritepipe_table", this.#pictures, "rgba32float", pictures, picturesSize);
    if (lutStamp !== this.#lutStamp) this.#lut = this.#replace("spritepipe_lut", this.#lut, "rgba8unorm", lut, lutSize);
    this.#lutStamp = lutStamp;
  }

  #replace(
    sampler: string,
    earlier: BufferImageSource | undefined,
    format: "rgba8unorm" | "rgba32float",
    address: number,
    size: number,
  ): BufferImageSource {
    const texture = textureOf(format, address, size, earlier);
    this.shader.resources[sampler] = texture;
    if (texture !== earlier) earlier?.destroy();
    return texture;
  }
}

class SpritepipePipe {
  static readonly extension = {type: [ExtensionType.WebGLPipes, ExtensionType.WebGPUPipes], name: pipeName};

  readonly #renderer: WebGLRenderer;
  readonly #drawings = new WeakMap<InstructionSet, WeakMap<Pack, Drawing>>();
  readonly #noVertices = new Geometry({attributes: {}});
  readonly #state = State.for2d();

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  addRenderable(sprite: Shown, instructions: InstructionSet): void {
    if (this.#renderer.context?.webGLVersion !== 2) throw new Error('a SpritepipeSprite needs {preference: "webgl"} and WebGL2');
    this.#renderer.renderPipes.batch.break(instructions);
    const drawing = this.#drawingOf(sprite.figure.pack, instructions);
    const {groupBlendMode: blendMode, roundPixels} = sprite;
    const {lastRun} = drawing;
    const end = instructions.instructionSize;

    // PixiJS does not say when it begins the list anew, but the last run is then no longer in it.
    const isListed = lastRun !== undefined && lastRun.index < end && instructions.instructions[lastRun.index] === lastRun;
    if (!isListed) drawing.sprites.length = 0;
    const first = drawing.sprites.push(sprite) - 1;
    if (isListed && lastRun.index === end - 1 && lastRun.blendMode === blendMode && lastRun.roundPixels === roundPixels) {
      lastRun.count += 1;
      return;
    }
    drawing.lastRun = {renderPipeId: pipeName, canBundle: false, drawing, index: end, first, count: 1, blendMode, roundPixels};
    instructions.add(drawing.lastRun);
  }

  execute({drawing, first, count, blendMode, roundPixels}: Run): void {
    if (first === 0) drawing.fill();
    const {shader} = drawing;
    shader.groups[100] = this.#renderer.globalUniforms.bindGroup;
    shader.resources.settings.uniforms.uRound = roundPixels || this.#renderer.roundPixels ? 1 : 0;
    this.#state.blendMode = blendMode;
    this.#renderer.encoder.draw({geometry: this.#noVertices, shader, state: this.#state, start: 6 * first, size: 6 * count});
  }

  // Each frame reads everything again, so there is nothing to keep up to date.
  updateRenderable(): void {}
  destroyRenderable(): void {}

  validateRenderable(): boolean {
    return false;
  }

  destroy(): void {
    this.#noVertices.destroy();
  }

  #drawingOf(pack: Pack, instructions: InstructionSet): Drawing {
    let ofPacks = this.#drawings.get(instructions);
    if (ofPacks === undefined) this.#drawings.set(instructions, (ofPacks = new WeakMap()));
    let drawing = ofPacks.get(pack);
    if (drawing === undefined) ofPacks.set(pack, (drawing = new Drawing(pack)));
    return drawing;
  }
}

extensions.add(SpritepipePipe);

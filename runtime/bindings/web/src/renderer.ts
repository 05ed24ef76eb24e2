import {DrawList, viewArguments, type View} from "./draw_list.js";
import {SpritepipeError} from "./error.js";
import {calls, check, objectOf} from "./module.js";
import {addressOfPack, requireSamePack, type Pack} from "./pack.js";
import {instanceOf} from "./values.js";
import {WebGlObjects} from "./webgl.js";

/**
 * Draws lists with WebGL2, inside a context of yours. It puts back the state that it changes, except the blend function
 * and equation, the colour mask, and the row length and image height for unpacking. It asks for a lost context to be
 * restored, draws nothing meanwhile, and then goes on by itself.
 */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  // Nothing while the context is lost, and until the first `draw` after that.
  #live: {address: number; objects: WebGlObjects} | null = null;
  #isFreed = false;

  constructor(gl: WebGL2RenderingContext, readonly pack: Pack) {
    if (typeof gl?.texImage3D !== "function") throw new TypeError('a Renderer needs canvas.getContext("webgl2")');
    this.#gl = gl;
    this.#upload();
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /**
   * Blends the list over the framebuffer that is bound, whose colours are premultiplied by alpha. The view has the size
   * of the canvas unless it gives another.
   */
  draw(list: DrawList, view: Partial<View> = {}): void {
    if (this.#isFreed) throw new SpritepipeError("the renderer has been freed", "stale_handle");
    requireSamePack("draw list", this.pack, instanceOf("DrawList", DrawList, list).pack);
    const listAddress = list.address;
    const {drawingBufferWidth: width, drawingBufferHeight: height} = this.#gl;
    const target = viewArguments({width, height, ...view});
    if (this.#live === null) this.#upload();
    if (this.#live === null) return;
    const {address, objects} = this.#live;
    const status = objects.during(() => calls.renderer_draw(address, listAddress, ...target));
    if (!this.#gl.isContextLost()) check(status);
  }

  /** Deletes its textures and programs. The garbage collector does not do this while the canvas lives. */
  free(): void {
    this.#isFreed = true;
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#live?.objects.deleteAll();
    this.#forget();
  }

  #upload(): void {
    const packAddress = addressOfPack(this.pack);
    if (this.#gl.isContextLost()) return;
    const objects = new WebGlObjects(this.#gl);
    const status = objects.during(() => calls.renderer_create(packAddress));
    const failedByLoss = status !== 0 && this.#gl.isContextLost();
    if (!failedByLoss) this.#live = {address: objectOf(status), objects};
  }

  #forget(): void {
    if (this.#live !== null) calls.renderer_free(this.#live.address);
    this.#live = null;
  }

  readonly #onLost = (event: Event): void => {
    event.preventDefault(); // Otherwise the browser never restores it.
    this.#forget();
  };
}

import {Ticker, ViewContainer, type Bounds, type ContainerOptions, type DestroyOptions} from "pixi.js";
import {Figure} from "./figure.js";
import {pipeName} from "./pixi_pipe.js";
import {tableOf} from "./pixi_textures.js";
import {instanceOf} from "./values.js";

export interface SpritepipeSpriteOptions extends ContainerOptions {
  /** Whether `Ticker.shared` moves the figure's clock, as it does an `AnimatedSprite`'s. It is on by default. */
  autoUpdate?: boolean;
  roundPixels?: boolean;
}

// One listener for all, since the ticker takes long over thousands.
const updating = new Set<{update(ticker: Ticker): void}>();

function updateAll(ticker: Ticker): void {
  for (const sprite of updating) sprite.update(ticker);
}

/**
 * Shows a `Sprite` or a `Character` in a PixiJS 8 scene, with its pivot at the origin. Neighbours of one pack are drawn
 * in one call. It needs PixiJS's WebGL2 renderer, and this module must be imported before that is made.
 */
export class SpritepipeSprite<Shown extends Figure = Figure> extends ViewContainer {
  /** @internal */
  override readonly renderPipeId: string = pipeName;
  /** Whether PixiJS's own batcher draws it. */
  readonly batched = false;
  /** Play, dress and dye this. */
  readonly figure: Shown;
  /** Called for each event that `update` crosses. */
  onEvent?: (name: string) => void;
  /** Called when an animation ends during `update`. */
  onComplete?: (animation: string) => void;

  constructor(figure: Shown, {autoUpdate = true, roundPixels = false, ...options}: SpritepipeSpriteOptions = {}) {
    super({label: "SpritepipeSprite", ...options});
    this.figure = instanceOf("Sprite or a Character", Figure, figure) as Shown;
    this.roundPixels = roundPixels;
    this.autoUpdate = autoUpdate;
  }

  get autoUpdate(): boolean {
    return updating.has(this);
  }

  set autoUpdate(isOn: boolean) {
    if (isOn === this.autoUpdate) return;
    if (isOn && updating.size === 0) Ticker.shared.add(updateAll);
    if (isOn) updating.add(this);
    else updating.delete(this);
    if (updating.size === 0) Ticker.shared.remove(updateAll);
  }

  /** Moves the figure's clock on by the ticker's last step. */
  update(ticker: {deltaMS: number}): void {
    this._didViewChangeTick++; // PixiJS keeps a parent's bounds until this changes.
    if (!this.onEvent && !this.onComplete) {
      this.figure.advanceUnheard(ticker.deltaMS);
      return;
    }
    for (const {type, name} of this.figure.advance(ticker.deltaMS)) {
      if (type === "event") this.onEvent?.(name);
      else this.onComplete?.(name);
    }
  }

  /** The box round the pixels of the present frame. */
  override get bounds(): Bounds {
    this.updateBounds();
    return this._bounds;
  }

  /** Leaves the figure as it is, so that another sprite can show it. */
  override destroy(options?: DestroyOptions): void {
    this.autoUpdate = false;
    super.destroy(options);
  }

  protected override updateBounds(): void {
    const [x, y, width, height] = tableOf(this.figure.pack).measure(this.figure);
    this._bounds.set(x, y, x + width, y + height);
  }
}

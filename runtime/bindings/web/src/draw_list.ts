import {Figure} from "./figure.js";
import {answeredNumbers, answeredTexts, bytesAt, calls, check, objectOf} from "./module.js";
import {addressOfPack, requireSamePack, type Pack} from "./pack.js";
import {Resource} from "./resource.js";
import {finite, indexIn, instanceOf, packedColor, whole, type Color, type Rect} from "./values.js";

const blendModes = ["normal", "add", "multiply"] as const;

/** Where and how a figure is drawn. All of it applies to the layers as one picture. */
export interface Placement {
  /** Of the pivot. */
  x?: number;
  y?: number;
  /** After `sort`, a greater depth is drawn later. */
  depth?: number;
  /** A whole number of your own, which `pick` gives back. */
  id?: number;
  /** Multiplies the colours. */
  tint?: Color;
  /** From 0 to 1. */
  alpha?: number;
  /** In degrees, clockwise. */
  angle?: number;
  /** A negative scale flips. */
  scaleX?: number;
  scaleY?: number;
  /** Rounds the position to a whole pixel of the art. It is on by default. */
  snap?: boolean;
  /** Mixes colours across the edges of pixels, for fractional scales. */
  smooth?: boolean;
  blend?: (typeof blendModes)[number];
  /** Laid over the picture by its alpha. */
  flash?: Color;
  outline?: Color;
  /** The colour of a flattened silhouette behind it. */
  shadow?: Color;
  /** The share of the pixels that are gone, from 0 to 1. */
  dissolve?: number;
}

/** The part of the world that a target shows. */
export interface View {
  /** The world position of the target's top left corner. */
  x?: number;
  y?: number;
  /** Target pixels for each unit of the world. */
  zoom?: number;
  /** Of the target, in its pixels. */
  width: number;
  height: number;
}

export interface Picked {
  id: number;
  /** It is `null` on a plain sprite. */
  item: string | null;
}

/** @internal */
export function viewArguments({width, height, x = 0, y = 0, zoom = 1}: View): number[] {
  const longestSide = 16384;
  return [whole("width", width, longestSide), whole("height", height, longestSide), x, y, zoom];
}

function colorOrClear(color: Color | undefined): number {
  return color === undefined ? 0 : packedColor(color);
}

function fadedTint(tint: Color, alpha: number): number {
  const packed = packedColor(tint);
  const ownAlpha = packed % 256;
  return packed - ownAlpha + Math.round(ownAlpha * Math.min(Math.max(finite("alpha", alpha), 0), 1));
}

/** What one frame shows. Call `clear`, `add` every figure, and hand it to a `Renderer`. */
export class DrawList extends Resource {
  constructor(readonly pack: Pack) {
    const packAddress = addressOfPack(pack);
    super("draw list", objectOf(calls.list_create(packAddress)), calls.list_free);
  }

  clear(): void {
    calls.list_clear(this.address);
  }

  /** Until the next `clear`, `add` leaves out what lies beyond this view. */
  cull(view: View): void {
    check(calls.list_cull(this.address, ...viewArguments(view)));
  }

  add(figure: Figure, placement: Placement = {}): void {
    requireSamePack("figure", this.pack, instanceOf("Sprite or a Character", Figure, figure).pack);
    const {x = 0, y = 0, depth = 0, id = 0, tint = 0xffffff, alpha = 1, angle = 0, scaleX = 1, scaleY = 1} = placement;
    const {snap = true, smooth = false, blend = "normal", flash, outline, shadow, dissolve = 0} = placement;
    check(calls.list_add(
      this.address, figure.address, x, y, depth, id, fadedTint(tint, alpha), angle, scaleX, scaleY, Boolean(snap),
      Boolean(smooth), indexIn("blend mode", blendModes, blend), colorOrClear(flash), colorOrClear(outline),
      colorOrClear(shadow), dissolve,
    ));
  }

  /** Orders all that was added by depth. Without it, the order of adding counts. */
  sort(): void {
    calls.list_sort(this.address);
  }

  /** A box in the world round what was last added. */
  get lastBounds(): Rect {
    calls.list_last_bounds(this.address);
    const [x, y, width, height] = answeredNumbers(4);
    return {x, y, width, height};
  }

  /** The topmost figure that has a visible pixel at a position of the world. */
  pick(x: number, y: number): Picked | null {
    if (!calls.list_pick(this.address, x, y)) return null;
    return {id: calls.number(0), item: answeredTexts()[0] || null};
  }

  /** Draws on the CPU, so it also works in Node. It gives RGBA with straight alpha, as `ImageData` takes it. */
  toPixels(view: View): Uint8ClampedArray<ArrayBuffer> {
    check(calls.list_pixels(this.address, ...viewArguments(view)));
    return new Uint8ClampedArray(bytesAt(calls.number(0), 4 * view.width * view.height));
  }
}

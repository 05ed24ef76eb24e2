// Checks of arguments, since a wrong one must not reach the module.

/** `0xRRGGBB`, `"#rrggbb"` or `"#rrggbbaa"`. */
export type Color = number | `#${string}`;

/** In pixels. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * As 0xRRGGBBAA.
 * @internal
 */
export function packedColor(color: Color): number {
  if (typeof color === "number" && Number.isInteger(color) && color >= 0 && color <= 0xffffff) return color * 256 + 255;
  if (typeof color === "string" && /^#([\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    return parseInt(color.slice(1).padEnd(8, "f"), 16);
  }
  throw new TypeError(`${String(color)} is no colour; write 0xRRGGBB, "#rrggbb" or "#rrggbbaa"`);
}

/** @internal */
export function finite(noun: string, value: number): number {
  if (!Number.isFinite(value)) throw new TypeError(`the ${noun} must be a finite number, not ${String(value)}`);
  return value;
}

/** @internal */
export function whole(noun: string, value: number, largest: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= largest) return value;
  throw new RangeError(`the ${noun} must be a whole number from 0 to ${largest}, not ${String(value)}`);
}

/** @internal */
export function indexIn<Choice>(noun: string, choices: readonly Choice[], value: Choice): number {
  const index = choices.indexOf(value);
  if (index < 0) throw new TypeError(`there is no ${noun} "${String(value)}"; the choices are ${choices.join(", ")}`);
  return index;
}

/** @internal */
export function instanceOf<Kind>(noun: string, kind: {prototype: Kind}, value: Kind): Kind {
  if (Object.prototype.isPrototypeOf.call(kind.prototype, value as object)) return value;
  throw new TypeError(`a ${noun} is needed, not ${String(value)}`);
}

/**
 * [a, b, c, d] becomes [[a, b], [c, d]].
 * @internal
 */
export function pairsOf(texts: string[]): [string, string][] {
  return Array.from({length: texts.length / 2}, (_, pair) => [texts[2 * pair], texts[2 * pair + 1]]);
}

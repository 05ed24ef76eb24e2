import {calls, check, objectOf, passBytes} from "./module.js";
import {addressOfPack, type Pack} from "./pack.js";
import {Resource} from "./resource.js";
import {packedColor, type Color} from "./values.js";

export interface PaletteColors {
  /** Each pair has a colour of the art and what it becomes. All apply at once. */
  swaps?: readonly (readonly [from: Color, to: Color])[];
  /** Then laid over every colour by its alpha. */
  overlay?: Color;
}

/** Colours of your own, for `dye`. Any number of sprites and characters may share one. */
export class Palette extends Resource {
  constructor(readonly pack: Pack, colors: PaletteColors = {}) {
    const packAddress = addressOfPack(pack);
    super("palette", objectOf(calls.palette_create(packAddress)), calls.palette_free);
    this.update(colors);
  }

  /** Replaces all its colours, on everything that is dyed with it. It is cheap enough for every frame. */
  update({swaps = [], overlay = "#00000000"}: PaletteColors): void {
    const pairs = Uint32Array.from(swaps.flatMap(([from, to]) => [packedColor(from), packedColor(to)]));
    passBytes(new Uint8Array(pairs.buffer));
    check(calls.palette_update(this.address, packedColor(overlay)));
  }
}

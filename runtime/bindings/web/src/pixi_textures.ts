// The three textures that common/picture.glsl reads, as PixiJS keeps them. Each holds a copy of its array, from which
// PixiJS uploads it again after a lost context.

import {BufferImageSource} from "pixi.js";
import type {Figure} from "./figure.js";
import {answeredNumbers, bytesAt, calls, objectOf} from "./module.js";
import type {Pack} from "./pack.js";
import {Resource} from "./resource.js";

const texelsInARow = 2048;

/** An array of the module's as a texture, or in place of `earlier` if that has room. */
export function textureOf(
  format: "rgba8unorm" | "rgba32float",
  address: number,
  size: number,
  earlier?: BufferImageSource,
): BufferImageSource {
  const Elements = format === "rgba32float" ? Float32Array : Uint8Array;
  const rows = Math.max(Math.ceil(size / (4 * Elements.BYTES_PER_ELEMENT * texelsInARow)), 1);
  const texture = earlier !== undefined && earlier.height >= rows ? earlier : new BufferImageSource({
    resource: new Elements(4 * texelsInARow * rows),
    width: texelsInARow,
    height: rows,
    format,
    alphaMode: "no-premultiply-alpha",
    scaleMode: "nearest",
    autoGarbageCollect: true,
  });
  new Uint8Array((texture.resource as Uint8Array).buffer).set(bytesAt(address, size));
  texture.update();
  return texture;
}

/** The module's `PictureTable` for a pack, and the pack's pages. */
export class PictureTable extends Resource {
  readonly pages: BufferImageSource;
  readonly pageWidth: number;

  constructor(pack: Pack) {
    const {address, size, width} = pack.pages;
    const pages = textureOf("rgba8unorm", address, size);
    super("picture table", objectOf(calls.table_create(pack.address)), calls.table_free);
    this.pages = pages;
    this.pageWidth = width;
  }

  /** Gives x, y, width and height. */
  measure(figure: Figure): number[] {
    calls.table_measure(this.address, figure.address);
    return answeredNumbers(4);
  }
}

const tables = new WeakMap<Pack, PictureTable>();

export function tableOf(pack: Pack): PictureTable {
  const table = tables.get(pack) ?? new PictureTable(pack);
  tables.set(pack, table);
  return table;
}

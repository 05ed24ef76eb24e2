import {SpritepipeError} from "./error.js";
import {answeredNumbers, calls, check, objectOf, passBytes, passTexts, start, textsOf} from "./module.js";
import {Resource} from "./resource.js";
import {instanceOf} from "./values.js";

/** What the project says of an item. */
export interface ItemInfo {
  /** For players. It is the item's name where the project gives no other. */
  title: string;
  tags: string[];
  authors: string[];
  licenses: string[];
  sources: string[];
}

// Values of the runtime's `Kind`.
const kinds = {sprite: 0, palette: 5, ramp: 6, body: 7};

/** A `.spak` file, as `spritepipe build` writes it. */
export class Pack extends Resource {
  private constructor(address: number) {
    super("pack", address, calls.pack_free);
  }

  /** Fetches a pack. In Node, read the file and call `from`. */
  static async load(url: string | URL): Promise<Pack> {
    const [response] = await Promise.all([fetch(url), start()]);
    try {
      if (!response.ok) throw new SpritepipeError(`the server answered ${response.status}`, "cannot_read");
      return await Pack.from(await response.arrayBuffer());
    } catch (error) {
      throw error instanceof SpritepipeError ? new SpritepipeError(`${url}: ${error.message}`, error.code) : error;
    }
  }

  /** Opens a copy of the bytes, and checks all of them. */
  static async from(bytes: ArrayBuffer | Uint8Array): Promise<Pack> {
    if (typeof bytes?.byteLength !== "number") throw new TypeError("Pack.from takes bytes, and Pack.load a URL");
    await start();
    passBytes(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    return new Pack(objectOf(calls.pack_open()));
  }

  get sprites(): string[] {
    return textsOf(calls.pack_names(this.address, kinds.sprite));
  }

  get bodies(): string[] {
    return textsOf(calls.pack_names(this.address, kinds.body));
  }

  /** The names of the outfits that the project has saved. */
  get outfits(): string[] {
    return textsOf(calls.pack_outfits(this.address));
  }

  /** The groups of colours that can be dyed, such as `"skin"`. */
  get ramps(): string[] {
    return textsOf(calls.pack_names(this.address, kinds.ramp));
  }

  /** The full names of the baked palettes, such as `"skin/dark"` or `"night"`. */
  get palettes(): string[] {
    return textsOf(calls.pack_names(this.address, kinds.palette));
  }

  /** The baked palettes of one ramp, such as `"dark"`. */
  variants(ramp: string): string[] {
    passTexts(ramp);
    return textsOf(calls.pack_variants(this.address));
  }

  item(name: string): ItemInfo {
    passTexts(name);
    const [title, ...lists] = textsOf(calls.pack_item(this.address));
    const [tags, authors, licenses, sources] = lists.map((lines) => lines.split("\n").filter((line) => line !== ""));
    return {title, tags, authors, licenses, sources};
  }

  /** @internal */
  get pages(): {address: number; size: number; width: number} {
    check(calls.pack_pages(this.address));
    const [address, size, width] = answeredNumbers(3);
    return {address, size, width};
  }
}

/** @internal */
export function addressOfPack(pack: Pack): number {
  return instanceOf("Pack", Pack, pack).address;
}

/** @internal */
export function requireSamePack(noun: string, own: Pack, other: Pack): void {
  if (own !== other) throw new SpritepipeError(`the ${noun} belongs to another pack`, "stale_handle");
}

import {SpritepipeError} from "./error.js";
import {Figure, loopMode, type PlayOptions} from "./figure.js";
import {answeredTexts, calls, check, objectOf, passTexts, textsOf} from "./module.js";
import {addressOfPack, type Pack} from "./pack.js";
import {pairsOf, whole} from "./values.js";

export interface ItemColor {
  name: string;
  /** As `"#rrggbb"`. */
  swatch: string;
}

export interface Worn {
  item: string;
  /** It is `null` where none was chosen. */
  color: string | null;
}

function openCharacter(pack: Pack, outfit: string): number {
  const packAddress = addressOfPack(pack);
  passTexts(outfit);
  return objectOf(calls.figure_of_character(packAddress));
}

function refuseDropped(entries: string[]): void {
  if (entries.length === 0) return;
  throw new SpritepipeError(`the pack cannot honour these entries of the outfit: ${entries.join(", ")}`, "unknown_name");
}

/** A body and all that it wears, on one clock. */
export class Character extends Figure {
  /** Takes a body's name, the name of one of the project's outfits, or an outfit as text. */
  constructor(pack: Pack, outfit: string) {
    super(pack, "character", openCharacter(pack, outfit));
    refuseDropped(answeredTexts());
  }

  /** Setting it keeps the outfit, its colours and the clock. */
  get body(): string {
    return textsOf(calls.figure_body(this.address))[0];
  }

  set body(name: string) {
    passTexts(name);
    check(calls.figure_set_body(this.address));
  }

  /** The body, the items and the colours as text, such as `"human;hair/long;dye:hair=teal"`. */
  get outfit(): string {
    return textsOf(calls.figure_outfit(this.address))[0];
  }

  set outfit(text: string) {
    passTexts(text);
    refuseDropped(textsOf(calls.figure_set_outfit(this.address, false)));
  }

  /** Puts on an outfit that was saved with an earlier pack, and gives the entries that this one cannot honour. */
  restore(outfit: string): string[] {
    passTexts(outfit);
    return textsOf(calls.figure_set_outfit(this.address, true));
  }

  /** Those for which this body has items, from the bottom up. */
  get slots(): string[] {
    return textsOf(calls.figure_slots(this.address));
  }

  /** What this body can wear in a slot. */
  items(slot: string): string[] {
    passTexts(slot);
    return textsOf(calls.figure_items(this.address));
  }

  /** The colours that an item comes in. */
  colors(item: string): ItemColor[] {
    passTexts(item);
    return pairsOf(textsOf(calls.figure_colors(this.address))).map(([name, swatch]) => ({name, swatch}));
  }

  worn(slot: string): Worn | null {
    passTexts(slot);
    const [item, color] = textsOf(calls.figure_worn(this.address));
    return item === "" ? null : {item, color: color === "" ? null : color};
  }

  /** Whether the body and the project's rules allow the item now. */
  canWear(item: string): boolean {
    this.pack.item(item); // Throws for an unknown name.
    passTexts(item);
    return calls.figure_check_wear(this.address) === 0;
  }

  /** Puts on an item or a set. `color` is one of the item's own, or a palette's name. */
  wear(item: string, color?: string | null): void {
    passTexts(item, color ?? "");
    check(calls.figure_wear(this.address));
  }

  takeOff(slot: string): void {
    passTexts(slot);
    check(calls.figure_take_off(this.address));
  }

  /** A seed gives the same outfit here as in the runtime and in `spritepipe render --random`. */
  wearRandom(seed: number = Math.floor(Math.random() * 2 ** 32)): void {
    check(calls.figure_wear_random(this.address, whole("seed", seed, Number.MAX_SAFE_INTEGER)));
  }

  /** Plays a second animation on some slots, such as a swing on the upper body, until it ends or is stopped. */
  playOver(animation: string, slots: readonly string[], options: Pick<PlayOptions, "loop"> = {}): void {
    passTexts(animation, ...slots);
    check(calls.figure_play_over(this.address, loopMode(options.loop)));
  }

  stopOver(): void {
    calls.figure_stop_over(this.address);
  }
}

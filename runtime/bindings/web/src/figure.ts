import {answeredNumbers, calls, check, objectOf, passTexts, textsOf} from "./module.js";
import {addressOfPack, requireSamePack, type Pack} from "./pack.js";
import {Palette} from "./palette.js";
import {Resource} from "./resource.js";
import {finite, indexIn, packedColor, pairsOf, type Rect} from "./values.js";

const facings = ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"] as const;

/** Clockwise on screen. */
export type Facing = (typeof facings)[number];

/** An event that the artist put on a frame, or the end of an animation. */
export interface Happening {
  type: "event" | "end";
  /** Of the event, or of the animation that ended. */
  name: string;
}

export interface PlayOptions {
  /** By default, the animation repeats as often as its tag says. */
  loop?: boolean;
  /** Otherwise an animation that is already playing goes on. */
  restart?: boolean;
}

/** A named box on the present frame, in pixels from the pivot. */
export interface Slice extends Rect {
  /** The slice's own pivot, or else its middle. */
  point: {x: number; y: number};
}

const nothingHappened: readonly Happening[] = Object.freeze([]);

/**
 * The value of the runtime's `Loop`.
 * @internal
 */
export function loopMode(loop: boolean | undefined): number {
  if (loop === undefined) return 0;
  return loop ? 2 : 1;
}

/** A `Sprite` or a `Character`: something that has a clock and can be drawn. A call that throws changes nothing. */
export abstract class Figure extends Resource {
  // The garbage collector must not free a palette that is in use.
  readonly #palettes = new Map<string, Palette>();

  /** @internal */
  protected constructor(readonly pack: Pack, noun: string, address: number) {
    super(noun, address, calls.figure_free);
  }

  #state(): number[] {
    calls.figure_state(this.address);
    return answeredNumbers(5);
  }

  /** The names that `play` takes. */
  get animations(): string[] {
    return textsOf(calls.figure_animations(this.address));
  }

  /** The one that is playing. */
  get animation(): string {
    return textsOf(calls.figure_animation(this.address))[0];
  }

  play(animation: string, {loop, restart = false}: PlayOptions = {}): void {
    passTexts(animation);
    check(calls.figure_play(this.address, loopMode(loop), Boolean(restart)));
  }

  /** Moves the clock on, and gives what happened on the way, with at most 64 events. */
  advance(milliseconds: number): readonly Happening[] {
    if (!this.advanceUnheard(milliseconds)) return nothingHappened;
    return pairsOf(textsOf(calls.figure_happened())).map(([type, name]) => ({type: type as Happening["type"], name}));
  }

  /**
   * Only says whether anything happened, which is much quicker.
   * @internal
   */
  advanceUnheard(milliseconds: number): boolean {
    return calls.figure_advance(this.address, finite("time", milliseconds)) !== 0;
  }

  /** In milliseconds from the animation's start. Setting it gives no events. */
  get time(): number {
    return this.#state()[0];
  }

  set time(milliseconds: number) {
    calls.figure_seek(this.address, finite("time", milliseconds));
  }

  /** The frame of the source that is showing. */
  get frame(): number {
    return this.#state()[1];
  }

  get ended(): boolean {
    return this.#state()[2] !== 0;
  }

  /** 1 is as drawn, 0 holds still, and a negative speed plays backwards. */
  get speed(): number {
    return this.#state()[3];
  }

  set speed(factor: number) {
    calls.figure_set_speed(this.address, finite("speed", factor));
  }

  /** A character shows the art for that way. A sprite is mirrored while it faces to the left. */
  get facing(): Facing {
    return facings[this.#state()[4]];
  }

  set facing(way: Facing) {
    check(calls.figure_face(this.address, indexIn("facing", facings, way)));
  }

  /** It is `null` on a frame that lacks the slice. A character looks in its body first, and then in its gear. */
  slice(name: string): Slice | null {
    passTexts(name);
    check(calls.figure_slice(this.address));
    const [isThere, x, y, width, height, pointX, pointY] = answeredNumbers(7);
    return isThere ? {x, y, width, height, point: {x: pointX, y: pointY}} : null;
  }

  /**
   * Recolours a ramp, or with `null` for the ramp the whole figure. `colors` is a variant's or a palette's name, a
   * `Palette`, or one colour such as `"#c04080"` from which the ramp is shaded. `null` takes the dye off.
   */
  dye(ramp: string | null, colors: string | number | Palette | null): void {
    const rampName = ramp ?? "";
    if (colors instanceof Palette) {
      requireSamePack("palette", this.pack, colors.pack);
      passTexts(rampName);
      check(calls.figure_dye_by_id(this.address, calls.palette_id(colors.address)));
      this.#palettes.set(rampName, colors);
      return;
    }
    if (typeof colors === "number" || (typeof colors === "string" && colors.startsWith("#"))) {
      passTexts(rampName);
      check(calls.figure_dye_by_color(this.address, packedColor(colors as number | `#${string}`)));
    } else {
      passTexts(rampName, colors ?? "");
      check(calls.figure_dye_by_name(this.address));
    }
    this.#palettes.delete(rampName);
  }

  /** The name of the variant or the palette that a ramp is dyed with. It is `null` for none, and for colours of yours. */
  dyeName(ramp: string | null): string | null {
    passTexts(ramp ?? "");
    return textsOf(calls.figure_dye_name(this.address))[0] || null;
  }
}

function openSprite(pack: Pack, name: string): number {
  const packAddress = addressOfPack(pack);
  passTexts(name);
  return objectOf(calls.figure_of_sprite(packAddress));
}

/** One source of the pack, with its tags as animations. Until `play` is called, it loops all of its frames. */
export class Sprite extends Figure {
  constructor(pack: Pack, name: string) {
    super(pack, "sprite", openSprite(pack, name));
  }
}

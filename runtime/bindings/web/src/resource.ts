import {SpritepipeError} from "./error.js";

const forgotten = new FinalizationRegistry<() => void>((release) => release());

// This is made apart from the object, which it must not keep alive.
function releaserOf(release: (address: number) => void, address: number): () => void {
  return () => release(address);
}

/** Something in the module's memory. The garbage collector frees it in time, and `free` does so at once. */
export abstract class Resource {
  #address: number;
  readonly #noun: string;
  readonly #release: () => void;

  /** @internal */
  protected constructor(noun: string, address: number, release: (address: number) => void) {
    this.#address = address;
    this.#noun = noun;
    this.#release = releaserOf(release, address);
    forgotten.register(this, this.#release, this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new SpritepipeError(`the ${this.#noun} has been freed`, "stale_handle");
    return this.#address;
  }

  /** Any later use throws, except another `free`. */
  free(): void {
    if (this.#address === 0) return;
    this.#address = 0;
    forgotten.unregister(this);
    this.#release();
  }
}

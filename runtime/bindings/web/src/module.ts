// The one instance of the WebAssembly module, and calls into it. module/calls.hpp describes their form.

import {gzippedModule} from "./embedded.js";
import {SpritepipeError} from "./error.js";
import {webglImports} from "./webgl.js";

/** The module's functions, by the names that `SPRITEPIPE_EXPORT` gives them. */
export let calls: Record<string, (...numbers: (number | boolean)[]) => number>;

let memory: WebAssembly.Memory;
let starting: Promise<void> | undefined;

/** Only a pack's loading waits for this, since nothing else can be made without a pack. */
export function start(): Promise<void> {
  starting ??= instantiate();
  return starting;
}

async function instantiate(): Promise<void> {
  const gzipped = new Blob([Uint8Array.from(atob(gzippedModule), (letter) => letter.charCodeAt(0))]);
  const code = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const outOfMemory = (): never => {
    throw new RangeError("spritepipe has run out of memory");
  };
  const {instance} = await WebAssembly.instantiate(code, {
    env: {...webglImports(() => memory.buffer), emscripten_notify_memory_growth: () => {}},
    wasi_snapshot_preview1: {proc_exit: outOfMemory},
  });
  memory = instance.exports.memory as WebAssembly.Memory;
  calls = instance.exports as typeof calls;
  calls._initialize();
}

/** A view that holds only until the next call. */
export function bytesAt(address: number, size: number): Uint8Array {
  return new Uint8Array(memory.buffer, address >>> 0, size);
}

export function passBytes(bytes: Uint8Array): void {
  bytesAt(calls.resize_buffer(bytes.length), bytes.length).set(bytes);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function passTexts(...texts: string[]): void {
  for (const text of texts) {
    if (typeof text !== "string") throw new TypeError(`a name must be a string, not ${String(text)}`);
    if (text.includes("\0")) throw new TypeError("a name cannot hold a NUL");
  }
  passBytes(encoder.encode(texts.join("\0") + "\0"));
}

export function answeredTexts(): string[] {
  return decoder.decode(bytesAt(calls.buffer_data(), calls.buffer_size())).split("\0").slice(0, -1);
}

export function answeredNumbers(count: number): number[] {
  return Array.from({length: count}, (_, index) => calls.number(index));
}

/** Throws unless a call's status is ok. */
export function check(status: number): void {
  if (status !== 0) throw SpritepipeError.ofStatus(status, answeredTexts()[0]);
}

export function textsOf(status: number): string[] {
  check(status);
  return answeredTexts();
}

export function objectOf(status: number): number {
  check(status);
  return calls.number(0);
}

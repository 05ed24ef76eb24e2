// In the order of the runtime's `Status`, from its first failure on.
const statuses = [
  "invalid_argument", "unknown_name", "stale_handle", "wrong_body", "full", "cannot_read", "not_a_pack", "damaged_pack",
  "newer_pack", "no_pixels", "graphics_failure", "needs_item", "excluded",
] as const;

export type ErrorCode = (typeof statuses)[number];

/** What the runtime refuses. An argument of the wrong type or range gives a `TypeError` or a `RangeError` instead. */
export class SpritepipeError extends Error {
  override readonly name = "SpritepipeError";

  /** @internal */
  constructor(
    message: string,
    /** The kind of failure, by the name that the C++ runtime has for it. */
    readonly code: ErrorCode,
  ) {
    super(message);
  }

  /** @internal */
  static ofStatus(status: number, message: string): SpritepipeError {
    return new SpritepipeError(message, statuses[status - 1]);
  }
}

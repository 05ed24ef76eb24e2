#pragma once

// Hints to the compiler and the processor. None changes what the code does.

// SPRITEPIPE_COLD marks a function that runs seldom, such as once for each pack. It is then kept apart and compiled for
// size, even in a build for speed, which is how a game's share of the runtime stays small.
#ifdef __GNUC__
#define SPRITEPIPE_COLD [[gnu::cold, gnu::noinline]]
#define SPRITEPIPE_NOINLINE [[gnu::noinline]]
#define SPRITEPIPE_INLINE [[gnu::always_inline]] inline
#else
#define SPRITEPIPE_INLINE inline
#define SPRITEPIPE_COLD
#define SPRITEPIPE_NOINLINE
#endif

namespace spritepipe::detail {

// Any address will do, even one that is not the program's.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace spritepipe::detail

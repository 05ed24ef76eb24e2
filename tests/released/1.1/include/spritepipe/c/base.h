#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Rules for all of the API:
// - No struct, constant or function ever changes. Later releases only add.
// - A struct of options means the defaults when it is zeroed. A pointer to one may be NULL, for the same.
// - A call that fails changes nothing but for writing 0 to a handle that it was to give.
// - No pointer is kept after a call, unless the call says so. Text is UTF-8 and ends with a NUL.

/// Major * 10000 + minor * 100 + patch, of the library that is loaded.
uint32_t spp_version(void);

typedef int32_t spp_status;
enum {
  SPP_OK = 0,
  SPP_INVALID_ARGUMENT = 1,
  SPP_UNKNOWN_NAME = 2,
  SPP_STALE_HANDLE = 3,  ///< A destroyed handle or palette, an id that the pack lacks, or state whose pack is gone.
  SPP_WRONG_BODY = 4,
  SPP_FULL = 5,
  SPP_CANNOT_READ = 6,
  SPP_NOT_A_PACK = 7,
  SPP_DAMAGED_PACK = 8,
  SPP_NEWER_PACK = 9,
  SPP_NO_PIXELS = 10,
  SPP_GRAPHICS_FAILURE = 11
};
/// What the rules between items may answer.
enum {
  SPP_NEEDS_ITEM = 12,  ///< The item can be worn only with another, which is not worn.
  SPP_EXCLUDED = 13     ///< The item cannot be worn with another that is.
};

/// A static sentence for any value.
const char* spp_status_text(spp_status status);

/// Owns every object that is made through it. One thread at a time may use a context; contexts share nothing.
typedef struct spp_context spp_context;

spp_context* spp_context_create(void);
/// Destroys all of its objects too. NULL is allowed.
void spp_context_destroy(spp_context* context);

/// The latest failure in words, with its function and cause; empty if there was none. The next failure replaces it.
const char* spp_error(const spp_context* context);

/// Names an object of a context. It is never 0, is never given out twice, and is below 2^53, so a double holds it.
typedef uint64_t spp_handle;

/// Destroys an object of any kind, in any order: what was made from it keeps what it needs. 0 is allowed.
spp_status spp_destroy(spp_context* context, spp_handle object);

typedef uint32_t spp_bool;
typedef int64_t spp_microseconds;

/// The length of tick number `tick` (from 0) at `rate` ticks a second. The lengths add up to exact seconds.
spp_microseconds spp_tick_delta(uint64_t tick, uint32_t rate);

/// Straight (not premultiplied) alpha.
typedef struct spp_color {
  uint8_t r, g, b, a;
} spp_color;

/// In pixels; x runs right and y down.
typedef struct spp_point {
  int32_t x, y;
} spp_point;

typedef struct spp_size {
  int32_t width, height;
} spp_size;

typedef struct spp_rect {
  int32_t x, y, width, height;
} spp_rect;

#ifdef __cplusplus
}
#endif

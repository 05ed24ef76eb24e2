// A PNG stores each byte as its difference from a prediction, made from the pixel to the left, the one above, or both.
// Undoing that is a chain in which each pixel waits for the last, so each filter has a vector form of its own here.
#include "formats/png/png_unfilter.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define SPRITEPIPE_AVX2 __attribute__((target("avx2")))
#endif

namespace spritepipe::formats {
namespace {

void unfilter_range(PngFilter filter, std::uint8_t* row, const std::uint8_t* above, std::size_t from, std::size_t to,
                    std::size_t step) {
  const auto add = [&](auto predict) {
    std::size_t i = from;
    for (; i < std::min(step, to); ++i) row[i] = static_cast<std::uint8_t>(row[i] + predict(0, above[i], 0));
    for (; i < to; ++i) row[i] = static_cast<std::uint8_t>(row[i] + predict(row[i - step], above[i], above[i - step]));
  };
  switch (filter) {
    case PngFilter::none: break;
    case PngFilter::sub: add([](int left, int, int) { return left; }); break;
    case PngFilter::up: add([](int, int up, int) { return up; }); break;
    case PngFilter::average: add([](int left, int up, int) { return (left + up) / 2; }); break;
    case PngFilter::paeth: add([](int left, int up, int corner) { return paeth_prediction(left, up, corner); }); break;
  }
}

#ifdef SPRITEPIPE_AVX2

// Each of these starts at the second pixel and returns where it stopped, which leaves both ends to the plain code.

SPRITEPIPE_AVX2 __m256i load_32_bytes(const std::uint8_t* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
}

template <std::size_t step>
SPRITEPIPE_AVX2 __m128i load_one_pixel(const std::uint8_t* bytes) {
  std::int64_t pixel = 0;
  std::memcpy(&pixel, bytes, step);
  return _mm_cvtsi64_si128(pixel);
}

SPRITEPIPE_AVX2 std::size_t add_row_above(std::uint8_t* row, const std::uint8_t* above, std::size_t i,
                                          std::size_t size) {
  for (; i + 32 <= size; i += 32) {
    const __m256i sum = _mm256_add_epi8(load_32_bytes(row + i), load_32_bytes(above + i));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(row + i), sum);
  }
  return i;
}

/// A running sum, by doubling the reach within 16 bytes. `step` must be a power of two.
template <std::size_t step>
SPRITEPIPE_AVX2 std::size_t add_pixels_to_the_left(std::uint8_t* row, std::size_t size) {
  const __m128i counting = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const __m128i first_everywhere = _mm_and_si128(counting, _mm_set1_epi8(step - 1));
  const __m128i last_everywhere = _mm_add_epi8(first_everywhere, _mm_set1_epi8(16 - step));
  __m128i carry = _mm_shuffle_epi8(load_one_pixel<step>(row), first_everywhere);
  std::size_t i = step;
  for (; i + 16 <= size; i += 16) {
    __m128i sum = _mm_loadu_si128(reinterpret_cast<const __m128i*>(row + i));
    if constexpr (step <= 1) sum = _mm_add_epi8(sum, _mm_slli_si128(sum, 1));
    if constexpr (step <= 2) sum = _mm_add_epi8(sum, _mm_slli_si128(sum, 2));
    if constexpr (step <= 4) sum = _mm_add_epi8(sum, _mm_slli_si128(sum, 4));
    sum = _mm_add_epi8(sum, _mm_slli_si128(sum, 8));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(row + i), _mm_add_epi8(sum, carry));
    carry = _mm_add_epi8(carry, _mm_shuffle_epi8(sum, last_everywhere));
  }
  return i;
}

template <std::size_t step>
SPRITEPIPE_AVX2 void add_paeth_to_block(std::uint8_t* row, const std::uint8_t* above, std::size_t size) {
  __m128i left = _mm_cvtepu8_epi16(load_one_pixel<step>(row - step));
  __m128i corner = _mm_cvtepu8_epi16(load_one_pixel<step>(above - step));
  for (std::size_t i = 0; i < size; i += step) {
    const __m128i up = _mm_cvtepu8_epi16(load_one_pixel<step>(above + i));
    const __m128i rise = _mm_sub_epi16(up, corner);
    const __m128i run = _mm_sub_epi16(left, corner);
    const __m128i from_up = _mm_abs_epi16(run);
    const __m128i from_corner = _mm_abs_epi16(_mm_add_epi16(rise, run));
    const __m128i other = _mm_blendv_epi8(up, corner, _mm_cmpgt_epi16(from_up, from_corner));
    const __m128i left_loses = _mm_cmpgt_epi16(_mm_abs_epi16(rise), _mm_min_epi16(from_up, from_corner));
    left = _mm_add_epi8(_mm_blendv_epi8(left, other, left_loses), _mm_cvtepu8_epi16(load_one_pixel<step>(row + i)));
    corner = up;
    const std::int64_t pixel = _mm_cvtsi128_si64(_mm_packus_epi16(left, left));
    std::memcpy(row + i, &pixel, step);
  }
}

/// Where the pixel to the left equals the one above it, Paeth predicts the pixel above. If nothing is added to that,
/// the same holds for the next pixel, so most of a sprite sheet is a plain copy of the row above.
template <std::size_t step>
SPRITEPIPE_AVX2 std::size_t add_paeth(std::uint8_t* row, const std::uint8_t* above, std::size_t size) {
  constexpr std::size_t block = 32 / step * step;
  std::size_t i = step;
  for (; i + 32 <= size; i += block) {
    const __m256i residue = load_32_bytes(row + i);
    if (_mm256_testz_si256(residue, residue) != 0 && std::memcmp(row + i - step, above + i - step, step) == 0) {
      std::memcpy(row + i, above + i, block);
    } else {
      add_paeth_to_block<step>(row + i, above + i, block);
    }
  }
  return i;
}

template <std::size_t step>
SPRITEPIPE_AVX2 std::size_t unfilter_middle(PngFilter filter, std::uint8_t* row, const std::uint8_t* above,
                                            std::size_t size) {
  if (filter == PngFilter::up) return add_row_above(row, above, step, size);
  if (filter == PngFilter::paeth) return add_paeth<step>(row, above, size);
  if constexpr (step != 3 && step != 6) {
    if (filter == PngFilter::sub) return add_pixels_to_the_left<step>(row, size);
  }
  return step;
}

void unfilter_with_avx2(PngFilter filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size,
                        std::size_t step) {
  unfilter_range(filter, row, above, 0, step, step);
  std::size_t done = step;
  switch (step) {
    case 1: done = unfilter_middle<1>(filter, row, above, size); break;
    case 2: done = unfilter_middle<2>(filter, row, above, size); break;
    case 3: done = unfilter_middle<3>(filter, row, above, size); break;
    case 4: done = unfilter_middle<4>(filter, row, above, size); break;
    case 6: done = unfilter_middle<6>(filter, row, above, size); break;
    case 8: done = unfilter_middle<8>(filter, row, above, size); break;
    default: break;
  }
  unfilter_range(filter, row, above, done, size, step);
}

#endif

}  // namespace

void unfilter_plainly(PngFilter filter, std::uint8_t* row, const std::uint8_t* above, std::size_t size,
                      std::size_t step) {
  unfilter_range(filter, row, above, 0, size, step);
}

Unfilter fastest_unfilter() {
#ifdef SPRITEPIPE_AVX2
  if (__builtin_cpu_supports("avx2")) return unfilter_with_avx2;
#endif
  return unfilter_plainly;
}

}  // namespace spritepipe::formats

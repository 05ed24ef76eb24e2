#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/spares.hpp"
#include "formats/png/png_file.hpp"

namespace spritepipe::formats {

/// A PNG's pixels as rows of samples: inflated, unfiltered and no longer interlaced.
///
/// This reader is our own because a build spends most of its time here, and on a wardrobe it measured 12 times as fast
/// as libspng. Sprite sheets are mostly empty, so it skips rows of zeros and leaves the others in the file's format.
/// The memory passes from one object to the next on the same thread, because faulting in fresh pages costs more than
/// decoding. A file that is interlaced, or wanted in another format than its own, is rare and is left to lodepng.
class PngRows {
 public:
  /// `format` is the file's own, or one that `decode_with_lodepng` can give. Throws Failure.
  PngRows(const PngFile& png, PngFormat format);
  PngRows(const PngRows&) = delete;
  PngRows& operator=(const PngRows&) = delete;
  ~PngRows();

  [[nodiscard]] PngFormat format() const { return format_; }
  [[nodiscard]] std::uint8_t* row(int y) { return memory_.bytes.get() + y * stride_ + 1; }
  [[nodiscard]] const std::uint8_t* row(int y) const { return memory_.bytes.get() + y * stride_ + 1; }

  /// True only if all of a row's bytes were 0 when it was read.
  [[nodiscard]] bool is_zero(int y) const { return is_zero_[y] != 0; }

  /// Every row behind a filter byte of 0: deflated, this is the IDAT of a PNG that is not interlaced.
  [[nodiscard]] std::span<std::uint8_t> scanlines() { return {memory_.bytes.get(), is_zero_.size() * stride_}; }

 private:
  struct Memory {
    std::unique_ptr<std::uint8_t[]> bytes;
    std::size_t size = 0;
  };

  static Spares<Memory>& spare_memory();
  void take_memory(std::size_t size);
  void unfilter_rows(const PngFile& png);

  PngFormat format_;
  std::size_t stride_;
  Memory memory_;
  std::vector<char> is_zero_;
};

/// The file's own format where `PngRows` reads it directly. Otherwise samples have at least 8 bits, and a transparent
/// key becomes an alpha channel.
[[nodiscard]] PngFormat plain_format(const PngFile& png);

/// The sample of pixel `x` in a row of one channel and up to 8 bits.
[[nodiscard]] inline std::uint8_t packed_sample(const std::uint8_t* row, std::size_t x, int depth) {
  const std::size_t bit = x * depth;
  return static_cast<std::uint8_t>((row[bit / 8] >> (8 - depth - bit % 8)) & ((1U << depth) - 1));
}

}  // namespace spritepipe::formats

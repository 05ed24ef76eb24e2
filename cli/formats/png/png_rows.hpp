#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "formats/png/png_file.hpp"
#include "formats/png/png_unfilter.hpp"

namespace spritepipe::formats {

/// A PNG's pixels in its own format: inflated, unfiltered and no longer interlaced. The memory passes from one object
/// to the next on the same thread, because faulting in fresh pages costs more than decoding.
class PngRows {
 public:
  /// Throws Failure.
  explicit PngRows(const PngFile& png);
  PngRows(const PngRows&) = delete;
  PngRows& operator=(const PngRows&) = delete;
  ~PngRows();

  [[nodiscard]] std::uint8_t* row(int y) { return memory_.bytes.get() + y * (row_size_ + 1) + 1; }
  [[nodiscard]] const std::uint8_t* row(int y) const { return memory_.bytes.get() + y * (row_size_ + 1) + 1; }

  /// Whether all of a row's bytes were 0 when it was read.
  [[nodiscard]] bool is_zero(int y) const { return facts_[y].zero; }
  /// What the file's writer chose for a row; `none` throughout an interlaced file.
  [[nodiscard]] PngFilter filter(int y) const { return facts_[y].filter; }

  /// Every row behind a filter byte of 0: deflated, this is the IDAT of a PNG that is not interlaced.
  [[nodiscard]] std::span<std::uint8_t> scanlines() { return {memory_.bytes.get(), facts_.size() * (row_size_ + 1)}; }

 private:
  struct Memory {
    std::unique_ptr<std::uint8_t[]> bytes;
    std::size_t size = 0;
  };
  struct RowFacts {
    PngFilter filter = PngFilter::none;
    bool zero = false;
  };

  static Memory& spare_memory();
  void take_memory(std::size_t size);
  void read_plain(const PngFile& png, ByteView stream);
  void read_interlaced(const PngFile& png, ByteView stream);

  Memory memory_;
  std::size_t row_size_;
  std::vector<RowFacts> facts_;
};

/// The sample of pixel `x` in a row of one channel and up to 8 bits.
[[nodiscard]] inline unsigned packed_sample(const std::uint8_t* row, int x, int depth) {
  const int bit = x * depth;
  return (row[bit / 8] >> (8 - depth - bit % 8)) & ((1U << depth) - 1);
}

}  // namespace spritepipe::formats

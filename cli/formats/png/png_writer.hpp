#pragma once

#include <span>
#include <string_view>

#include "formats/png/png_file.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::formats {

/// Puts a PNG file together chunk by chunk.
class PngWriter {
 public:
  /// Starts with the signature.
  PngWriter();

  void chunk(std::string_view type, ByteView content);
  void copy(const PngChunk& original);
  /// IHDR, not interlaced.
  void header(Size size, PngFormat format);
  /// PLTE, and tRNS when an entry is not opaque.
  void palette(std::span<const Color> colors);
  /// IDAT, from rows that each start with their filter's number.
  void rows(ByteView filtered);
  /// Adds IEND and gives up the file.
  [[nodiscard]] Bytes finish();

 private:
  Bytes bytes_;
};

/// Filters those rows that are gradients or photographs, where differences compress better. In pixel art the repeats
/// that deflate finds are worth more than any prediction. `stride` includes the filter's byte, and `step` is a pixel's
/// size.
void filter_smooth_rows(std::span<std::uint8_t> scanlines, std::size_t stride, std::size_t step);

}  // namespace spritepipe::formats

#pragma once

#include <span>
#include <string_view>

#include "formats/image/png_file.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::formats {

/// Puts a PNG file together chunk by chunk.
class PngWriter {
 public:
  /// Starts with the signature.
  PngWriter();

  void chunk(std::string_view type, ByteView content);
  /// IHDR, not interlaced.
  void header(Size size, PngColorType type, int bit_depth);
  /// PLTE, and tRNS when an entry is not opaque.
  void palette(std::span<const Color> colors);
  /// IDAT, from rows that each start with their filter's number.
  void rows(ByteView filtered, int level);
  /// Adds IEND and gives up the file.
  [[nodiscard]] Bytes finish();

 private:
  Bytes bytes_;
};

}  // namespace spritepipe::formats

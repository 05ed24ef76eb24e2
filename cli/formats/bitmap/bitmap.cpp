#include "formats/bitmap/bitmap.hpp"

#include "formats/bitmap/bmp.hpp"
#include "formats/bitmap/tga.hpp"

namespace spritepipe::formats {

bool is_bitmap(ByteView content) { return is_bmp(content) || could_be_tga(content); }

model::Image decode_bitmap(ByteView content, const std::string& file) {
  return is_bmp(content) ? decode_bmp(content, file) : decode_tga(content, file);
}

}  // namespace spritepipe::formats

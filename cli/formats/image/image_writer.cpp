#include "formats/image/image_writer.hpp"

#include <stb_image_write.h>

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {
namespace {

void append_stb_output(void* target, void* data, int size) {
  const auto* first = static_cast<const std::uint8_t*>(data);
  Bytes& bytes = *static_cast<Bytes*>(target);
  bytes.insert(bytes.end(), first, first + size);
}

}  // namespace

Bytes encode_image(const model::Image& image, const std::string& file) {
  const std::string extension = extension_of(path_of(file));
  if (extension == ".png") return encode_png(image);
  if (extension == ".gif") return encode_gif({image}, {model::default_duration});
  if (extension != ".bmp" && extension != ".tga") {
    throw Failure({.file = file,
                   .cause = "the extension names no picture format that can be written",
                   .hint = "use .png, .gif, .bmp or .tga"});
  }
  Bytes bytes;
  const auto write = extension == ".bmp" ? stbi_write_bmp_to_func : stbi_write_tga_to_func;
  if ((extension == ".tga" && (image.width > 0xffff || image.height > 0xffff)) ||
      write(append_stb_output, &bytes, image.width, image.height, 4, image.pixels.data()) == 0) {
    throw Failure({.file = file, .cause = "the picture is too large for this format", .hint = "use .png"});
  }
  return bytes;
}

}  // namespace spritepipe::formats

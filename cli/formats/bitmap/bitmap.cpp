#include "formats/bitmap/bitmap.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "formats/bitmap/bmp_runs.hpp"

namespace spritepipe::formats {
namespace {

/// stb_image reads zeros past the end of a file without a word, so its reads are watched.
struct WatchedInput {
  ByteView rest;
  const char* read_ahead = nullptr;  ///< The library's own buffer, which may well ask for more than it will use.
  bool cut_short = false;

  static int read(void* self, char* target, int wanted) {
    auto& input = *static_cast<WatchedInput*>(self);
    if (input.read_ahead == nullptr) input.read_ahead = target;
    const auto size = static_cast<int>(std::min<std::size_t>(input.rest.size(), wanted));
    input.cut_short |= size < (target == input.read_ahead ? 1 : wanted);
    std::copy_n(input.rest.begin(), size, target);
    input.rest = input.rest.subspan(size);
    return size;
  }
  static void skip(void* self, int count) {
    auto& input = *static_cast<WatchedInput*>(self);
    input.rest = input.rest.subspan(std::min<std::size_t>(input.rest.size(), std::max(count, 0)));
  }
  static int at_end(void* self) { return static_cast<WatchedInput*>(self)->rest.empty() ? 1 : 0; }
};

bool is_bmp(ByteView content) { return text_in(content).starts_with("BM"); }

[[noreturn]] void refuse_bitmap(ByteView content, const std::string& file, std::string_view reason) {
  throw Failure({.file = file,
                 .cause = fmt::format("this {} cannot be read: {}", is_bmp(content) ? "BMP" : "TGA", reason),
                 .hint = "save it again, as a PNG if you can"});
}

}  // namespace

bool is_bitmap(ByteView content) {
  constexpr std::size_t tga_header_size = 18;
  if (content.size() < tga_header_size) return false;
  const int tga_kind = content[2] & ~8;  // Without the bit for run lengths.
  return is_bmp(content) || (content[1] <= 1 && tga_kind >= 1 && tga_kind <= 3);
}

model::Image decode_bitmap(ByteView content, const std::string& file) {
  if (is_run_length_bmp(content)) {
    std::optional<model::Image> image = decode_run_length_bmp(content, file);
    if (!image) refuse_bitmap(content, file, "it is damaged or cut short");
    return std::move(*image);
  }
  const stbi_io_callbacks callbacks{WatchedInput::read, WatchedInput::skip, WatchedInput::at_end};
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(content.data(), static_cast<int>(content.size()), &width, &height, &channels) == 0) {
    refuse_bitmap(content, file, "its header is damaged");
  }
  const std::int64_t rows = std::abs(std::int64_t{height});  // Negative in a BMP that is stored from the top.
  limits::check_sheet(width, rows, file);
  // A TGA's longest run is 128 pixels in 2 bytes. A header that claims more is refused before the memory is taken.
  constexpr std::int64_t most_pixels_a_byte = 64;
  if (width * rows > most_pixels_a_byte * std::ssize(content)) refuse_bitmap(content, file, "it is cut short");

  WatchedInput input{content};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &input, &width, &height, &channels, 4), &stbi_image_free);
  if (input.cut_short) refuse_bitmap(content, file, "it is cut short");
  if (!pixels) refuse_bitmap(content, file, "it is damaged, or of a rare kind");
  model::Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

}  // namespace spritepipe::formats

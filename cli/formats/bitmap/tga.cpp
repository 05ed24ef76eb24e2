#include "formats/bitmap/tga.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

#include "base/byte_order.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "formats/bitmap/shared.hpp"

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

constexpr std::size_t tga_header_size = 18;
constexpr std::uint8_t tga_runs_flag = 8;
enum TgaKind : std::uint8_t { color_mapped = 1, true_color = 2, grey = 3 };

// Five bits each of red, green and blue, below one that may be alpha.
Color color_of_16_bits(std::uint32_t value) {
  const auto channel = [value](int shift) { return static_cast<std::uint8_t>((value >> shift & 31) * 255 / 31); };
  return {channel(10), channel(5), channel(0), static_cast<std::uint8_t>((value & 0x8000) != 0 ? 255 : 0)};
}

void undo_premultiplying(model::Image& image) {
  for (Color& pixel : image.pixels) {
    if (pixel.a == 0) continue;
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
      *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a));
  }
}

/// stb_image unpacks the runs and puts the rows in order. It would drop the alpha of 16-bit colours and misread a
/// colour map that does not start at 0, and it ignores the rest of the header. So it gets the pixels under a plain
/// header of our making, and what they stand for is worked out here.
class TgaReader {
 public:
  TgaReader(ByteView content, const std::string& file) : content_(content), file_(file) {
    limits::check_sheet(size_.width, size_.height, file);
    const bool is_known_depth = kind_ == true_color ? is_color_depth(depth_) : depth_ == 8 || depth_ == 16;
    if (!is_known_depth) refuse(fmt::format("it has {} bits a pixel", depth_));
    if (kind_ == color_mapped && (map_count_ == 0 || !is_color_depth(map_depth_))) refuse("its colour map is damaged");
    if ((descriptor_ & 0xC0) != 0) refuse("its rows are interleaved");
    // The longest run is 128 pixels in 2 bytes. A header that claims more is refused before the memory is taken.
    constexpr std::int64_t most_pixels_a_byte = 64;
    const bool is_too_short = std::int64_t{size_.width} * size_.height > most_pixels_a_byte * std::ssize(content);
    if (is_too_short || pixels_start() > content.size()) refuse("it is cut short");
  }

  [[nodiscard]] model::Image read() const {
    model::Image image = unpacked();
    if (kind_ == color_mapped || (kind_ == true_color && depth_ <= 16)) {
      for (Color& pixel : image.pixels) {
        const std::uint32_t value = pixel.r | (depth_ > 8 ? pixel.a << 8 : 0);
        pixel = kind_ == color_mapped ? map_entry(value) : color_of_16_bits(value);
      }
    }
    const bool runs_leftwards = (descriptor_ & 0x10) != 0;
    for (int y = 0; runs_leftwards && y < image.height; ++y) std::reverse(image.row(y), image.row(y) + image.width);
    settle_alpha(image);
    return image;
  }

 private:
  static bool is_color_depth(int depth) { return contains(std::array{15, 16, 24, 32}, depth); }
  [[noreturn]] void refuse(std::string_view reason) const { refuse_bitmap("TGA", file_, reason); }
  [[nodiscard]] int word(std::size_t offset) const {
    return static_cast<int>(little_endian(content_.subspan(offset, 2)));
  }
  [[nodiscard]] std::size_t map_start() const { return tga_header_size + content_[0]; }
  [[nodiscard]] std::size_t map_entry_size() const { return static_cast<std::size_t>(map_depth_ + 7) / 8; }
  [[nodiscard]] std::size_t pixels_start() const { return map_start() + map_count_ * map_entry_size(); }

  // Values of one or two bytes are passed off as grey with alpha, so their bytes come back in red and alpha.
  [[nodiscard]] model::Image unpacked() const {
    Bytes plain{0, 0, static_cast<std::uint8_t>((depth_ <= 16 ? grey : true_color) | (content_[2] & tga_runs_flag))};
    plain.resize(12);
    append_bytes(plain, content_.subspan(12, 4));
    plain.push_back(static_cast<std::uint8_t>((depth_ + 7) / 8 * 8));
    plain.push_back(descriptor_ & 0x20);
    append_bytes(plain, content_.subspan(pixels_start()));

    const stbi_io_callbacks callbacks{WatchedInput::read, WatchedInput::skip, WatchedInput::at_end};
    WatchedInput input{plain};
    Size size;
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&callbacks, &input, &size.width, &size.height, &channels, 4), &stbi_image_free);
    if (input.cut_short) refuse("it is cut short");
    if (!pixels) refuse("it is damaged");
    model::Image image(size.width, size.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Color));
    return image;
  }

  [[nodiscard]] Color map_entry(std::uint32_t index) const {
    const std::int64_t position = std::int64_t{index} - word(3);
    if (position < 0 || position >= map_count_) refuse(fmt::format("its colour map has no entry {}", index));
    const ByteView entry = content_.subspan(map_start() + position * map_entry_size(), map_entry_size());
    if (entry.size() == 2) return color_of_16_bits(little_endian(entry));
    return {entry[2], entry[1], entry[0], entry.size() == 4 ? entry[3] : std::uint8_t{255}};
  }

  // The footer of a version 2 file may point to an extension area, whose last byte says what the alpha bits hold.
  enum class Attributes : std::uint8_t { none, ignored, retained, alpha, premultiplied_alpha, unstated };
  [[nodiscard]] Attributes attributes() const {
    constexpr std::string_view signature{"TRUEVISION-XFILE.\0", 18};
    constexpr std::size_t footer_size = 26;
    constexpr std::size_t area_size = 495;
    if (content_.size() < footer_size + area_size || !text_in(content_).ends_with(signature))
      return Attributes::unstated;
    const std::size_t area = little_endian(content_.last(footer_size).first(4));
    if (area == 0 || area > content_.size() - area_size) return Attributes::unstated;
    return static_cast<Attributes>(content_[area + area_size - 1]);
  }

  // Writers often declare no alpha bits and yet fill them, so only the extension area can rule them out.
  void settle_alpha(model::Image& image) const {
    const bool declared = (descriptor_ & 0x0F) != 0;
    const Attributes stated = attributes();
    const bool ruled_out =
        stated == Attributes::ignored || stated == Attributes::retained || (stated == Attributes::none && !declared);
    if (ruled_out || (kind_ == color_mapped ? map_depth_ : depth_) == 15) return make_opaque(image);
    drop_unused_alpha(image, declared || (kind_ == color_mapped && map_depth_ == 32));
    if (stated == Attributes::premultiplied_alpha) undo_premultiplying(image);
  }

  ByteView content_;
  const std::string& file_;
  int kind_ = content_[2] & ~tga_runs_flag;
  int map_count_ = content_[1] == 1 ? word(5) : 0;
  int map_depth_ = content_[7];
  Size size_{word(12), word(14)};
  int depth_ = content_[16];
  std::uint8_t descriptor_ = content_[17];
};

}  // namespace

bool could_be_tga(ByteView content) {
  if (content.size() < tga_header_size) return false;
  const int kind = content[2] & ~tga_runs_flag;
  return content[1] <= 1 && kind >= color_mapped && kind <= grey;
}

model::Image decode_tga(ByteView content, const std::string& file) {
  if (!could_be_tga(content)) refuse_bitmap("TGA", file, "its header is damaged");
  return TgaReader(content, file).read();
}

}  // namespace spritepipe::formats

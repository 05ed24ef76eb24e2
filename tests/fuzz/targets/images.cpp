#include <lodepng.h>

#include <algorithm>

#include "base/byte_order.hpp"
#include "formats/bitmap/bmp.hpp"
#include "formats/bitmap/tga.hpp"
#include "formats/gif/gif_frames.hpp"
#include "formats/image/image_file.hpp"
#include "formats/png/animated_png.hpp"
#include "formats/png/png_sheet.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/aseprite_builder.hpp"
#include "support/image_builders.hpp"
#include "support/pictures.hpp"

namespace spritepipe::fuzz {
namespace {

/// An input is a PNG whose checksums are wrong and whose image data is not yet compressed, so that changes reach the
/// rows. What does not divide into chunks is passed on as it is.
template <class Change>
Bytes with_image_data_changed(ByteView input, Change change) {
  testing::Packed png;
  std::size_t place = std::min<std::size_t>(input.size(), 8);
  png.append(input.first(place));
  while (input.size() - place >= 12) {
    const std::size_t size = lodepng_chunk_length(&input[place]);
    if (size > input.size() - place - 12) break;
    const std::string_view type = text_in(input.subspan(place + 4, 4));
    const ByteView data = input.subspan(place + 8, size);
    png.append(type == "IDAT" ? testing::whole_png_chunk(type, change(data)) : testing::whole_png_chunk(type, data));
    place += size + 12;
  }
  return png.append(input.subspan(place)).bytes;
}

void require_same_as_lodepng(const Bytes& content, const model::Image& image) {
  lodepng::State state;
  state.decoder.read_text_chunks = 0;
  Bytes pixels;
  unsigned width = 0;
  unsigned height = 0;
  if (lodepng::decode(pixels, width, height, state, content) != 0) return;
  require(testing::rgba_bytes(image.pixels) == pixels, "lodepng reads the same pixels");
}

/// Where a file breaks the standard in these ways, decoders are free to differ.
bool has_one_reading(const formats::PngFile& png) {
  const auto count = [&](std::string_view type) {
    return std::count_if(png.chunks.begin(), png.chunks.end(), [&](const auto& chunk) { return chunk.type == type; });
  };
  const formats::PngChunk* transparency = png.find("tRNS");
  if (count("PLTE") > 1 || count("tRNS") > 1) return false;
  if (transparency == nullptr || png.format.depth == 16) return true;
  if (png.format.color_type == formats::PngColorType::indexed) return png.find("PLTE") < transparency;
  for (std::size_t i = 0; i + 1 < transparency->data.size(); i += 2) {
    if (transparency->data[i] != 0 || transparency->data[i + 1] >> png.format.depth != 0) return false;
  }
  return true;
}

void run_png(ByteView input) {
  const Bytes content = with_image_data_changed(input, testing::zlib_stream_of);
  const formats::PngFile png = formats::parse_png(content, "input");
  const formats::PngSheet sheet(png);
  const model::Image image = sheet.cropped({0, 0, png.width, png.height});
  if (has_one_reading(png)) require_same_as_lodepng(content, image);
  for (const int part : {1, 2, 3, 5}) {
    const Rect area{png.width / part * (part / 2), png.height / part * (part / 2), (png.width + 1) / (part + 1),
                    std::max(1, png.height / part)};
    if (area.width == 0) continue;
    require(sheet.visible_bounds(area) == model::visible_bounds(image, area), "trimming finds the visible pixels");
    require(sheet.cropped(area) == model::cropped(image, area), "a cut is part of the whole");
  }
}

std::vector<Bytes> png_seeds() {
  std::vector<Bytes> seeds;
  for (const testing::PngKind kind : testing::all_png_kinds()) {
    const Bytes png = testing::random_png(kind, {19, 6}, static_cast<std::uint32_t>(seeds.size() / 3));
    seeds.push_back(with_image_data_changed(png, [](ByteView stream) {
      Bytes scanlines;
      lodepng::decompress(scanlines, stream.data(), stream.size());
      return scanlines;
    }));
  }
  return seeds;
}

void run_gif(ByteView input) {
  if (input.size() >= 10) refuse_if_slow(std::int64_t{input[6] | input[7] << 8} * (input[8] | input[9] << 8));
  formats::play_gif(input, "input", [](const model::Image& canvas, Microseconds duration) {
    require(!canvas.pixels.empty() && duration.count() > 0, "a frame has pixels and lasts");
    return true;
  });
}

std::vector<Bytes> gif_seeds() {
  return {testing::gif_from_frames(
      {4, 3}, {white, {}, white, {}},
      {{.area = {0, 0, 4, 3}, .indices = Bytes(12, 2), .hundredths = 4, .disposal = 2, .interlaced = true},
       {.area = {3, 1, 2, 1}, .indices = {0, 1}, .disposal = 3, .own_palette = {white, white}}})};
}

void run_bmp(ByteView input) {
  // Only runs can claim more pixels than the file has bytes.
  if (input.size() >= 34 && (input[30] == 1 || input[30] == 2)) {
    const auto side = [&](std::size_t place) { return std::min(little_endian(input.subspan(place, 4)), 1U << 20); };
    refuse_if_slow(std::int64_t{side(18)} * side(22));
  }
  require(!formats::decode_bmp(input, "input").pixels.empty(), "an image has pixels");
}

void run_tga(ByteView input) { require(!formats::decode_tga(input, "input").pixels.empty(), "an image has pixels"); }

std::vector<Bytes> tga_seeds() {
  const model::Image image = testing::image_from_text("R.B/.GR");
  testing::Packed with_map;
  with_map.byte(0).byte(1).byte(1).word(1).word(2).byte(16).zeros(4).word(2).word(1).byte(8).byte(0x31);
  with_map.word(0xFC00).word(0x1F).byte(1).byte(2);
  with_map.word(495).zeros(492).byte(4).dword(24).dword(0).append(bytes_of("TRUEVISION-XFILE.")).byte(0);
  return {testing::tga_of(image, false), testing::tga_of(image, true), with_map.bytes};
}

void run_animated_png(ByteView input) {
  const Bytes content = with_image_data_changed(input, [](ByteView stream) { return stream; });
  const formats::PngFile png = formats::parse_png(content, "input");
  refuse_if_slow(std::int64_t{png.width} * png.height);
  if (!formats::is_animated(png)) return;
  formats::play_png(png, [&](const model::Image& canvas, Microseconds duration) {
    require(canvas.width == png.width && duration.count() > 0, "a frame fills the canvas and lasts");
  });
}

std::vector<Bytes> animated_png_seeds() {
  const model::Image dot = testing::image_from_text("G");
  return {testing::animated_png(
      {{{0, 0}, testing::image_from_text("RR/.B"), 50, 1}, {{1, 0}, dot, 0, 2, true}, {{0, 1}, dot}})};
}

std::vector<Bytes> bmp_seeds() {
  testing::Packed masked;
  masked.append(bytes_of("BM")).zeros(8).dword(70).dword(56).dword(2).dword(1).word(1).word(16).dword(3).zeros(20);
  masked.dword(0x0F00).dword(0x00F0).dword(0x000F).dword(0xF000).word(0xFF00).word(0x800F);
  const Bytes codes{2, 1, 0, 0, 0, 4, 1, 0, 1, 0, 0, 2, 1, 1, 0, 1};
  return {testing::run_length_bmp({4, 3}, 8, {white, {}}, codes), testing::run_length_bmp({4, 3}, 4, {white}, codes),
          testing::bmp_of(testing::image_from_text("RGB/BBR"), true), masked.bytes};
}

}  // namespace

Target bmp_target() { return {"bmp", run_bmp, bmp_seeds}; }
Target tga_target() { return {"tga", run_tga, tga_seeds}; }
Target animated_png_target() { return {"apng", run_animated_png, animated_png_seeds}; }
Target png_target() { return {"png", run_png, png_seeds}; }
Target gif_target() { return {"gif", run_gif, gif_seeds}; }

}  // namespace spritepipe::fuzz

#include "support/image_builders.hpp"

#include <gif_lib.h>
#include <libdeflate.h>
#include <lodepng.h>

#include <random>
#include <stdexcept>
#include <utility>

#include "base/byte_order.hpp"
#include "support/aseprite_builder.hpp"

namespace spritepipe::testing {
namespace {

Packed& pack_big_endian(Packed& data, std::uint32_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) data.byte(static_cast<int>(value >> shift));
  return data;
}

void describe_png_kind(LodePNGColorMode& mode, PngKind kind, std::uint32_t seed) {
  mode.colortype = static_cast<LodePNGColorType>(kind.color_type);
  mode.bitdepth = kind.depth;
  if (kind.color_type != 3) {
    mode.key_defined = kind.keyed ? 1 : 0;
    mode.key_r = mode.key_g = mode.key_b = seed % 2 == 0 ? 0 : (1U << kind.depth) - 1;
    return;
  }
  const int count = 1 << kind.depth;
  for (int index = 0; index < count; ++index) {
    const bool clear = index == (seed % 2 == 0 ? 0 : count - 1) || (seed % 3 == 0 && index == 2);
    const auto shade = static_cast<unsigned char>(index);
    lodepng_palette_add(&mode, shade, 255 - shade, 7, !kind.keyed ? 255 : clear ? 0 : 255 - shade / 2);
  }
}

std::vector<GifColorType> gif_colors_of(const std::vector<Color>& palette) {
  std::vector<GifColorType> colors;
  colors.reserve(palette.size());
  for (const Color color : palette) colors.push_back({color.r, color.g, color.b});
  return colors;
}

ColorMapObject gif_map_over(std::vector<GifColorType>& colors) {
  const auto count = static_cast<int>(colors.size());
  return {count, GifBitSize(count), false, colors.data()};
}

}  // namespace

std::vector<PngKind> all_png_kinds() {
  std::vector<PngKind> kinds;
  for (const int type : {0, 2, 3, 4, 6}) {
    for (const int depth : {1, 2, 4, 8, 16}) {
      if ((depth < 8 && type != 0 && type != 3) || (depth == 16 && type == 3)) continue;
      for (const bool interlaced : {false, true}) {
        kinds.push_back({type, depth, interlaced, false});
        if (type < 4) kinds.push_back({type, depth, interlaced, true});
      }
    }
  }
  return kinds;
}

Bytes random_png(PngKind kind, Size size, std::uint32_t seed) {
  lodepng::State state;
  describe_png_kind(state.info_raw, kind, seed);
  describe_png_kind(state.info_png.color, kind, seed);
  state.info_png.interlace_method = kind.interlaced ? 1 : 0;
  std::mt19937 random(seed);
  Bytes filters(static_cast<std::size_t>(size.height));
  for (std::size_t y = 0; y < filters.size(); ++y) filters[y] = static_cast<std::uint8_t>((y + seed) % 5);
  state.encoder.auto_convert = 0;
  state.encoder.filter_palette_zero = 0;
  state.encoder.filter_strategy = LFS_PREDEFINED;
  state.encoder.predefined_filters = filters.data();

  const std::uint8_t ground = kind.color_type < 4 && seed % 2 == 1 ? 0xFF : 0;
  Bytes raw(lodepng_get_raw_size(size.width, size.height, &state.info_raw), ground);
  for (int patch = 0; patch < size.height / 2 + 1; ++patch) {
    const std::size_t start = random() % raw.size();
    const std::size_t end = std::min(raw.size(), start + 1 + random() % (2 * lodepng_get_bpp(&state.info_raw)));
    for (std::size_t i = start; i < end; ++i) raw[i] = static_cast<std::uint8_t>(random());
  }
  Bytes png;
  const unsigned error = lodepng::encode(png, raw, size.width, size.height, state);
  if (error != 0) throw std::logic_error(lodepng_error_text(error));
  return png;
}

Bytes whole_png_chunk(std::string_view type, ByteView data) {
  Packed chunk;
  pack_big_endian(chunk, static_cast<std::uint32_t>(data.size())).append(bytes_of(type)).append(data);
  return pack_big_endian(chunk, libdeflate_crc32(0, chunk.bytes.data() + 4, chunk.bytes.size() - 4)).bytes;
}

Bytes png_from_parts(PngKind kind, Size size, ByteView scanlines, ByteView extra) {
  Packed header;
  pack_big_endian(pack_big_endian(header, size.width), size.height);
  header.byte(kind.depth).byte(kind.color_type).zeros(2).byte(kind.interlaced ? 1 : 0);
  Packed png;
  png.append(bytes_of("\x89PNG\r\n\x1a\n")).append(whole_png_chunk("IHDR", header.bytes)).append(extra);
  return png.append(whole_png_chunk("IDAT", zlib_stream_of(scanlines))).append(whole_png_chunk("IEND", {})).bytes;
}

Bytes gif_from_frames(Size canvas, const std::vector<Color>& palette, const std::vector<GifFrame>& frames) {
  Packed output;
  const auto write = [](GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<Packed*>(gif->UserData)->append({bytes, static_cast<std::size_t>(count)});
    return count;
  };
  GifFileType* gif = EGifOpen(&output, write, nullptr);
  EGifSetGifVersion(gif, true);
  std::vector<GifColorType> colors = gif_colors_of(palette);
  const ColorMapObject map = gif_map_over(colors);
  EGifPutScreenDesc(gif, canvas.width, canvas.height, 8, 1, &map);
  for (GifFrame frame : frames) {
    const Bytes control = Packed().byte(frame.disposal << 2 | 1).word(frame.hundredths).byte(0).bytes;
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, control.data());
    std::vector<GifColorType> own_colors = gif_colors_of(frame.own_palette);
    const ColorMapObject own_map = gif_map_over(own_colors);
    EGifPutImageDesc(gif, frame.area.x, frame.area.y, frame.area.width, frame.area.height, frame.interlaced,
                     own_colors.empty() ? nullptr : &own_map);
    EGifPutLine(gif, frame.indices.data(), static_cast<int>(frame.indices.size()));
    GifFreeMapObject(std::exchange(gif->Image.ColorMap, nullptr));  // The library would lose it at the next frame.
  }
  EGifCloseFile(gif, nullptr);
  return output.bytes;
}

Bytes animated_png(const std::vector<AnimatedPngFrame>& frames, bool plays_first) {
  const auto numbers = [](std::initializer_list<int> values, int size, Bytes bytes = {}) {
    for (const int value : values) append_big_endian(bytes, value, size);
    return bytes;
  };
  Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  const auto add = [&](std::string_view type, ByteView data) { append_bytes(png, whole_png_chunk(type, data)); };
  add("IHDR", numbers({8, 6, 0, 0, 0}, 1, numbers({frames[0].image.width, frames[0].image.height}, 4)));
  add("acTL", numbers({static_cast<int>(frames.size()) - (plays_first ? 0 : 1), 0}, 4));
  int sequence = 0;
  for (const AnimatedPngFrame& frame : frames) {
    const bool is_first = &frame == frames.data();
    if (plays_first || !is_first) {
      const Bytes area =
          numbers({sequence++, frame.image.width, frame.image.height, frame.corner.x, frame.corner.y}, 4);
      add("fcTL", numbers({frame.disposal, frame.blends ? 1 : 0}, 1, numbers({frame.milliseconds, 1000}, 2, area)));
    }
    Bytes rows;
    for (int y = 0; y < frame.image.height; ++y) {
      rows.push_back(0);
      append_bytes(rows, rgba_bytes({frame.image.row(y), frame.image.row(y) + frame.image.width}));
    }
    Bytes data = is_first ? Bytes{} : numbers({sequence++}, 4);
    append_bytes(data, zlib_stream_of(rows));
    add(is_first ? "IDAT" : "fdAT", data);
  }
  add("IEND", {});
  return png;
}

Bytes bmp_of(const model::Image& image, bool from_top) {
  const int padding = image.width % 4;
  Packed file;
  file.append(bytes_of("BM")).dword(54 + image.height * (3 * image.width + padding)).zeros(4).dword(54);
  file.dword(40).dword(image.width).dword(from_top ? -image.height : image.height).word(1).word(24).zeros(24);
  for (int row = 0; row < image.height; ++row) {
    for (int x = 0; x < image.width; ++x) {
      const Color color = image.at(x, from_top ? row : image.height - 1 - row);
      file.byte(color.b).byte(color.g).byte(color.r);
    }
    file.zeros(padding);
  }
  return file.bytes;
}

Bytes run_length_bmp(Size size, int depth, const std::vector<Color>& palette, ByteView codes) {
  const std::int64_t start = 54 + 4 * std::ssize(palette);
  Packed file;
  file.append(bytes_of("BM")).dword(start + std::ssize(codes)).zeros(4).dword(start);
  file.dword(40).dword(size.width).dword(size.height).word(1).word(depth).dword(depth == 8 ? 1 : 2);
  file.dword(std::ssize(codes)).zeros(8).dword(std::ssize(palette)).zeros(4);
  for (const Color color : palette) file.byte(color.b).byte(color.g).byte(color.r).byte(0);
  return file.append(codes).bytes;
}

Bytes tga_of(const model::Image& image, bool run_lengths) {
  Packed file;
  file.zeros(2).byte(run_lengths ? 10 : 2).zeros(9).word(image.width).word(image.height).byte(32).byte(8);
  for (int y = image.height - 1; y >= 0; --y) {
    for (int x = 0; x < image.width; ++x) {
      if (run_lengths) file.byte(0x80);
      file.byte(image.at(x, y).b).byte(image.at(x, y).g).byte(image.at(x, y).r).byte(image.at(x, y).a);
    }
  }
  return file.bytes;
}

}  // namespace spritepipe::testing

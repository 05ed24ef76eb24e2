#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"
#include "formats/gif/reduce_colors.hpp"
#include "formats/image/image_writer.hpp"

namespace spritepipe::formats {
namespace {

constexpr int gif_clear_index = 0;
constexpr std::int64_t gif_tick = 10'000;       // Microseconds.
constexpr std::int64_t gif_shortest_delay = 2;  // Browsers slow shorter frames down.
constexpr std::int64_t gif_largest_number = 0xffff;

struct CloseGifOutput {
  void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
};

int append_gif_output(GifFileType* file, const GifByteType* data, int size) {
  append_bytes(*static_cast<Bytes*>(file->UserData), {data, static_cast<std::size_t>(size)});
  return size;
}

// With output in memory and valid arguments, giflib fails only when it cannot allocate.
void require_gif_ok(int result) {
  if (result != GIF_OK) throw std::bad_alloc();
}

void put_endless_loop(GifFileType* file) {
  constexpr std::array<std::uint8_t, 3> for_ever{1, 0, 0};
  require_gif_ok(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  require_gif_ok(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
  require_gif_ok(EGifPutExtensionBlock(file, for_ever.size(), for_ever.data()));
  require_gif_ok(EGifPutExtensionTrailer(file));
}

void put_frame_control(GifFileType* file, std::int64_t delay) {
  const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, static_cast<int>(delay), gif_clear_index};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  require_gif_ok(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
}

void put_frame_pixels(GifFileType* file, const model::Image& frame) {
  const auto shows = [](Color color) { return color.a >= 128; };
  const auto opaque = [](Color color) { return Color{color.r, color.g, color.b, 255}; };
  model::ColorCensus census;
  for (const Color pixel : frame.pixels) {
    if (shows(pixel)) census.add(opaque(pixel));
  }
  const ReducedColors reduced = reduce_colors(census, 255);  // Index 0 is the clear one.
  std::array<GifColorType, 256> table{};
  std::transform(reduced.colors.begin(), reduced.colors.end(), table.begin() + 1, [](Color color) {
    return GifColorType{color.r, color.g, color.b};
  });
  const int bits = GifBitSize(static_cast<int>(reduced.colors.size()) + 1);
  const ColorMapObject map{1 << bits, bits, false, table.data()};
  require_gif_ok(EGifPutImageDesc(file, 0, 0, frame.width, frame.height, false, &map));

  std::vector<GifPixelType> line(frame.width);
  for (int y = 0; y < frame.height; ++y) {
    std::transform(frame.row(y), frame.row(y) + frame.width, line.begin(), [&](Color pixel) {
      return static_cast<GifPixelType>(shows(pixel) ? reduced.stand_in[census.add(opaque(pixel))] + 1
                                                    : gif_clear_index);
    });
    require_gif_ok(EGifPutLine(file, line.data(), frame.width));
  }
}

}  // namespace

Bytes encode_gif(const std::vector<model::Image>& frames, const std::vector<Microseconds>& durations) {
  const model::Image& first = frames.at(0);
  if (first.width > gif_largest_number || first.height > gif_largest_number) {
    throw Failure({.file = "GIF",
                   .cause = fmt::format("{}x{} is too large; a side may have {} pixels", first.width, first.height,
                                        gif_largest_number)});
  }
  Bytes bytes;
  std::unique_ptr<GifFileType, CloseGifOutput> file(EGifOpen(&bytes, append_gif_output, nullptr));
  if (!file) throw std::bad_alloc();
  EGifSetGifVersion(file.get(), true);
  std::array<GifColorType, 2> background{};
  const ColorMapObject global_map{background.size(), 1, false, background.data()};
  require_gif_ok(EGifPutScreenDesc(file.get(), first.width, first.height, 8, gif_clear_index, &global_map));
  put_endless_loop(file.get());

  // Each delay is rounded against the true total so far, so that rounding errors do not add up.
  Microseconds true_end{0};
  std::int64_t ticks_written = 0;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    true_end += durations.at(frame);
    const std::int64_t due = (true_end.count() + gif_tick / 2) / gif_tick - ticks_written;
    const std::int64_t delay = std::max(due, gif_shortest_delay);
    ticks_written += delay;
    put_frame_control(file.get(), std::min(delay, gif_largest_number));
    put_frame_pixels(file.get(), frames[frame]);
  }
  file.reset();
  return bytes;
}

}  // namespace spritepipe::formats

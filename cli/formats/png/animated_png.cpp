#include "formats/png/animated_png.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "formats/png/png_sheet.hpp"
#include "model/blend.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {
namespace {

/// What an fcTL chunk says, and the compressed rows that follow it.
struct PngFrame {
  enum Disposal : std::uint8_t { keep, clear, undo };

  Rect area{};
  Microseconds duration{};
  std::uint8_t disposal = keep;
  bool blends = false;
  Bytes stream{};
};

[[noreturn]] void refuse_animation(const PngFile& png, std::size_t frame, std::string cause) {
  throw Failure({.file = png.file,
                 .place = fmt::format("frame {}", frame),
                 .cause = std::move(cause),
                 .hint = "the animated PNG is damaged; save or copy it again"});
}

std::uint32_t checksum_of(ByteView type_and_data) {
  return libdeflate_crc32(0, type_and_data.data(), type_and_data.size());
}

PngFrame read_frame_control(const PngFile& png, ByteView control, std::size_t number) {
  if (control.size() != 26) refuse_animation(png, number, "its fcTL chunk has the wrong size");
  const auto value = [&](std::size_t offset, std::size_t size) {
    return std::int64_t{big_endian(control.subspan(offset, size))};
  };
  const std::int64_t width = value(4, 4);
  const std::int64_t height = value(8, 4);
  const std::int64_t x = value(12, 4);
  const std::int64_t y = value(16, 4);
  if (width == 0 || height == 0 || x + width > png.width || y + height > png.height)
    refuse_animation(png, number, fmt::format("{}x{} pixels at {},{} do not lie on the canvas", width, height, x, y));
  if (control[24] > PngFrame::undo || control[25] > 1)
    refuse_animation(png, number, "its disposal or blending is unknown");
  const std::int64_t parts_of_a_second = value(22, 2) != 0 ? value(22, 2) : 100;
  const Microseconds delay{(value(20, 2) * 1'000'000 + parts_of_a_second / 2) / parts_of_a_second};
  limits::check(delay.count(), limits::duration.count(), "microseconds in a frame", png.file);
  return {{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)},
          delay.count() > 0 ? delay : model::default_duration,
          control[24],
          control[25] == 1};
}

std::vector<PngFrame> frames_in(const PngFile& png) {
  constexpr std::size_t sequence_number_size = 4;
  std::vector<PngFrame> frames;
  for (const PngChunk& chunk : png.chunks) {
    if (chunk.type == "IDAT" && !frames.empty()) append_bytes(frames.back().stream, chunk.data);
    if (chunk.type != "fcTL" && chunk.type != "fdAT") continue;
    // The checksums of chunks that a reader may skip have not been looked at yet.
    if (checksum_of(chunk.whole.subspan(4, chunk.data.size() + 4)) != big_endian(chunk.whole.last(4)))
      refuse_animation(png, frames.size(), fmt::format("the checksum of the {} chunk is wrong", chunk.type));
    if (chunk.type == "fcTL") {
      frames.push_back(read_frame_control(png, chunk.data, frames.size()));
    } else if (frames.empty() || chunk.data.size() < sequence_number_size) {
      refuse_animation(png, frames.size(), "an fdAT chunk belongs to no frame");
    } else {
      append_bytes(frames.back().stream, chunk.data.subspan(sequence_number_size));
    }
  }
  const ByteView control = png.find("acTL")->data;
  const std::size_t stated = control.size() == 8 ? big_endian(control.first(4)) : 0;
  if (frames.empty() || frames.size() < stated)
    refuse_animation(png, frames.size(), fmt::format("the file ends here, but says that it has {} frames", stated));
  return frames;
}

void append_frame_chunk(Bytes& png, std::string_view type, ByteView data) {
  append_big_endian(png, data.size(), 4);
  const std::size_t start = png.size();
  append_bytes(png, bytes_of(type));
  append_bytes(png, data);
  append_big_endian(png, checksum_of(ByteView(png).subspan(start)), 4);
}

// A frame is stored as a PNG's rows are, so it is made a PNG of its own.
model::Image pixels_of_frame(const PngFile& png, const PngFrame& frame) {
  Bytes header;
  append_big_endian(header, frame.area.width, 4);
  append_big_endian(header, frame.area.height, 4);
  append_bytes(header, png.chunks.front().data.subspan(header.size()));
  Bytes content(png_signature.begin(), png_signature.end());
  append_frame_chunk(content, "IHDR", header);
  if (png.format.is_indexed()) append_bytes(content, png.find("PLTE")->whole);
  if (const PngChunk* transparency = png.find("tRNS")) append_bytes(content, transparency->whole);
  append_frame_chunk(content, "IDAT", frame.stream);
  append_frame_chunk(content, "IEND", {});
  return PngSheet(parse_png(content, png.file)).cropped({0, 0, frame.area.width, frame.area.height});
}

}  // namespace

bool is_animated(const PngFile& png) { return png.find("acTL") != nullptr && png.find("fdAT") != nullptr; }

void play_png(const PngFile& png, const std::function<void(const model::Image&, Microseconds)>& show) {
  const std::vector<PngFrame> frames = frames_in(png);
  limits::check(std::ssize(frames), limits::frames, "frames", png.file);
  limits::check(std::ssize(frames) * png.width * png.height, limits::sprite_pixels, "pixels in all frames", png.file);
  model::Image canvas(png.width, png.height);
  for (const PngFrame& frame : frames) {
    const Point corner{frame.area.x, frame.area.y};
    model::Image pixels = pixels_of_frame(png, frame);
    const model::Image before = model::cropped(canvas, frame.area);
    for (std::size_t i = 0; frame.blends && i < pixels.pixels.size(); ++i)
      pixels.pixels[i] = model::blend(model::BlendMode::normal, before.pixels[i], pixels.pixels[i]);
    model::paste(canvas, pixels, corner);
    show(canvas, frame.duration);
    if (frame.disposal == PngFrame::clear) model::paste(canvas, model::Image(before.width, before.height), corner);
    if (frame.disposal == PngFrame::undo) model::paste(canvas, before, corner);
  }
}

}  // namespace spritepipe::formats

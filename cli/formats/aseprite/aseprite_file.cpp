#include "formats/aseprite/aseprite_file.hpp"

#include <fmt/format.h>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {
namespace {

/// Takes a frame or a chunk, each of which starts with its own size.
ByteView take_sized_part(ByteReader& reader, std::size_t header_size, std::string_view what) {
  const std::uint32_t size = ByteReader(reader).dword();
  if (size < header_size) reader.refuse(fmt::format("a {} cannot be {} bytes long", what, size));
  return reader.take(size);
}

AsepriteFrame read_aseprite_frame(ByteReader& rest, Microseconds usual_duration, const std::string& file) {
  constexpr int frame_magic = 0xF1FA;
  const std::size_t offset = rest.offset();
  AsepriteFrame frame{.whole = take_sized_part(rest, AsepriteFrame::header_size, "frame")};
  ByteReader reader(frame.whole, offset, file);
  reader.take(4);
  if (reader.word() != frame_magic) reader.refuse("no frame starts here");
  const auto short_count = static_cast<std::uint32_t>(reader.word());
  const std::chrono::milliseconds duration{reader.word()};
  frame.duration = duration.count() > 0 ? duration : usual_duration;
  reader.take(2);
  const std::uint32_t long_count = reader.dword();
  const std::uint32_t count = long_count != 0 ? long_count : short_count;
  while (frame.chunks.size() < count) {
    AsepriteChunk chunk{.offset = reader.offset()};
    chunk.whole = take_sized_part(reader, AsepriteChunk::header_size, "chunk");
    chunk.type = static_cast<AsepriteChunkType>(chunk.whole[4] | chunk.whole[5] << 8);
    frame.chunks.push_back(chunk);
  }
  return frame;
}

[[noreturn]] void refuse_as_no_sprite(ByteView content, const std::string& file) {
  if (text_in(content).starts_with("ASEF")) {
    throw Failure({.file = file,
                   .cause = "this is an Adobe swatch file, which is a palette and not a sprite",
                   .hint = "use it where a palette is asked for, such as --from and --to"});
  }
  throw Failure({.file = file, .cause = content.empty() ? "this file is empty" : "this is not an Aseprite file"});
}

}  // namespace

bool is_aseprite(ByteView content) { return content.size() >= 6 && content[4] == 0xE0 && content[5] == 0xA5; }

AsepriteFile parse_aseprite(ByteView content, const std::string& file) {
  if (!is_aseprite(content)) refuse_as_no_sprite(content, file);
  ByteReader rest(content, 0, file);
  ByteReader header(rest.take(AsepriteFile::header_size), 0, file);
  header.take(6);
  const int frame_count = header.word();
  if (frame_count == 0) header.refuse("the sprite has no frames");
  AsepriteFile parsed{.file = file, .canvas = {header.word(), header.word()}};
  parsed.header = content.first(AsepriteFile::header_size);
  limits::check_canvas(parsed.canvas.width, parsed.canvas.height, file);
  const int depth = header.word();
  if (depth != 8 && depth != 16 && depth != 32) header.refuse(fmt::format("no colour mode has {} bits a pixel", depth));
  parsed.color_mode = static_cast<AsepriteColorMode>(depth / 8);
  const std::uint32_t flags = header.dword();
  parsed.has_layer_opacity = (flags & 1) != 0;
  parsed.composites_groups = (flags & 2) != 0;
  const std::chrono::milliseconds speed{header.word()};
  header.take(8);
  parsed.transparent_index = header.byte();
  header.take(3);
  parsed.color_count = header.word();
  if (parsed.color_count == 0) parsed.color_count = 256;
  const Size ratio{header.byte(), header.byte()};
  if (ratio.width != 0 && ratio.height != 0) parsed.pixel_ratio = ratio;
  while (std::ssize(parsed.frames) < frame_count) {
    parsed.frames.push_back(read_aseprite_frame(rest, speed.count() > 0 ? speed : model::default_duration, file));
  }
  return parsed;
}

}  // namespace spritepipe::formats

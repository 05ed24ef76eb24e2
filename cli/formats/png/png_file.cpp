#include "formats/png/png_file.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <lodepng.h>

#include <algorithm>

#include "base/byte_order.hpp"
#include "base/diagnostics.hpp"
#include "base/limits.hpp"

namespace spritepipe::formats {
namespace {

std::uint32_t big_endian_at(ByteView bytes, std::size_t place, std::size_t size = 4) {
  return big_endian(bytes.subspan(place, size));
}

[[noreturn]] void refuse_png(const std::string& file, std::string place, std::string cause) {
  throw Failure({.file = file,
                 .place = std::move(place),
                 .cause = std::move(cause),
                 .hint = "the file is damaged; save or copy it again"});
}

void check_png_chunk(const PngChunk& chunk, std::size_t offset, const std::string& file) {
  const auto refuse = [&](const std::string& cause) { refuse_png(file, fmt::format("byte {}", offset), cause); };
  const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
  if (!std::all_of(chunk.type.begin(), chunk.type.end(), is_letter)) refuse("no PNG chunk starts here");
  const bool critical = chunk.type[0] <= 'Z';  // A capital first letter says that no reader may skip it.
  if (!critical && chunk.type != "tRNS") return;
  const std::size_t covered = chunk.data.size() + 4;
  if (libdeflate_crc32(0, chunk.type.data(), covered) != big_endian_at(chunk.whole, covered + 4)) {
    refuse(fmt::format("the checksum of the {} chunk is wrong", chunk.type));
  }
  if (chunk.type == "CgBI") {
    throw Failure({.file = file,
                   .cause = "this is Apple's variant of PNG, as Xcode writes it into an app",
                   .hint = "use the original file"});
  }
  if (critical && chunk.type != "IHDR" && chunk.type != "PLTE" && chunk.type != "IDAT" && chunk.type != "IEND") {
    refuse(fmt::format("the image needs a chunk of the unknown type {}", chunk.type));
  }
}

std::vector<PngChunk> png_chunks_of(ByteView content, const std::string& file) {
  constexpr std::size_t framing = 12;  // A chunk's length, type and checksum.
  std::vector<PngChunk> chunks;
  for (std::size_t offset = png_signature.size(); chunks.empty() || chunks.back().type != "IEND";) {
    const ByteView rest = content.subspan(offset);
    if (rest.size() < framing || big_endian_at(rest, 0) > rest.size() - framing) {
      refuse_png(file, fmt::format("byte {}", offset), fmt::format("the PNG is cut short at {} bytes", content.size()));
    }
    const std::size_t size = big_endian_at(rest, 0);
    chunks.push_back({text_in(rest.subspan(4, 4)), rest.subspan(8, size), rest.first(size + framing)});
    check_png_chunk(chunks.back(), offset, file);
    offset += size + framing;
  }
  return chunks;
}

void read_png_header(PngFile& png, ByteView content) {
  const ByteView header = png.chunks.front().data;
  if (png.chunks.front().type != "IHDR" || header.size() != 13) refuse_png(png.file, "byte 8", "the PNG has no header");
  limits::check_sheet(big_endian_at(header, 0), big_endian_at(header, 4), png.file, "IHDR");
  lodepng::State state;
  unsigned width = 0;
  unsigned height = 0;
  const unsigned error = lodepng_inspect(&width, &height, &state, content.data(), content.size());
  if (error != 0) refuse_png(png.file, "IHDR", lodepng_error_text(error));
  const LodePNGColorMode& mode = state.info_png.color;
  png.width = static_cast<int>(width);
  png.height = static_cast<int>(height);
  png.format = {static_cast<PngColorType>(mode.colortype), static_cast<int>(mode.bitdepth)};
  png.interlaced = state.info_png.interlace_method != 0;
}

void read_png_palette(PngFile& png, ByteView alphas) {
  const PngChunk* chunk = png.find("PLTE");
  if (chunk == nullptr || chunk->data.empty() || chunk->data.size() > 3 * 256 || chunk->data.size() % 3 != 0) {
    refuse_png(png.file, "PLTE", "an indexed PNG needs a palette of 1 to 256 colours");
  }
  for (std::size_t index = 0; index < chunk->data.size() / 3; ++index) {
    const ByteView rgb = chunk->data.subspan(3 * index, 3);
    png.palette.push_back({rgb[0], rgb[1], rgb[2], index < alphas.size() ? alphas[index] : std::uint8_t{255}});
  }
}

void read_png_key(PngFile& png, ByteView samples) {
  const auto count = static_cast<std::size_t>(png.format.channels());
  if (samples.size() != 2 * count) refuse_png(png.file, "tRNS", "the transparent colour has the wrong size");
  std::array<std::uint16_t, 3> key{};
  for (std::size_t i = 0; i < count; ++i) {
    key[i] = static_cast<std::uint16_t>(big_endian_at(samples, 2 * i, 2) & ((1U << png.format.depth) - 1));
  }
  png.transparent_key = key;
}

}  // namespace

const PngChunk* PngFile::find(std::string_view type) const {
  const auto found =
      std::find_if(chunks.begin(), chunks.end(), [&](const PngChunk& each) { return each.type == type; });
  return found == chunks.end() ? nullptr : &*found;
}

PngFile parse_png(ByteView content, const std::string& file) {
  if (!is_png(content)) throw Failure({.file = file, .cause = "this is not a PNG file"});
  PngFile png{.file = file, .chunks = png_chunks_of(content, file)};
  read_png_header(png, content);
  const PngChunk* transparency = png.find("tRNS");
  if (png.format.is_indexed()) {
    read_png_palette(png, transparency == nullptr ? ByteView{} : transparency->data);
  } else if (transparency != nullptr && !png.format.has_alpha()) {
    read_png_key(png, transparency->data);
  }
  return png;
}

}  // namespace spritepipe::formats

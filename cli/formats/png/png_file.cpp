#include "formats/png/png_file.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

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
  const bool critical = chunk.type[0] <= 'Z';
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
  constexpr std::size_t framing = 12;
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

bool png_allows(int color_type, int depth) {
  const bool small = depth == 1 || depth == 2 || depth == 4;
  switch (color_type) {
    case 0: return small || depth == 8 || depth == 16;
    case 3: return small || depth == 8;
    case 2:
    case 4:
    case 6: return depth == 8 || depth == 16;
    default: return false;
  }
}

void read_png_header(PngFile& png) {
  const ByteView header = png.chunks.front().data;
  if (png.chunks.front().type != "IHDR" || header.size() != 13) refuse_png(png.file, "byte 8", "the PNG has no header");
  limits::check_sheet(big_endian_at(header, 0), big_endian_at(header, 4), png.file, "IHDR");
  png.width = static_cast<int>(big_endian_at(header, 0));
  png.height = static_cast<int>(big_endian_at(header, 4));
  png.depth = header[8];
  if (!png_allows(header[9], png.depth)) {
    refuse_png(png.file, "IHDR", fmt::format("PNG has no colour type {} with {} bits", header[9], png.depth));
  }
  png.color_type = static_cast<PngColorType>(header[9]);
  if (header[10] != 0 || header[11] != 0 || header[12] > 1) {
    refuse_png(png.file, "IHDR", "the method of compression, filtering or interlacing is unknown");
  }
  png.interlaced = header[12] == 1;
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
  const auto count = static_cast<std::size_t>(png.channels());
  if (samples.size() != 2 * count) refuse_png(png.file, "tRNS", "the transparent colour has the wrong size");
  std::array<std::uint16_t, 3> key{};
  for (std::size_t i = 0; i < count; ++i) {
    key[i] = static_cast<std::uint16_t>(big_endian_at(samples, 2 * i, 2) & ((1U << png.depth) - 1));
  }
  png.transparent_key = key;
}

}  // namespace

int PngFile::channels() const {
  switch (color_type) {
    case PngColorType::grey_alpha: return 2;
    case PngColorType::rgb: return 3;
    case PngColorType::rgba: return 4;
    default: return 1;
  }
}

const PngChunk* PngFile::find(std::string_view type) const {
  const auto found =
      std::find_if(chunks.begin(), chunks.end(), [&](const PngChunk& each) { return each.type == type; });
  return found == chunks.end() ? nullptr : &*found;
}

PngFile parse_png(ByteView content, const std::string& file) {
  if (!is_png(content)) throw Failure({.file = file, .cause = "this is not a PNG file"});
  PngFile png{.file = file, .chunks = png_chunks_of(content, file)};
  read_png_header(png);
  const PngChunk* transparency = png.find("tRNS");
  if (png.color_type == PngColorType::indexed) {
    read_png_palette(png, transparency == nullptr ? ByteView{} : transparency->data);
  } else if (transparency != nullptr && (png.color_type == PngColorType::grey || png.color_type == PngColorType::rgb)) {
    read_png_key(png, transparency->data);
  }
  return png;
}

}  // namespace spritepipe::formats

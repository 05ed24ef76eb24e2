#include "formats/zlib/inflate.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

#include "base/spares.hpp"

namespace spritepipe::formats {
namespace {

struct FreeInflater {
  void operator()(libdeflate_decompressor* inflater) const { libdeflate_free_decompressor(inflater); }
};

using Inflater = std::unique_ptr<libdeflate_decompressor, FreeInflater>;

}  // namespace

bool inflate_exactly(ByteView stream, std::span<std::uint8_t> output, Checksum checksum) {
  constexpr std::size_t header_size = 2;
  constexpr int deflate_method = 8;
  if (stream.size() < header_size || (stream[0] & 0x0F) != deflate_method) return false;
  const bool verifies = checksum == Checksum::verify;
  const ByteView input = verifies ? stream : stream.subspan(header_size);
  const auto inflate = verifies ? libdeflate_zlib_decompress : libdeflate_deflate_decompress;

  static Spares<Inflater> spares;
  Inflater inflater = spares.take();
  if (!inflater) inflater.reset(libdeflate_alloc_decompressor());
  if (!inflater) throw std::bad_alloc();
  const libdeflate_result result =
      inflate(inflater.get(), input.data(), input.size(), output.data(), output.size(), nullptr);
  spares.give_back(std::move(inflater));
  return result == LIBDEFLATE_SUCCESS;
}

}  // namespace spritepipe::formats

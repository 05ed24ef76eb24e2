#include "formats/zlib/inflate.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace spritepipe::formats {

bool inflate_exactly(ByteView stream, std::span<std::uint8_t> output, Checksum checksum) {
  using Inflater = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;
  thread_local const Inflater inflater(libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  constexpr std::size_t header_size = 2;
  constexpr int deflate_method = 8;
  if (stream.size() < header_size || (stream[0] & 0x0F) != deflate_method) return false;
  const bool verifies = checksum == Checksum::verify;
  const ByteView input = verifies ? stream : stream.subspan(header_size);
  const auto inflate = verifies ? libdeflate_zlib_decompress : libdeflate_deflate_decompress;
  return inflate(inflater.get(), input.data(), input.size(), output.data(), output.size(), nullptr) ==
         LIBDEFLATE_SUCCESS;
}

}  // namespace spritepipe::formats

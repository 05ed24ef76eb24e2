#include "formats/zlib/compress.hpp"

#include <libdeflate.h>

#include <array>
#include <memory>
#include <new>

#include "base/spares.hpp"

namespace spritepipe::formats {
namespace {

struct FreeCompressor {
  void operator()(libdeflate_compressor* compressor) const { libdeflate_free_compressor(compressor); }
};

using Compressor = std::unique_ptr<libdeflate_compressor, FreeCompressor>;

}  // namespace

void append_zlib(Bytes& target, ByteView content, int level) {
  // Faulting a compressor's tables in takes longer than compressing a small picture.
  static std::array<Spares<Compressor>, 13> spares;
  Compressor compressor = spares.at(level).take();
  if (!compressor) compressor.reset(libdeflate_alloc_compressor(level));
  if (!compressor) throw std::bad_alloc();
  const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), content.size());
  // Left uninitialised, so that only the pages in use are ever touched.
  const std::unique_ptr<std::uint8_t[]> packed(new std::uint8_t[bound]);
  const std::size_t size =
      libdeflate_zlib_compress(compressor.get(), content.data(), content.size(), packed.get(), bound);
  spares.at(level).give_back(std::move(compressor));
  target.insert(target.end(), packed.get(), packed.get() + size);
}

}  // namespace spritepipe::formats

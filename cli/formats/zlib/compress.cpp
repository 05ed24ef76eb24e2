#include "formats/zlib/compress.hpp"

#include <libdeflate.h>

#include <array>
#include <memory>
#include <new>

namespace spritepipe::formats {
namespace {

struct FreeCompressor {
  void operator()(libdeflate_compressor* compressor) const { libdeflate_free_compressor(compressor); }
};

// Kept for the thread's life: faulting its tables in takes longer than compressing a small picture.
libdeflate_compressor* compressor_for(int level) {
  thread_local std::array<std::unique_ptr<libdeflate_compressor, FreeCompressor>, 13> compressors;
  auto& compressor = compressors.at(level);
  if (!compressor) compressor.reset(libdeflate_alloc_compressor(level));
  if (!compressor) throw std::bad_alloc();
  return compressor.get();
}

}  // namespace

void append_zlib(Bytes& target, ByteView content, int level) {
  libdeflate_compressor* compressor = compressor_for(level);
  const std::size_t bound = libdeflate_zlib_compress_bound(compressor, content.size());
  // Left uninitialised, so that only the pages in use are ever touched.
  const std::unique_ptr<std::uint8_t[]> packed(new std::uint8_t[bound]);
  const std::size_t size = libdeflate_zlib_compress(compressor, content.data(), content.size(), packed.get(), bound);
  target.insert(target.end(), packed.get(), packed.get() + size);
}

}  // namespace spritepipe::formats

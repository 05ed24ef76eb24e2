#include "formats/pack_file.hpp"

#include "core/tables.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::formats {

Pack open_pack(const Path& path) {
  const Bytes content = read_file(path);
  const auto bytes = std::as_bytes(std::span(content));
  Result<Pack> pack = Pack::adopt({bytes.begin(), bytes.end()});
  if (pack) return *std::move(pack);
  const bool newer = pack.error().status == Status::newer_pack;
  throw model::Failure({.file = text_of(path),
                        .cause = pack.error().message(),
                        .hint = newer ? "update spritepipe, or build the pack again with this release"
                                      : "make a pack with `spritepipe build`"});
}

ByteView bytes_of(const Pack& pack) {
  const std::span<const std::byte> bytes = detail::PackAccess::bytes(pack);
  return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

}  // namespace spritepipe::formats

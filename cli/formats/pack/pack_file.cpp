#include "formats/pack/pack_file.hpp"

#include "base/diagnostics.hpp"

namespace spritepipe::formats {

Pack decode_pack(ByteView content, const std::string& file) {
  const auto bytes = std::as_bytes(content);
  Result<Pack> pack = Pack::adopt({bytes.begin(), bytes.end()});
  if (pack) return *std::move(pack);
  const bool newer = pack.error().status == Status::newer_pack;
  throw Failure({.file = file,
                 .cause = pack.error().message(),
                 .hint = newer ? "update spritepipe, or build the pack again with this release"
                               : "make a pack with `spritepipe build`"});
}

}  // namespace spritepipe::formats

#include "formats/pack_file.hpp"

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

}  // namespace spritepipe::formats

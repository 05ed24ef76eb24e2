#include "bake/bake.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "fuzz/targets/targets.hpp"
#include "packs/pack_bytes.hpp"
#include "support/brawl.hpp"
#include "support/dummy.hpp"
#include "support/workspace.hpp"

namespace spritepipe::fuzz {
namespace {

// With no checksum, since whoever makes a pack by hand can make that too.
void run_pack(ByteView input) {
  const std::span<const std::byte> bytes = std::as_bytes(input);
  const Result<Pack> pack = Pack::adopt({bytes.begin(), bytes.end()}, {.verify_checksum = false});
  if (!pack) throw Failure({.file = "input", .cause = pack.error().message()});
  use_pack(*pack);
}

std::vector<Bytes> pack_seeds() {
  std::vector<Bytes> seeds{testing::read_file(testing::repository_path("tests/golden/format-1.spak")),
                           testing::read_file(testing::repository_path("tests/golden/format-1.1.spak"))};
  const auto add = [&](const std::vector<std::byte>& pack) {
    const ByteView bytes = bytes_of(pack);
    seeds.emplace_back(bytes.begin(), bytes.end());
  };
  Diagnostics diagnostics;
  for (const Bytes& file : aseprite_target().seeds()) {
    add(bake::bake_sprites({formats::read_aseprite(file, "seed", {}, diagnostics)}).write());
  }
  add(testing::dummy_pack(testing::brawler_templates(), diagnostics));
  return seeds;
}

}  // namespace

Target pack_target() { return {"pack", run_pack, pack_seeds}; }

}  // namespace spritepipe::fuzz

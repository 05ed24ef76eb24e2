#include "formats/palette/palette_file.hpp"
#include "fuzz/targets/targets.hpp"

namespace spritepipe::fuzz {
namespace {

void run_palette(ByteView input) {
  // A few bytes of these can stand for a hundred million pixels, and they have targets of their own.
  for (const char* magic : {"GIF8", "BM"}) {
    if (text_in(input).starts_with(magic)) throw Failure({.file = "input", .cause = "not fuzzed"});
  }
  const model::Palette palette = formats::decode_palette(input, "input");
  require(!palette.entries.empty(), "a palette has a colour");
  const model::Palette again = formats::decode_palette(formats::encode_palette(palette, "copy.gpl"), "copy.gpl");
  require(again.entries.size() == palette.entries.size(), "a converted palette keeps its length");
  for (std::size_t index = 0; index < palette.entries.size(); ++index) {
    require(again.entries[index].color == palette.entries[index].color, "a converted palette keeps its colours");
  }
}

std::vector<Bytes> palette_seeds() {
  const model::Palette colors{"seed", {{white, "snow"}, {{1, 20, 200, 255}}}};
  std::vector<Bytes> seeds;
  for (const char* name : {"a.gpl", "a.pal", "a.hex", "a.txt", "a.act", "a.ase"}) {
    seeds.push_back(formats::encode_palette(colors, name));
  }
  using namespace std::string_view_literals;
  const std::string_view riff = "RIFF\x14\0\0\0PAL data\x08\0\0\0\0\x03\x01\0\x10\x20\x30\0"sv;
  seeds.emplace_back(riff.begin(), riff.end());
  return seeds;
}

}  // namespace

Target palette_target() { return {"palette", run_palette, palette_seeds}; }

}  // namespace spritepipe::fuzz

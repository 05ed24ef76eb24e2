#include "support/aseprite_builder.hpp"
#include "support/command_line.hpp"
#include "support/palette_text.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::string_literals;

std::string color_table(const std::string& colors, const std::string& tail) {
  return colors + std::string(768 - colors.size(), '\0') + tail;
}

struct PaletteCase {
  const char* file;
  std::string content;
  const char* wanted;
};

TEST(PaletteFile, IsReadAsEachToolWritesIt) {
  const std::vector<PaletteCase> cases{
      {"tabs.gpl", "GIMP Palette\r\n#Palette Name: x\r\n44\t33\t55\t2c2137\r\n", "2c2137:2c2137"},
      {"unnamed.gpl", "GIMP Palette\n255 0 0 red\n0 255 0\n0 0 255 blue", "ff0000:red 00ff00 0000ff:blue"},
      {"padded.gpl", "GIMP Palette\nName: x\nColumns: 4\n#\n  0   0   0\tdeep ink\n", "000000:deep ink"},
      {"numbered.gpl", "GIMP Palette\n1 2 3 4\n", "010203:4"},
      {"alpha.gpl", "GIMP Palette\nChannels: RGBA\n1 2 3 4 Untitled\n", "01020304"},
      {"aseprite.pal", "JASC-PAL\n0100\n1\n10 20 30 128\n", "0a141e80"},
      {"jasc.pal", "JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n1 2 3\r\n", "010203 010203"},
      {"riff.pal", "RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\x03\x02\0\x01\x02\x03\0\x04\x05\x06\0"s, "010203 040506"},
      {"marked.hex", "\xef\xbb\xbf# skin\n#AABBCC\n\nff000080", "aabbcc ff000080"},
      {"wide.hex",
       "\xff\xfe"
       "a\0a\0b\0b\0c\0c\0\r\0\n\0"s,
       "aabbcc"},
      {"paint.txt", ";paint.net Palette File\nFF010203\n80040506\n", "010203 04050680"},
      {"bare.txt", "FF010203\nFF040506\n", "010203 040506"},
      {"counted.act", color_table("\x01\x02\x03\x04\x05\x06", "\0\x02\0\x01"s), "010203 04050600"},
      {"gimp-in-disguise.hex", "GIMP Palette\n1 2 3\n", "010203"},
      {"adobe.ase", "ASEF\0\x01\0\0\0\0\0\x01\0\x01\0\0\0\x18\0\x02\0r\0\0RGB \x3f\x80\0\0\0\0\0\0\0\0\0\0\0\x02"s,
       "ff0000:r"}};
  for (const auto& [file, content, wanted] : cases) EXPECT_EQ(decoded(file, bytes_of(content)), wanted) << file;
}

TEST(PaletteFile, AFaultIsNamedWithItsLine) {
  const std::vector<PaletteCase> cases{
      {"a.gpl", "GIMP Palette\n1 2 3\n1 256 3\n", "a.gpl:3: \"1 256 3\" is not a colour"},
      {"a.pal", "JASC-PAL\n0100\n3\n1 2 3\n", "a.pal:3: 3 colours are announced, but 1 follow"},
      {"a.hex", "112233\n#12345g\n", "a.hex:2: \"#12345g\" is not a colour"},
      {"a.hex", "112233\n12345\n", "a.hex:2: \"12345\" is not a colour"},
      {"a.hex", "", "has no colours"},
      {"a.pal", "RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\x03\x09\0"s, "cut short"},
      {"a.act", color_table("\x01", "\x01\x01\0\0"s), "cannot have 257 colours"},
      {"a.bin", "\x01\x02\x03\x80", "no kind of palette"}};
  for (const auto& [file, content, wanted] : cases) expect_contains(decoded(file, bytes_of(content)), wanted);
}

TEST(PaletteFile, AnEmulatorsBareRgbGivesAllItsColours) {
  Bytes bytes;
  for (std::uint8_t byte = 0; byte < 192; ++byte) bytes.push_back(byte);
  const model::Palette palette = formats::decode_palette(bytes, "nes.pal");
  ASSERT_EQ(palette.entries.size(), 64);
  EXPECT_EQ(palette.entries.back().color, (Color{189, 190, 191, 255}));
}

TEST(PaletteFile, LargeSwatchesCountOnceAndRepeatsStay) {
  const model::Palette palette = formats::decode_palette(formats::encode_png(art::image("aaaabb/aaaabb")), "a.png");
  EXPECT_EQ(model::colors_of(palette), art::image("aab").pixels);
}

TEST(PaletteFile, ContentTellsAdobeSwatchesFromASprite) {
  const Workspace workspace;
  write_file("sprite.ase", AsepriteBuilder({.color_count = 2}).palette({{1, 2, 3, 4}, white}).layer("a").bytes());
  EXPECT_EQ(decoded_file("sprite.ase"), "01020304 ffffff");
  write_text("a.hex", "112233");
  succeed({"palette", "convert", "a.hex", "-o", "swatches.ase"});
  EXPECT_TRUE(read_text("swatches.ase").starts_with("ASEF"));
  expect_refusal({"build", "swatches.ase", "-o", "a.spak"}, 1, "swatch");
  expect_refusal({"recolor", "swatches.ase", "-o", "out", "--map", "112233=ffffff"}, 1, "swatch");
}

}  // namespace
}  // namespace spritepipe::testing

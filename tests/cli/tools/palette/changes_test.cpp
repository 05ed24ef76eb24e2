#include "support/command_line.hpp"
#include "support/palette_text.hpp"

namespace spritepipe::testing {
namespace {

TEST(PaletteCommand, ShiftAndGradientChangeTheChosenEntriesAndKeepTheirNames) {
  const Workspace workspace;
  write_text("a.gpl", "GIMP Palette\n16 16 16 rim\n90 20 20 dark\n240 120 120 light\n");
  succeed({"palette", "shift", "a.gpl", "--lightness", "-100", "--entry", "1-2", "-o", "b.gpl"});
  EXPECT_EQ(decoded_file("b.gpl"), "101010:rim 000000:dark 000000:light");
  succeed({"palette", "gradient", "a.gpl", "--color", "102040", "--color", "c0e0ff", "--entry", "1-2", "-o", "c.gpl"});
  EXPECT_EQ(decoded_file("c.gpl"), "101010:rim 102040:dark c0e0ff:light");
  expect_refusal({"palette", "shift", "a.gpl", "--hue", "warm", "-o", "d.gpl"}, 2, "from -360 to 360");
  expect_refusal({"palette", "gradient", "a.gpl", "--color", "102040", "-o", "d.gpl"}, 2, "twice or more");
}

TEST(RecolorOntoAPalette, SkinStaysSkinAlphaStaysAndAPairComesFirst) {
  const Workspace workspace;
  write_text("fixed.hex", "000000\n5f574f\nff77a8\nffccaa\n");
  model::Image art(3, 1);
  art.pixels = {{232, 166, 124, 255}, {9, 9, 9, 100}, {1, 2, 3, 255}};
  write_file("a.png", formats::encode_png(art));
  succeed({"recolor", "a.png", "-o", "out", "--nearest", "fixed.hex", "--map", "010203=ff0000"});
  EXPECT_EQ(formats::decode_image(read_file("out/a.png"), "").pixels,
            (std::vector<Color>{{255, 204, 170, 255}, {0, 0, 0, 100}, {255, 0, 0, 255}}));
  expect_refusal(
      {"recolor", "a.png", "-o", "out", "--nearest", "fixed.hex", "--from", "fixed.hex", "--to", "fixed.hex"}, 2,
      "--map alone");
}

}  // namespace
}  // namespace spritepipe::testing

#include <gtest/gtest.h>
#include <lodepng.h>

#include <cstring>

#include "formats/image/image_writer.hpp"
#include "support/pictures.hpp"

namespace spritepipe::testing {
namespace {

TEST(PngWriter, AnotherDecoderReadsBackEveryPixelAndFewColoursAreIndexed) {
  model::Image hidden = patches({3, 1}, 3);
  hidden.pixels[0].a = 0;
  hidden.pixels[1].a = 128;
  const std::vector<std::pair<model::Image, int>> cases{{hidden, LCT_PALETTE},
                                                        {patches({31, 9}, 256), LCT_PALETTE},
                                                        {patches({31, 9}, 257), LCT_RGBA},
                                                        {patches({400, 400}, 999, 3), LCT_RGBA}};
  for (const auto& [image, type] : cases) {
    const Bytes png = formats::encode_png(image);
    Bytes pixels;
    unsigned width = 0;
    unsigned height = 0;
    lodepng::State state;
    ASSERT_EQ(lodepng::decode(pixels, width, height, state, png), 0);
    EXPECT_EQ(state.info_png.color.colortype, type);
    ASSERT_EQ(pixels.size(), image.pixels.size() * 4);
    EXPECT_EQ(std::memcmp(pixels.data(), image.pixels.data(), pixels.size()), 0);
  }
}

}  // namespace
}  // namespace spritepipe::testing

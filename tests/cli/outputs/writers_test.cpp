#include <lodepng.h>

#include <cstring>
#include <random>

#include "base/file_names.hpp"
#include "cli/commands/sources.hpp"
#include "formats/gif/gif_frames.hpp"
#include "formats/zlib/sparse_deflate.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

/// A gradient of `colors` colours in patches of 16 pixels a side, one in every `spacing` each way.
model::Image patches(Size size, int colors, int spacing = 1) {
  model::Image image(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int number = (y * size.width + x) % colors;
      if (x / 16 % spacing != 0 || y / 16 % spacing != 0) continue;
      image.at(x, y) = {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / 256), 9, 255};
    }
  }
  return image;
}

std::vector<std::pair<model::Image, Microseconds>> gif_frames(const Bytes& gif) {
  std::vector<std::pair<model::Image, Microseconds>> frames;
  formats::play_gif(gif, "a.gif", [&](const model::Image& frame, Microseconds duration) {
    frames.emplace_back(frame, duration);
    return true;
  });
  return frames;
}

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

TEST(SparseDeflate, AnotherInflaterReadsBackRunsRepeatsAndNoiseOfAnyLength) {
  std::mt19937 random(1);
  for (std::size_t size = 1; size < 150'000; size += size < 20 ? 1 : size / 2) {
    Bytes content;
    while (content.size() < size) {
      const auto kind = random() % 3;
      // The farthest repeats lie on either side of the window's edge.
      const std::size_t back =
          std::min<std::size_t>(random() % 2 == 0 ? 32766 + random() % 4 : 1 + random() % 5000, content.size());
      for (auto left = random() % 600; left > 0; --left) {
        const auto noise = static_cast<std::uint8_t>(random() % 7 * 40);
        content.push_back(kind == 0 ? 0 : (kind == 1 || back == 0 ? noise : content[content.size() - back]));
      }
    }
    content.resize(size);
    Bytes packed;
    formats::append_sparse_zlib(packed, content);
    Bytes unpacked;
    ASSERT_EQ(lodepng::decompress(unpacked, packed), 0) << size;
    ASSERT_TRUE(unpacked == content) << size;
  }
}

TEST(SparseDeflate, TakesOnlyLargeEmptySheetsAndShrinksThem) {
  EXPECT_FALSE(formats::is_sparse(Bytes(1000)));
  EXPECT_FALSE(formats::is_sparse(Bytes(1 << 20, 1)));
  const Bytes empty(1 << 20);
  ASSERT_TRUE(formats::is_sparse(empty));
  Bytes packed;
  formats::append_sparse_zlib(packed, empty);
  EXPECT_LT(packed.size(), empty.size() / 500);
}

TEST(GifWriter, KeepsFramesExactAndLeavesNoTrailOfTheOneBefore) {
  const std::vector<model::Image> frames{art::image("ab/c."), art::image("../.d"), art::image("../..")};
  const auto read = gif_frames(formats::encode_gif(frames, {100ms, 30ms, 1000ms}));
  ASSERT_EQ(read.size(), 3);
  for (std::size_t frame = 0; frame < 3; ++frame) EXPECT_EQ(art::text(read[frame].first), art::text(frames[frame]));
  EXPECT_EQ(read[1].second, 30ms);
  EXPECT_EQ(read[2].second, 1000ms);
}

TEST(GifWriter, RoundedDelaysDoNotDrift) {
  Microseconds total{0};
  for (const auto& frame :
       gif_frames(formats::encode_gif(std::vector(30, art::image("a")), std::vector<Microseconds>(30, 33ms))))
    total += frame.second;
  EXPECT_EQ(total, 990ms);
}

TEST(GifWriter, IsExactUpTo255ColoursAndCloseBeyond) {
  const model::Image few = patches({32, 32}, 255);
  EXPECT_TRUE(gif_frames(formats::encode_gif({few}, {100ms})).front().first == few);
  const model::Image many = patches({32, 32}, 1024);
  const model::Image read = gif_frames(formats::encode_gif({many}, {100ms})).front().first;
  for (std::size_t pixel = 0; pixel < many.pixels.size(); ++pixel)
    ASSERT_NEAR(read.pixels[pixel].r, many.pixels[pixel].r, 8);
}

TEST(ImageWriter, TheExtensionPicksTheFormat) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a.PNG", "\x89PNG"}, {"a.gif", "GIF89a"}, {"a.bmp", "BM"}, {"a.tga", std::string(2, '\0')}};
  for (const auto& [file, signature] : cases) {
    const Bytes content = formats::encode_image(art::image("ab./.cd"), file);
    EXPECT_TRUE(text_in(content).starts_with(signature)) << file;
    EXPECT_EQ(art::text(formats::decode_image(content, file)), "ab./.cd") << file;
  }
  EXPECT_THROW(static_cast<void>(formats::encode_image(art::image("a"), "a.jpg")), Failure);
}

TEST(FileNames, AreSafeOnEverySystemAndNeverEqual) {
  using Names = std::vector<std::string>;
  const std::string long_name(100, 'a');
  const std::vector<std::pair<Names, Names>> cases{
      {{"hair/long", "走る", "v1.2"}, {"hair/long", "走る", "v1.2"}},
      {{"../../up", "/root", "a//b", "."}, {"__/__/up", "_/root", "a/_/b", "_"}},
      {{"C:\\a<b>|\"?*\n\xff"}, {"C__a_b_______"}},
      {{"nul", "COM1.txt", "console", ".hidden", "end. ", ""},
       {"_nul", "_COM1.txt", "console", "_hidden", "end._", "_"}},
      {{"a:b", "a_b", "a?b", "a_b_2"}, {"a_b_3", "a_b", "a_b_4", "a_b_2"}},
      {{"Run", "run", "É", "é", "Бег", "бег", "Ł", "ł"}, {"Run", "run_2", "É", "é_2", "Бег", "бег_2", "Ł", "ł_2"}},
      {{"a", "a.png/b", "a.JSON"}, {"a", "a_png/b", "a_JSON"}},
      {{long_name + "1", long_name + "2"}, {long_name, long_name + "_2"}}};
  for (const auto& [names, wanted] : cases) EXPECT_EQ(file_names_for(names, Slashes::make_folders), wanted);
  EXPECT_EQ(file_names_for({"up/down"}, Slashes::are_replaced), Names{"up_down"});
}

}  // namespace
}  // namespace spritepipe::testing

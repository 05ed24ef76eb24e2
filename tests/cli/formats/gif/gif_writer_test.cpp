#include "formats/gif/gif_frames.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace spritepipe::testing {
namespace {

using namespace std::chrono_literals;

std::vector<std::pair<model::Image, Microseconds>> gif_frames(const Bytes& gif) {
  std::vector<std::pair<model::Image, Microseconds>> frames;
  formats::play_gif(gif, "a.gif", [&](const model::Image& frame, Microseconds duration) {
    frames.emplace_back(frame, duration);
    return true;
  });
  return frames;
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

}  // namespace
}  // namespace spritepipe::testing

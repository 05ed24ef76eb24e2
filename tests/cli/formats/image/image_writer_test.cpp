#include "support/command_line.hpp"

namespace spritepipe::testing {
namespace {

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

}  // namespace
}  // namespace spritepipe::testing

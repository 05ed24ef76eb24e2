#include <gtest/gtest.h>
#include <lodepng.h>

#include <bit>
#include <random>

#include "formats/zlib/sparse_deflate.hpp"

namespace spritepipe::testing {
namespace {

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

TEST(SparseDeflate, CountsThatWouldGiveCodesPast15BitsStillInflate) {
  // Counts that double give each symbol a longer code than the last. Two random bytes after each prevent most matches.
  std::mt19937 random(1);
  Bytes content;
  for (unsigned i = 1; i < 1U << 18; ++i) {
    content.push_back(static_cast<std::uint8_t>(1 + std::countr_zero(i)));
    for (int filler = 0; filler < 2; ++filler) content.push_back(static_cast<std::uint8_t>(128 + random() % 128));
  }
  Bytes packed;
  formats::append_sparse_zlib(packed, content);
  Bytes unpacked;
  ASSERT_EQ(lodepng::decompress(unpacked, packed), 0);
  EXPECT_TRUE(unpacked == content);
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

}  // namespace
}  // namespace spritepipe::testing

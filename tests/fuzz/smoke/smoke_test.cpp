#include <gtest/gtest.h>

#include <random>

#include "core/pack_data.hpp"
#include "fuzz/targets/targets.hpp"
#include "spritepipe/character.hpp"
#include "support/workspace.hpp"

namespace spritepipe::fuzz {
namespace {

class FuzzTarget : public ::testing::TestWithParam<Target> {};

TEST_P(FuzzTarget, AcceptsItsSeeds) {
  for (const Bytes& seed : GetParam().seeds()) EXPECT_NO_THROW(GetParam().run(seed));
}

TEST_P(FuzzTarget, RefusesSomeChangedSeedsAndSurvivesAll) {
  const std::vector<Bytes> seeds = GetParam().seeds();
  std::mt19937 random(1);
  int refused = 0;
  for (std::size_t round = 0; round < 150; ++round) {
    Bytes input = seeds[round % seeds.size()];
    input[random() % input.size()] = input[random() % input.size()];
    if (round % 10 == 0) input.resize(random() % input.size());
    if (!try_input(GetParam(), input)) ++refused;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget, ::testing::ValuesIn(all_targets().begin(), all_targets().end()),
                         [](const auto& each) { return std::string(each.param.name); });

Bytes golden_pack() { return testing::read_file(testing::repository_path("tests/golden/format-1.spak")); }

TEST(DamagedPack, EveryTruncationIsRefused) {
  const Bytes whole = golden_pack();
  for (std::size_t size = 0; size < whole.size(); ++size) {
    ASSERT_FALSE(try_input(pack_target(), ByteView(whole).first(size))) << size;
  }
}

// The sanitizers are what sees harm.
TEST(DamagedPack, EveryByteFlipIsRefusedByTheChecksumAndHarmlessWithoutIt) {
  Bytes pack = golden_pack();
  std::mt19937 random(1);
  for (std::size_t place = 0; place < pack.size(); ++place) {
    const auto flip = static_cast<std::uint8_t>(random() % 4 == 0 ? 0xFF : 1 << random() % 8);
    pack[place] ^= flip;
    ASSERT_FALSE(Pack::open(std::as_bytes(std::span(pack)))) << place;
    try_input(pack_target(), pack);
    pack[place] ^= flip;
  }
}

TEST(DamagedPack, AnItemWhoseColoursLieInTwoSlotsIsHarmless) {
  const Pack whole = *Pack::load(text_of(testing::repository_path("tests/golden/format-1.1.spak")).c_str());
  detail::PackData data(whole);
  const PartId plain = whole.find<PartId>("hair/long");
  data.all<record::Part>()[plain.index].place += 1;
  const Pack damaged = *Pack::adopt(data.write());
  Character doll = *make_character(damaged, "doll");
  EXPECT_EQ(wear(damaged, doll, PartId{plain.index + 1}), Status::ok);
}

}  // namespace
}  // namespace spritepipe::fuzz

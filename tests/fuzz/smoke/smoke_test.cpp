#include <gtest/gtest.h>

#include <random>

#include "fuzz/targets/targets.hpp"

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

}  // namespace
}  // namespace spritepipe::fuzz

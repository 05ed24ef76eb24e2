#include <gtest/gtest.h>

#include "model/naming.hpp"

namespace spritepipe::testing {
namespace {

TEST(NamePatterns, AStarIsAnyRunAndThePatternMustFitTheWholeName) {
  EXPECT_TRUE(model::fits_pattern("arm_left_back", "arm*_back"));
  EXPECT_TRUE(model::fits_pattern("arm", "*arm**"));
  EXPECT_FALSE(model::fits_pattern("armour", "arm"));
  EXPECT_FALSE(model::fits_pattern("arm", "arm?"));
}

TEST(NamePatterns, AQuestionMarkIsOneCharacterAndNotOneByte) {
  EXPECT_TRUE(model::fits_pattern("tête", "t?te"));
  EXPECT_FALSE(model::fits_pattern("tête", "t??te"));
}

TEST(NamePatterns, ExcludingOutranksIncluding) {
  const model::NameFilter filter{.include = {"armour"}, .exclude = {"*_old"}};

  EXPECT_TRUE(model::passes(filter, {"armour", "helmet"}));
  EXPECT_FALSE(model::passes(filter, {"armour", "helmet_old"}));
  EXPECT_FALSE(model::passes(filter, {"body"}));
}

}  // namespace
}  // namespace spritepipe::testing

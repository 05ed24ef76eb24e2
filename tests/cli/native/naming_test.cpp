#include "formats/naming.hpp"

#include <gtest/gtest.h>

namespace spritepipe::testing {
namespace {

TEST(NamePatterns, AStarIsAnyRunAndThePatternMustFitTheWholeName) {
  EXPECT_TRUE(formats::fits_pattern("arm_left_back", "arm*_back"));
  EXPECT_TRUE(formats::fits_pattern("arm", "*arm**"));
  EXPECT_FALSE(formats::fits_pattern("armour", "arm"));
  EXPECT_FALSE(formats::fits_pattern("arm", "arm?"));
}

TEST(NamePatterns, AQuestionMarkIsOneCharacterAndNotOneByte) {
  EXPECT_TRUE(formats::fits_pattern("tête", "t?te"));
  EXPECT_FALSE(formats::fits_pattern("tête", "t??te"));
}

TEST(NamePatterns, ExcludingOutranksIncluding) {
  const formats::NameFilter filter{.include = {"armour"}, .exclude = {"*_old"}};

  EXPECT_TRUE(formats::passes(filter, {"armour", "helmet"}));
  EXPECT_FALSE(formats::passes(filter, {"armour", "helmet_old"}));
  EXPECT_FALSE(formats::passes(filter, {"body"}));
}

}  // namespace
}  // namespace spritepipe::testing

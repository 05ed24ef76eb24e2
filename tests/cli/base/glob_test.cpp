#include <gtest/gtest.h>

#include <string>

#include "base/glob.hpp"

namespace spritepipe::testing {
namespace {

TEST(Glob, AStarIsAnyRunAndThePatternMustMatchTheWholeName) {
  EXPECT_TRUE(glob_matches("arm*_back", "arm_left_back"));
  EXPECT_TRUE(glob_matches("*arm**", "arm"));
  EXPECT_FALSE(glob_matches("arm", "armour"));
  EXPECT_FALSE(glob_matches("arm?", "arm"));
  EXPECT_FALSE(glob_matches("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

TEST(Glob, AQuestionMarkIsOneCharacterAndNotOneByte) {
  EXPECT_TRUE(glob_matches("?.png", "é.png"));
  EXPECT_TRUE(glob_matches("t?te", "tête", Slash::is_a_character));
  EXPECT_FALSE(glob_matches("t??te", "tête"));
  EXPECT_FALSE(glob_matches("*??", "🦊"));
}

TEST(Glob, StarsStayInAFolderUnlessDoubled) {
  EXPECT_TRUE(glob_matches("*/plate", "top/plate"));
  EXPECT_FALSE(glob_matches("*", "top/plate"));
  EXPECT_FALSE(glob_matches("top?plate", "top/plate"));
  EXPECT_TRUE(glob_matches("**/a.png", "a.png"));
  EXPECT_TRUE(glob_matches("x/**/a.png", "x/y/z/a.png"));
  EXPECT_FALSE(glob_matches("**/a.png", "ba.png"));
}

TEST(Glob, InALayersNameASlashIsLikeAnyCharacter) {
  EXPECT_TRUE(glob_matches("arm*left", "armour/left", Slash::is_a_character));
  EXPECT_TRUE(glob_matches("a?b", "a/b", Slash::is_a_character));
  EXPECT_FALSE(glob_matches("**/a", "a", Slash::is_a_character));
}

}  // namespace
}  // namespace spritepipe::testing

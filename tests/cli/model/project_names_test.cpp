#include <gtest/gtest.h>

#include "model/project_names.hpp"

namespace spritepipe::testing {
namespace {

TEST(Patterns, StarsStayInAFolderUnlessDoubled) {
  EXPECT_TRUE(model::glob_matches("*/plate", "top/plate"));
  EXPECT_FALSE(model::glob_matches("*", "top/plate"));
  EXPECT_FALSE(model::glob_matches("top?plate", "top/plate"));
  EXPECT_TRUE(model::glob_matches("**/a.png", "a.png"));
  EXPECT_TRUE(model::glob_matches("x/**/a.png", "x/y/z/a.png"));
  EXPECT_FALSE(model::glob_matches("**/a.png", "ba.png"));
  EXPECT_FALSE(model::glob_matches("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

}  // namespace
}  // namespace spritepipe::testing

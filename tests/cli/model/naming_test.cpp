#include <gtest/gtest.h>

#include "model/naming.hpp"

namespace spritepipe::testing {
namespace {

TEST(NamePatterns, ExcludingOutranksIncluding) {
  const model::NameFilter filter{.include = {"armour"}, .exclude = {"*_old"}};

  EXPECT_TRUE(model::passes(filter, {"armour", "helmet"}));
  EXPECT_FALSE(model::passes(filter, {"armour", "helmet_old"}));
  EXPECT_FALSE(model::passes(filter, {"body"}));
}

}  // namespace
}  // namespace spritepipe::testing

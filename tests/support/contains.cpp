#include "support/contains.hpp"

#include <gtest/gtest.h>

namespace spritepipe::testing {

void expect_contains(std::string_view text, std::string_view part) {
  EXPECT_NE(text.find(part), std::string_view::npos) << "expected \"" << part << "\" in:\n" << text;
}

}  // namespace spritepipe::testing

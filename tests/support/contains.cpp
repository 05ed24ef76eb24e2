#include "support/contains.hpp"

#include <gtest/gtest.h>

#include "base/json.hpp"

namespace spritepipe::testing {

void expect_contains(std::string_view text, std::string_view part) {
  EXPECT_NE(text.find(part), std::string_view::npos) << "expected \"" << part << "\" in:\n" << text;
}

void expect_json_contains(std::string_view json, std::string_view part) {
  expect_contains(json_text(parse_json(json, "output"), JsonStyle::line), part);
}

}  // namespace spritepipe::testing

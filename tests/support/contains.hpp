#pragma once

#include <string_view>

namespace spritepipe::testing {

/// Fails the test unless `text` holds `part`.
void expect_contains(std::string_view text, std::string_view part);

}  // namespace spritepipe::testing

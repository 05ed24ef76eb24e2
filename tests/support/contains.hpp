#pragma once

#include <string_view>

namespace spritepipe::testing {

/// Fails the test unless `text` holds `part`.
void expect_contains(std::string_view text, std::string_view part);

/// The same for JSON in any layout, of which `part` is a piece in the one-line form.
void expect_json_contains(std::string_view json, std::string_view part);

}  // namespace spritepipe::testing

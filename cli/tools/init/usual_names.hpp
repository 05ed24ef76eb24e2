#pragma once

// The names that artists usually give to bodies, animations and slots. Letter case does not count.

#include <string>
#include <string_view>
#include <vector>

namespace spritepipe::tools::init {

/// `list` has a blank before and after each word.
[[nodiscard]] bool is_listed(std::string_view list, std::string_view word);

[[nodiscard]] bool names_a_body(std::string_view word);
[[nodiscard]] bool names_a_clip(std::string_view word);
[[nodiscard]] bool is_usual_slot(std::string_view word);

/// Adds a slot, unless it is there, at the height where such clothing usually lies.
void insert_slot(std::vector<std::string>& slots, const std::string& slot);

}  // namespace spritepipe::tools::init

#pragma once

#include <string>
#include <vector>

#include "tools/init/draft.hpp"
#include "tools/init/path_patterns.hpp"

namespace spritepipe::tools::init {

/// Adds the bodies with their slots, the colour groups and the rules that these files of a wardrobe need.
void guess_items(const std::vector<WantedFile>& files, const std::vector<std::string>& bodies, Draft& draft);

/// Sets a key of the rule that is for all parts, and says why above the rules.
void add_general_rule(Draft& draft, const char* key, const char* value, std::string reason);

}  // namespace spritepipe::tools::init

#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace spritepipe::tools::init {

/// A project file in the making.
struct Draft {
  Json project = Json::object();
  std::map<std::string, std::vector<std::string>>
      comments{};                        ///< By the key that they stand above, as "wardrobe.paths".
  std::vector<std::string> questions{};  ///< What only the artist can know, a line each.

  /// The object under a key of the project, which is added if it is not there.
  Json& section(const std::string& key);
};

/// For people to edit: with its comments, and with what is short on one line.
[[nodiscard]] std::string draft_text(const Draft& draft);

}  // namespace spritepipe::tools::init

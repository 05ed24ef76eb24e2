#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/json.hpp"
#include "model/project.hpp"
#include "model/requests.hpp"

namespace spritepipe::tools::credits {

struct Credit {
  std::string item{};
  model::ItemLabel label{};  ///< Its title is never empty.
};

/// Of the character that `scene` describes, or else of all items and bodies. Warns of those that have neither authors
/// nor a licence. `file` is the pack's name in messages. Throws UsageError and Failure.
[[nodiscard]] std::vector<Credit> credits_for(const Pack& pack, const std::string& file,
                                              const model::SceneRequest& scene, Diagnostics& diagnostics);

/// For a game's credits screen. Items with the same authors, licences and sources stand together.
[[nodiscard]] std::string credits_text(const std::vector<Credit>& credits);
[[nodiscard]] Json credits_json(const std::vector<Credit>& credits);

}  // namespace spritepipe::tools::credits

#pragma once

#include <string>

#include "base/bytes.hpp"
#include "model/requests.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::render {

struct Request {
  std::string pack{};    ///< For messages.
  std::string output{};  ///< Its extension picks the format.
  model::SceneRequest scene{};
  int columns = 0;  ///< 0 for one row.
  int scale = 1;
};

/// The scene as a sheet, or for a .gif as an animation. Throws UsageError and Failure.
[[nodiscard]] Bytes rendered(const Pack& pack, const Request& request);

}  // namespace spritepipe::tools::render

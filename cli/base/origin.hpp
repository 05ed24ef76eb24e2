#pragma once

#include <string>
#include <utility>

#include "base/diagnostics.hpp"

namespace spritepipe::inline base {

/// Where a value stood in a file, so that a later stage can point at it.
struct Origin {
  std::string file{};
  int line = 0;
  int column = 0;
  std::string place{};

  [[nodiscard]] Diagnostic says(std::string cause, std::string hint = {}) const {
    return {file, line, column, place, std::move(cause), std::move(hint)};
  }
};

/// A name or a pattern that is looked up later.
struct Name {
  std::string text{};
  Origin origin{};
};

}  // namespace spritepipe::inline base

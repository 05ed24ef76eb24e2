#pragma once

#include <vector>

#include "formats/files.hpp"

namespace spritepipe::commands {

struct Schema {
  const char* file = nullptr;
  formats::ByteView content{};
};

/// The project file's JSON Schema and those that it refers to. scripts/cmake/embed_schemas.cmake defines it.
[[nodiscard]] std::vector<Schema> project_schemas();

}  // namespace spritepipe::commands

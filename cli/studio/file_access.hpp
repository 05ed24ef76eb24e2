#pragma once

#include <functional>
#include <map>

#include "base/diagnostics.hpp"
#include "base/files.hpp"

namespace spritepipe::studio {

/// How the editor reaches files. The program gives it the disk, and a test may give it memory.
struct FileAccess {
  const Files* files = nullptr;
  /// Changes or makes the user's own files, all or none. Throws Failure.
  std::function<void(const std::map<Path, Bytes>& contents)> save{};
  /// Writes an output, and says what became of a file that was in its way. Throws Failure.
  std::function<void(const Path& path, ByteView content, Diagnostics& diagnostics)> write{};
};

}  // namespace spritepipe::studio

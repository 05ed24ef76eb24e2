#pragma once

// A cache folder holds files named *.spcache, each sealed with a checksum of its content and of the program that wrote
// it. They are ours to replace and remove, and nothing else in the folder is touched.

#include <string>
#include <system_error>

#include "base/path.hpp"

namespace spritepipe::host {

/// Empty if the file is missing, damaged, or another program's.
[[nodiscard]] Bytes read_cache_file(const Path& folder, const std::string& name);

/// In one step, so that builds can share the folder. Then removes the files that were used longest ago, down to 64
/// files and 2 GiB.
[[nodiscard]] std::error_code write_cache_file(const Path& folder, const std::string& name, ByteView content);

/// Where this user's programs keep their caches; empty if that is not known.
[[nodiscard]] Path user_cache_folder();

}  // namespace spritepipe::host

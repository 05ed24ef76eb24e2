#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace spritepipe::inline base {

/// Only a name. What lies there is for `Files` to say.
using Path = std::filesystem::path;

/// Text is UTF-8 everywhere; these are the only conversions to and from the system's paths.
[[nodiscard]] Path path_of(std::string_view text);
[[nodiscard]] std::string text_of(const Path& path);

/// With the dot, in lower case.
[[nodiscard]] std::string extension_of(const Path& path);

/// For normal paths the order of `Path`'s own comparison, in a fraction of its time.
struct PathOrder {
  [[nodiscard]] bool operator()(const Path& first, const Path& second) const;
};

/// The folder that holds `path`, which is "." for a bare name.
[[nodiscard]] inline Path folder_of(const Path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

}  // namespace spritepipe::inline base

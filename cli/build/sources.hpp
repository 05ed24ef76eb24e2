#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/files.hpp"
#include "build/sources/filter_audit.hpp"
#include "model/import_options.hpp"
#include "model/sprite.hpp"

namespace spritepipe::build {

/// For an input in which no art was found.
inline constexpr const char* no_art_hint =
    "sprites are read from JSON exports, XML atlases, .aseprite files, and PNG, GIF, BMP and TGA images";

/// Where the image that an export names was found, when its folder was searched.
struct FoundSheet {
  Path export_file{};
  std::string named{};
  std::optional<Path> sheet{};

  friend bool operator==(const FoundSheet&, const FoundSheet&) = default;
};

/// Art that is read as one unit.
struct Source {
  std::string name{};         ///< Of its sprite.
  std::vector<Path> files{};  ///< One, or the frames of a sequence.
  model::ImportOptions options{};
  std::vector<FoundSheet> sheets{};  ///< Those of an export that need not be looked for again.

  friend bool operator==(const Source&, const Source&) = default;
};

struct FoundSources {
  std::vector<Source> sources;  ///< In an order that does not depend on the file system.
  std::vector<Path> folders;    ///< All that were searched, for depfiles and watching.
};

/// Turns files and folders into sources. Missing inputs are reported and left out.
[[nodiscard]] FoundSources find_sources(const Files& files, const std::vector<Path>& inputs,
                                        const model::ImportOptions& options, Diagnostics& diagnostics);

/// A path from `root` on, as text. It is quick for one that starts as `root` is spelt.
[[nodiscard]] std::string path_below(const Files& files, const Path& root, const Path& path);

/// As for a folder, but among the given files only, which are named by their paths from `root`.
[[nodiscard]] std::vector<Source> sources_among(const Files& files, const Path& root, std::vector<Path> paths,
                                                const model::ImportOptions& options, Diagnostics& diagnostics);

struct LoadedSource {
  std::vector<model::Sprite> sprites;
  FilterAudit filters{};
};

/// Safe to call from many threads. Throws Failure.
[[nodiscard]] LoadedSource load_source(const Files& files, const Source& source, Diagnostics& diagnostics);

}  // namespace spritepipe::build

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/files.hpp"
#include "model/diagnostics.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

struct Grid {
  Size cell{};
  int margin = 0;
  int spacing = 0;

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// Patterns with `*` and `?`. With no `include`, everything is included.
struct NameFilter {
  std::vector<std::string> include{};
  std::vector<std::string> exclude{};

  friend bool operator==(const NameFilter&, const NameFilter&) = default;
};

struct ImportOptions {
  std::optional<Grid> grid{};
  model::Pivot pivot{};
  NameFilter layers{};
  NameFilter tags{};
  bool sequences = false;              ///< Reads numbered images (run_0.png, run_1.png) as the frames of one sprite.
  std::vector<Color> index_palette{};  ///< Reads the art as index maps into these colours.

  friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

/// Art that is read as one unit.
struct Source {
  std::string name{};         ///< Of its sprite.
  std::vector<Path> files{};  ///< One, or the frames of a sequence.
  ImportOptions options{};

  friend bool operator==(const Source&, const Source&) = default;
};

struct FoundSources {
  std::vector<Source> sources;  ///< In an order that does not depend on the file system.
  std::vector<Path> folders;    ///< All that were searched, for depfiles and watching.
};

/// Turns files and folders into sources. Missing inputs are reported and left out.
[[nodiscard]] FoundSources find_sources(const std::vector<Path>& inputs, const ImportOptions& options,
                                        model::Diagnostics& diagnostics);

/// As for a folder, but among the given files only, which are named by their paths from `root`.
[[nodiscard]] std::vector<Source> sources_among(const Path& root, const std::vector<Path>& files,
                                                const ImportOptions& options, model::Diagnostics& diagnostics);

struct LoadedSource {
  std::vector<model::Sprite> sprites;
  std::vector<Path> files;  ///< All that were read.
};

/// Safe to call from many threads. Throws model::Failure.
[[nodiscard]] LoadedSource load_source(const Source& source, model::Diagnostics& diagnostics);

}  // namespace spritepipe::formats

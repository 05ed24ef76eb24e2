#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/json_fields.hpp"
#include "build/sources.hpp"
#include "model/project.hpp"
#include "model/wardrobe_table.hpp"

namespace spritepipe::build {

inline constexpr const char* project_file_name = "spritepipe.json";

struct ProjectSource {
  Source source{};
  std::size_t markup = 0;             ///< In model::Project::markups.
  std::optional<model::Cell> cell{};  ///< For a file of the wardrobe, which is no sprite by itself.
};

/// A project file, with its patterns expanded and its palettes read.
struct ProjectFile {
  model::Project project{};
  Path path{};
  Path folder{};                         ///< From which its paths count.
  std::vector<ProjectSource> sources{};  ///< Sorted by name, and then the wardrobe's likewise.
  std::optional<Path> base{};            ///< The pack that it is an add-on for.
  std::optional<Field> templates{};
};

/// What a result depends on, for depfiles and watching.
struct Dependencies {
  std::vector<Path> files{};
  std::vector<Path> folders{};  ///< A file that is added to one, or taken from it, changes the result.
};

/// The project file that a command's input stands for: a folder's spritepipe.json, a file named so or
/// NAME.spritepipe.json, or any JSON object with "sources" and no "frames".
[[nodiscard]] std::optional<Path> project_file_at(const Files& files, const Path& input);

/// Reads the content of the file at `path`. Throws Failure, and has by then added to `dependencies` what it
/// looked at.
[[nodiscard]] ProjectFile read_project(const Files& files, ByteView content, const Path& path,
                                       Dependencies& dependencies, Diagnostics& diagnostics);

}  // namespace spritepipe::build

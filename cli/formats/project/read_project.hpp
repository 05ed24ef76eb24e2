#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_fields.hpp"
#include "model/import_options.hpp"
#include "model/palette.hpp"
#include "model/project.hpp"
#include "model/wardrobe_table.hpp"

namespace spritepipe::formats {

struct PaletteFile {
  std::string file;
  model::Palette palette;
};

/// Gives the palette files that a project names. Both calls throw Failure.
class ProjectPalettes {
 public:
  virtual ~ProjectPalettes() = default;
  [[nodiscard]] virtual PaletteFile palette(const Name& name) = 0;
  [[nodiscard]] virtual std::vector<PaletteFile> palettes(const model::Patterns& patterns) = 0;
};

/// One entry of "sources", or all its plain patterns together.
struct SourceGroup {
  Origin origin{};
  std::optional<Name> folder{};  ///< From which the patterns and the sprites' names count.
  model::Patterns files{};
  model::ImportOptions options{};
};

/// What a project file says. Its art is yet to be found.
struct ParsedProject {
  model::Project project{};
  std::vector<SourceGroup> groups{};  ///< One for each of `project.markups`. A later one wins a file that two select.
  std::optional<Name> base{};         ///< The pack that it is an add-on for.
  std::optional<Field> templates{};
  std::optional<model::WardrobePaths> wardrobe{};
  model::Patterns credits{};  ///< The tables beside the art.
};

/// Throws Failure.
[[nodiscard]] ParsedProject read_project(const Field& root, ProjectPalettes& palettes);

}  // namespace spritepipe::formats

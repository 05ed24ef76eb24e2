#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/import_options.hpp"
#include "model/path_pattern.hpp"
#include "model/project.hpp"

namespace spritepipe::model {

/// The pieces that need no slot: they are drawn under and over all slots.
inline constexpr const char* behind_piece = "behind";
inline constexpr const char* front_piece = "front";

/// Which cell of a wardrobe's table a file fills.
struct Cell {
  std::string item{};                 ///< Empty for a body's own art.
  std::vector<std::string> bodies{};  ///< Sorted; empty for all.
  std::string piece{};                ///< "behind", "front" or a slot; empty for the item's own slot.
  std::string color{};                ///< Empty for the art as it was first drawn.
  std::string clip{};                 ///< Empty for a file that has all animations.
  std::string slot{};                 ///< Where the path entry gives one.
};

/// The sprite that holds all colours and animations of the cell's item, for its bodies and piece.
[[nodiscard]] std::string sheet_name(const Cell& cell);

/// A colour's layer in such a sprite. `layer` is the source's own, or empty where the source has only one.
[[nodiscard]] std::string color_layer_name(const std::string& color, const std::string& layer);

/// One pattern under "paths", and how its files are read.
struct PathEntry {
  PathPattern pattern;
  Cell fixed{};  ///< What the entry says where the path does not. Its `item` may hold `{item}`.
  ImportOptions options{};
  Markup markup{};
  std::vector<Facing> facings{};  ///< The rows of a sheet that is one animation.
};

/// The project's name for what paths spell otherwise.
struct Alias {
  Capture capture = Capture::body;
  Name name{};
  Patterns spellings{};
};

/// The "wardrobe" of a project file.
struct WardrobePaths {
  Origin origin{};
  std::optional<Name> folder{};
  Patterns ignored{};
  std::vector<PathEntry> entries{};
  std::vector<Alias> aliases{};
};

/// Reads paths as cells. It remembers what each spelling means, so use it from one thread.
class CellFinder {
 public:
  /// `bodies` and `slots` are the names that the project has. Throws Failure for an entry that names others.
  CellFinder(const WardrobePaths& wardrobe, std::vector<std::string> bodies, const std::vector<std::string>& slots);

  struct Found {
    std::size_t entry = 0;
    Cell cell{};
  };

  /// By the last entry that fits, with the file's extension or without. `path` counts from the wardrobe's folder.
  [[nodiscard]] std::optional<Found> find(std::string_view path);

 private:
  const std::vector<std::string>& meanings(Capture capture, std::string_view text);
  [[nodiscard]] Cell cell_of(const PathEntry& entry, const PathMatch& match);

  const WardrobePaths& wardrobe_;
  std::vector<std::string> bodies_;
  std::vector<std::string> pieces_;
  std::array<std::map<std::string, std::vector<std::string>, std::less<>>, capture_words.size()> known_;
};

/// Whether two names differ only in letter case, blanks and punctuation, as "_ Behind" and "behind" do.
[[nodiscard]] bool is_spelling_of(std::string_view text, std::string_view name);

}  // namespace spritepipe::model

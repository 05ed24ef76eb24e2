#pragma once

#include <string>
#include <vector>

#include "model/wardrobe_table.hpp"
#include "tools/init/path_roles.hpp"

namespace spritepipe::tools::init {

/// A file that the wardrobe should take.
struct WantedFile {
  const LabelledPath* path = nullptr;
  int scale = 1;             ///< How many of the body's cells wide its own are.
  bool is_odd_size = false;  ///< It is oversize, and its item has other sizes too.
  model::Cell cell{};        ///< As the patterns read it.
};

struct GuessedPath {
  std::string pattern{};
  int scale = 1;
  std::string body{};  ///< For a body's art whose path names none.
};

/// A name as a pattern that matches it.
[[nodiscard]] std::string as_pattern(std::string_view name);

/// Few patterns that read these files as they are labelled. Sets each file's cell.
[[nodiscard]] std::vector<GuessedPath> patterns_for(std::vector<WantedFile>& files,
                                                    const std::vector<std::string>& bodies,
                                                    const std::vector<model::Alias>& aliases);

/// Few patterns that name these sprites and none of the `others`: whole folders where they can.
[[nodiscard]] std::vector<std::string> patterns_naming(const std::vector<std::string>& files,
                                                       const std::vector<std::string>& others);

}  // namespace spritepipe::tools::init

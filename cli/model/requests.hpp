// What a user asks for, as plain values. Flags fill them in, and the libraries act on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/import_options.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::model {

/// What to bake, and how.
struct BuildRequest {
  std::vector<std::string> inputs{};  ///< Files and folders, of which one may be a project.
  ImportOptions import{};
  int page_size = 0;  ///< 0 for the default.
  bool no_fold = false;
  int jobs = 0;                        ///< Threads; 0 for all cores.
  std::string project_text{};          ///< Stands for the project file, so that it can be tried unwritten.
  bool hide_misfits = false;           ///< Parts that do not fit their body are hidden there, and fail nothing.
  std::vector<std::string> exclude{};  ///< Patterns of the files and folders to pass over.
  std::string cache{};                 ///< A folder in which the work on each source is kept; empty for none.
  bool keep_going = false;             ///< A bad source is left out with a warning.
};

/// Which colours to replace: by pairs, by two palettes, by two example pictures or by a table. The strings name files.
struct ColorRequest {
  std::vector<Swap> pairs{};
  std::string from{};
  std::vector<std::string> to{};
  std::string before{};
  std::vector<std::string> after{};
  std::string table{};  ///< A picture with the source colours in its top row, and a variant in each other row.
};

/// The "facing" that stands for each one that looks different, one after another.
inline constexpr const char* all_facings = "all";

/// What to show of a pack, by name.
struct SceneRequest {
  std::vector<std::string> sprites{};
  std::vector<std::string> layers{};
  std::vector<std::string> palettes{};
  std::string body{};
  std::vector<std::string> wear{};  ///< ITEM or SET, with =COLOUR, =PALETTE or neither.
  std::vector<std::string> dyes{};  ///< RAMP=VARIANT
  std::string facing{};
  std::vector<Swap> swaps{};  ///< Laid over all of it.
  std::optional<std::int64_t> frame{};
  std::string clip{};
  std::optional<std::int64_t> at{};  ///< Milliseconds into the clip.

  bool bare = false;                     ///< Starts without what the body wears from the start.
  std::string outfit{};                  ///< Starts from the outfit with this name, or this text.
  std::optional<std::int64_t> random{};  ///< Starts from the random outfit with this seed.

  [[nodiscard]] bool wants_character() const {
    return !body.empty() || !wear.empty() || !dyes.empty() || !facing.empty() || bare || !outfit.empty() || random;
  }
};

}  // namespace spritepipe::model

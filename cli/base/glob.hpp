#pragma once

#include <string_view>

namespace spritepipe::inline base {

/// What a slash is to `*` and `?`.
enum class Slash {
  separates_folders,  ///< They stop at it, and only `**` crosses it. `**/` is any number of folders, none too.
  is_a_character,     ///< As in the name of a layer or a tag.
};

/// Whether all of `name` matches `pattern`, in which `*` is any run of characters and `?` is any one. Both are UTF-8,
/// with their accents composed or not.
[[nodiscard]] bool glob_matches(std::string_view pattern, std::string_view name,
                                Slash slash = Slash::separates_folders);

[[nodiscard]] bool has_wildcard(std::string_view pattern);

}  // namespace spritepipe::inline base

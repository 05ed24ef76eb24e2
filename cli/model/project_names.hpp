#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/glob.hpp"
#include "model/project.hpp"

namespace spritepipe::model {

/// Whether the last pattern that matches `name` has no "!" before it. A list that starts with "!" starts from all
/// names.
[[nodiscard]] bool selects(const Patterns& patterns, std::string_view name);

/// Names in which one that has no wildcard is found at once.
struct NameList {
  NameList(std::vector<std::string> list);

  std::vector<std::string> names;
  std::multimap<std::string, std::size_t, std::less<>> positions;
};

/// The positions of the selected names, in the order of the patterns. Throws a Failure with the nearest name for a
/// pattern that matches nothing. `what` is the kind of name, such as "part".
[[nodiscard]] std::vector<std::size_t> select_names(const Patterns& patterns, const NameList& list,
                                                    std::string_view what);

/// As `select_names`, for one name with no wildcards.
[[nodiscard]] std::size_t position_of(const Name& name, const std::vector<std::string>& names, std::string_view what);

[[nodiscard]] std::vector<std::string> split_at(std::string_view text, char separator);
/// What follows the last slash.
[[nodiscard]] std::string last_component(std::string_view name);

/// In the order of `Facing`: "right", "down_right" and so on.
[[nodiscard]] const std::vector<std::string>& facing_words();

struct FacedAnimation {
  std::string animation;
  Facing facing = Facing::right;
};

/// Reads "walk_left" or "walk-left" as an animation and a facing.
[[nodiscard]] std::optional<FacedAnimation> split_facing(std::string_view clip);

}  // namespace spritepipe::model

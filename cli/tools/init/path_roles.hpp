#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bake/bake.hpp"

namespace spritepipe::tools::init {

/// What a stretch of a path names. A filler, such as "Alternate Colors" or "unisex", names nothing.
enum class Role { item, body, piece, color, clip, filler };

/// A folder's or file's name, or a part of one. It is a view into the sprite's name.
struct Segment {
  std::string_view text{};
  Role role = Role::item;
};

struct LabelledPath {
  const bake::IndexedSprite* art = nullptr;
  std::string_view name{};  ///< From the wardrobe's folder; empty for art that is no part of it.
  std::vector<Segment> segments{};
  bool is_body_art = false;

  /// All of the path before a segment, and the one character that parts it from the segment before.
  [[nodiscard]] std::string_view before(const Segment& segment) const;
  [[nodiscard]] std::string_view separator(const Segment& segment) const;
  /// Of the last segment with this role; empty if there is none.
  [[nodiscard]] std::string_view text_of(Role role) const;
};

/// "Masculine" for "Body 02 - Masculine".
[[nodiscard]] std::string_view short_body_name(std::string_view spelling);

/// "behind" or "front" for the usual spellings of those pieces; otherwise empty.
[[nodiscard]] std::string piece_named(std::string_view spelling);

/// The folder that holds all bodies' art, such as "Characters/" above "Body" and "Children/Body"; or nothing.
[[nodiscard]] std::string wardrobe_folder(const bake::IndexedSprites& sprites);

/// One for each sprite, or none at all if no path in `folder` names a body.
[[nodiscard]] std::vector<LabelledPath> label_paths(const bake::IndexedSprites& sprites, std::string_view folder);

}  // namespace spritepipe::tools::init

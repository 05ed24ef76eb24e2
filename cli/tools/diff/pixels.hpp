#pragma once

#include "tools/diff/changes.hpp"

namespace spritepipe::tools::diff {

/// Two versions of a sprite, of which one may be missing. Canvases of one size lie on each other, and others meet on
/// their pivots.
class SpritePair {
 public:
  SpritePair(const Both<Pack>& packs, const std::string& name);

  /// Of one size, around all that either draws; a side that lacks the frame is clear. An empty `layer` means all.
  [[nodiscard]] Both<model::Image> pictures(std::uint32_t frame, const std::string& layer = {});

  /// Fills in `frames` and `colors`, for the frames that both have.
  void compare_pixels(Change& change);

  [[nodiscard]] Both<std::uint32_t> frame_counts() const { return {before_.info.frame_count, after_.info.frame_count}; }

 private:
  struct Side {
    Side(const Pack& pack, const std::string& name);
    /// Leaves the frame in `list`, and returns its bounds from `origin`.
    Rect prepare(std::uint32_t frame, const std::string& layer);
    [[nodiscard]] model::Image drawn(Rect area) const;

    DrawList list;
    SpriteId id;
    SpriteInfo info;
    Point origin{};
  };

  [[nodiscard]] std::vector<std::string> common_layers() const;

  Side before_;
  Side after_;
};

}  // namespace spritepipe::tools::diff

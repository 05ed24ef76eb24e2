#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "model/project.hpp"

namespace spritepipe::bake {

/// A tag of one of a body's files, or the whole of a file that has none.
struct BodyClip {
  std::string name{};
  std::uint32_t sprite = 0;
  std::uint32_t number = 0;  ///< Among its sprite's clips, of which the timeline is the last.
  int from = 0;
  int frame_count = 0;
};

struct FacedView {
  std::size_t clip = 0;  ///< In BodyArt::clips.
  bool mirrored = false;
};

struct Animation {
  std::string name{};
  std::array<FacedView, record::facings> views{};
};

/// A body's files, their clips, and which clip each animation shows in each facing.
struct BodyArt {
  model::Body body{};  ///< With what it takes from the body that it is like.
  std::vector<std::uint32_t> sprites{};
  std::vector<BodyClip> clips{};
  std::vector<Animation> animations{};
};

[[nodiscard]] std::vector<std::string> sprite_names(const IndexedSprites& sprites);

/// `like` is the body that this one is like, if any. Throws Failure.
[[nodiscard]] BodyArt find_body_art(const model::Body& body, const BodyArt* like, const model::Project& project,
                                    const IndexedSprites& sprites);

}  // namespace spritepipe::bake

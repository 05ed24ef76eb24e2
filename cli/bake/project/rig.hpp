#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spritepipe/pack.hpp"

namespace spritepipe::bake {

struct RigClip {
  std::string name{};
  int frame_count = 0;
  std::uint32_t first_pose = 0;
  std::string file{};  ///< For messages.
  /// Where the clip starts in a body's file of `file_frames` frames, which an untagged part can follow frame by frame.
  int from = 0;
  int file_frames = 0;
  int uses = 0;  ///< By an animation of a body, in a facing that is drawn or mirrored.
};

/// All that a part must fit: slots, and clips with their frame counts. Bodies with one rig share a wardrobe.
struct Rig {
  std::vector<std::string> bodies{};
  std::uint32_t first_body = 0;  ///< The record that its parts name.
  std::vector<std::string> slots{};
  std::vector<RigClip> clips{};  ///< Sorted by name, so that moving a tag changes no pose's number.
  std::uint32_t pose_count = 0;
  std::uint64_t signature = 0;

  [[nodiscard]] const RigClip* find_clip(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint32_t> place_of(const std::string& slot) const;
};

/// Sorts the clips, numbers their poses and works out the signature.
void finish_rig(Rig& rig);

/// The rigs of a shipped pack, for an add-on to fit.
[[nodiscard]] std::vector<Rig> rigs_of_pack(const Pack& pack, const std::string& file);

}  // namespace spritepipe::bake

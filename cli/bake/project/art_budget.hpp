#pragma once

// What `report` says: how much of each part is drawn, and what it costs.

#include <cstdint>
#include <string>
#include <vector>

#include "bake/project/bake_project.hpp"

namespace spritepipe::bake {

struct FrameTally {
  int drawn = 0;
  int blank = 0;    ///< In the part's files, with no pixels.
  int missing = 0;  ///< Not in its files.
};

struct ClipBudget {
  FrameTally frames{};
  std::optional<model::Mismatch> fit{};  ///< Nothing when the part has as many frames as the body.
};

struct PartBudget {
  std::string name{};
  std::string slot{};
  std::vector<std::string> files{};
  std::vector<ClipBudget> clips{};  ///< One for each of the rig's.
  FrameTally frames{};
  int drawn_clips = 0;
  int pictures = 0;
  int variants = 0;
  std::uint64_t bytes = 0;    ///< That no part before it has.
  std::string shares_with{};  ///< The part that has its pixels, when it has none of its own.
};

struct WardrobeBudget {
  Rig rig{};
  std::vector<PartBudget> parts{};

  [[nodiscard]] int parts_drawn_in(std::size_t clip) const;
};

[[nodiscard]] std::vector<WardrobeBudget> art_budget(const BakedProject& baked, const Pack& pack);

}  // namespace spritepipe::bake

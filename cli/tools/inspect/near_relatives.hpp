#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bake/shape_pairs.hpp"
#include "packs/storage.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::tools::inspect {

struct NearRelative {
  LayerId layer;
  bake::Difference difference;
};

/// For each family, a layer of an earlier one that it is nearly a recolour of.
using NearRelatives = std::vector<std::optional<NearRelative>>;

[[nodiscard]] NearRelatives near_relatives(const Pack& pack, const std::vector<packs::StoredFamily>& families);

}  // namespace spritepipe::tools::inspect

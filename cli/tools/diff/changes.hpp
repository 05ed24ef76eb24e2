#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/image.hpp"
#include "packs/facts.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::tools::diff {

/// One of each for the old pack and the new.
template <class Value>
struct Both {
  Value before;
  Value after;
};

/// Something with a value in words. It is absent on the side that lacks it.
struct Detail {
  std::string what;
  Both<std::optional<std::string>> value;
};

struct DurationChange {
  std::uint32_t frame = 0;
  Both<Microseconds> duration;
};

struct FrameChange {
  std::uint32_t frame = 0;
  std::uint64_t pixels = 0;           ///< Of the whole picture; 0 when other layers cover the change.
  std::vector<std::string> layers{};  ///< Of a sprite that has several.
};

/// A colour that came, went, or was replaced in all its pixels.
struct ColorChange {
  Both<std::optional<Color>> color;
  std::uint64_t pixels = 0;
};

enum class Fate { added, removed, changed };

struct Change {
  std::string kind;  ///< "sprite", "palette" and so on.
  std::string name;
  Fate fate = Fate::changed;
  std::vector<Detail> details{};
  std::vector<DurationChange> durations{};
  std::vector<FrameChange> frames{};
  std::vector<ColorChange> colors{};
};

/// The facts that differ, or that only one side has.
[[nodiscard]] std::vector<Detail> details_between(const packs::Facts& before, const packs::Facts& after);

/// Things pair up by name, so that their order, folding and page layout do not count.
[[nodiscard]] std::vector<Change> changes_between(const Both<Pack>& packs, int jobs, Diagnostics& diagnostics);

}  // namespace spritepipe::tools::diff

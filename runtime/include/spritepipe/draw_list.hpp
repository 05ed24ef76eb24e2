#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "spritepipe/character.hpp"
#include "spritepipe/pack.hpp"
#include "spritepipe/palettes.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe {

/// Where and how one sprite or character is drawn.
struct Placement {
  float x = 0;  ///< Of the pivot. Snapped to a whole unit once, for all parts together.
  float y = 0;
  float depth = 0;  ///< After `sort`, a greater depth is drawn later.
  Color tint = white;
  std::uint8_t scale = 1;
  std::uint32_t id = 0;  ///< The game's own number, which `pick` gives back.
};

struct SpriteOptions {
  bool mirrored = false;
  LayerId layer{};                        ///< Only this layer.
  std::span<const PaletteId> palettes{};  ///< At most `max_dyes`. For each colour, the first that swaps it counts.
};

/// Moves what is drawn in one slot, for shakes, reaching and ragdolls. In pixels from the pivot, as seen on screen.
struct SlotPose {
  Point offset{};
  Point joint{};            ///< The point to rotate about, before the offset.
  std::uint16_t angle = 0;  ///< Clockwise, in 65536ths of a turn.
};

struct Picked {
  std::uint32_t id = 0;
  LayerId layer;
  PartId part;  ///< Nothing for a plain sprite.
  Color color;  ///< As in the source, before any palette.
};

/// A frame's quads and the colours that they refer to. It knows no graphics API.
/// Once its arrays have grown to the scene's size, it allocates nothing. One thread at a time may use it, even to read.
class DrawList {
 public:
  /// Draws with the pack's baked palettes alone.
  explicit DrawList(const Pack& pack);
  /// Draws from the pack of `palettes`, and follows their changes.
  explicit DrawList(const Palettes& palettes);
  DrawList(DrawList&& other) noexcept;
  DrawList& operator=(DrawList&& other) noexcept;
  ~DrawList();

  /// Starts a frame.
  void clear() noexcept;

  /// These add nothing when they fail, except that a stale palette is reported and left out of the picture.
  Status add(SpriteId sprite, std::uint32_t frame, const Placement& placement,
             const SpriteOptions& options = {}) noexcept;
  Status add(const Playhead& playhead, const Placement& placement, const SpriteOptions& options = {}) noexcept;
  /// `poses` is indexed as `BodyInfo::slots`, and may be shorter.
  Status add(const Character& character, const Placement& placement, std::span<const SlotPose> poses = {}) noexcept;

  /// Orders all that was added by depth; equal depths keep their order. Without it, the order of adding counts.
  void sort() noexcept;

  /// Back to front. Valid until the list next changes.
  [[nodiscard]] std::span<const Quad> quads() const noexcept;
  /// False when nothing is faded, so that no quad is in a group.
  [[nodiscard]] bool has_groups() const noexcept;
  /// In a sorted list, the number of quads with a lesser depth: where the game draws things of its own in between.
  [[nodiscard]] std::size_t quads_before(float depth) const noexcept;

  /// The pack's LUT, followed by a cache of the recoloured rows in use.
  [[nodiscard]] std::span<const Color> lut() const noexcept;
  /// Changes with the content of `lut`, so a renderer uploads it only then.
  [[nodiscard]] std::uint64_t lut_stamp() const noexcept;

  /// The topmost visible pixel at a world position. Needs a pack with its pixels.
  [[nodiscard]] std::optional<Picked> pick(float x, float y) const noexcept;

  [[nodiscard]] const Pack& pack() const noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace spritepipe

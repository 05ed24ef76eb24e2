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
#include "spritepipe/xlib.hpp"

namespace spritepipe {

namespace detail {
struct DrawListAccess;
}

/// Where and how one sprite or character is drawn. Whatever it does, it does to all layers as one picture.
struct Placement {
  /// About the pivot: first the scales, and then the turn.
  struct Transform {
    float angle = 0;    ///< In degrees, clockwise on screen.
    float scale_x = 1;  ///< A negative scale flips, and 0 draws nothing.
    float scale_y = 1;
    bool snap = true;     ///< Rounds the position to a whole unit. Turn it off for what a smooth camera follows.
    bool smooth = false;  ///< A target pixel that lies across an edge between two pixels of the art mixes them.
  };

  /// The picture's silhouette, laid on the ground directly behind it.
  struct Shadow {
    Color color{};        ///< There is none while it is transparent.
    float height = 0.3F;  ///< As a share of the picture's. A negative one falls down the screen.
    float lean = 0;       ///< How far it moves to the right for each unit of the picture's height.
    float drop = 0;       ///< From the pivot down to the ground, in world units, for what jumps or flies.
  };

  /// These come after the palettes and the tint, and make no LUT row.
  struct Effects {
    Color flash{};       ///< Laid over every colour by its alpha.
    Color outline{};     ///< One pixel of the art wide, round all that shows.
    float dissolve = 0;  ///< The share of the pixels that are gone, 0 to 1. They always go in the same order.
    Shadow shadow{};
    float custom = 0;  ///< Unless it is 0, the renderer's hook is called for each pixel, with this number.
  };

  float x = 0;  ///< Of the pivot.
  float y = 0;
  float depth = 0;  ///< After `sort`, a greater depth is drawn later.
  Color tint = white;
  std::uint8_t scale = 1;  ///< World units a pixel. The transform's scales multiply it.
  std::uint32_t id = 0;    ///< The game's own number, which `pick` gives back.
  Transform transform{};
  BlendMode blend = BlendMode::normal;
  Effects effects{};
  /// Draws only this part. It is in pixels of the art from the pivot, as a slice is, and the transform carries it
  /// along.
  std::optional<Rect> crop{};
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
  /// Until the next `clear`, leaves out what is added beyond a target of this size. Such a call of `add` gives `ok`.
  Status cull(const Camera& camera, Size target) noexcept;

  /// These add nothing when they fail, except that a stale palette is reported and left out of the picture.
  Status add(SpriteId sprite, std::uint32_t frame, const Placement& placement,
             const SpriteOptions& options = {}) noexcept;
  Status add(const Playhead& playhead, const Placement& placement, const SpriteOptions& options = {}) noexcept;
  /// `poses` is indexed as `BodyInfo::slots`, and may be shorter.
  Status add(const Character& character, const Placement& placement, std::span<const SlotPose> poses = {}) noexcept;
  /// Draws a slice of the sprite at another size, in pixels of the art, by stretching only the slice's centre. The
  /// placement gives its top left corner, which takes the place of the pivot. The size must hold the slice's borders.
  Status add_nine_slice(SpriteId sprite, std::uint32_t frame, Ref<SliceId> slice, Size size, const Placement& placement,
                        const SpriteOptions& options = {}) noexcept;

  /// In the world, a box round what was last added: its trimmed cels and its outline, but not its shadow.
  /// It is empty when the last call added nothing.
  [[nodiscard]] Rect last_bounds() const noexcept;

  /// Orders all that was added by depth; equal depths keep their order. Without it, the order of adding counts.
  void sort() noexcept;

  /// Back to front. Valid until the list next changes.
  [[nodiscard]] std::span<const Quad> quads() const noexcept;
  /// One for each run of quads that is faded, transformed, blended, cropped or has an effect, in the order of the
  /// quads.
  [[nodiscard]] std::span<const QuadStyle> styles() const noexcept;
  /// False when nothing is faded, so that no quad is in a group.
  [[nodiscard]] bool has_groups() const noexcept;
  /// In a sorted list, the number of quads with a lesser depth: where the game draws things of its own in between.
  [[nodiscard]] std::size_t quads_before(float depth) const noexcept;

  /// The pack's LUT, followed by a cache of the recoloured rows in use.
  [[nodiscard]] std::span<const Color> lut() const noexcept;
  /// Changes with the content of `lut`, so a renderer uploads it only then.
  [[nodiscard]] std::uint64_t lut_stamp() const noexcept;

  /// The topmost visible pixel at a world position. Shadows and outlines do not count. Needs a pack with its pixels.
  [[nodiscard]] std::optional<Picked> pick(float x, float y) const noexcept;
  /// The topmost one for which `accept(picked)` is true. `accept` must not change the list.
  template <class Accept>
  [[nodiscard]] std::optional<Picked> pick(float x, float y, Accept accept) const noexcept {
    const auto call = [](void* given, const Picked& picked) -> bool { return (*static_cast<Accept*>(given))(picked); };
    return pick_accepted(x, y, call, &accept);
  }

  [[nodiscard]] const Pack& pack() const noexcept;

 private:
  friend struct detail::DrawListAccess;

  std::optional<Picked> pick_accepted(float x, float y, bool (*accept)(void*, const Picked&),
                                      void* user) const noexcept;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace spritepipe

#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "spritepipe/pack.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe {

namespace detail {
class PaletteStore;
}

/// Replaces one source colour. A transparent `to` switches the detail off.
struct Swap {
  Color from;
  Color to;
  /// False: matches `from` at any alpha, and multiplies that alpha by `to.a`. True: matches and sets all four values.
  bool exact = false;

  friend bool operator==(const Swap&, const Swap&) = default;
};

/// A palette says how colours change, not where they are stored, so one palette serves any sprite or part.
struct PaletteDesc {
  std::span<const Swap> swaps{};  ///< Applied all at once. Of two for one colour, the first counts.
  Color overlay{};                ///< Then laid over every colour by its alpha: a hit flash, a silhouette.
};

/// `color` moved towards `overlay` by the overlay's alpha, keeping its own.
[[nodiscard]] Color overlaid(Color color, Color overlay) noexcept;

/// The pack's baked palettes and those that a game makes. State holds only their ids.
/// A change shows in whatever is added to a draw list afterwards. Copies share their content; use from one thread.
class Palettes {
 public:
  explicit Palettes(const Pack& pack);
  /// For a rebuilt pack: its baked palettes, and under the same ids those that were made at run time.
  Palettes(const Pack& pack, const Palettes& earlier);

  Result<PaletteId> create(const PaletteDesc& desc) noexcept;
  /// New colours for the entries of a ramp, in its order and as many as it has.
  Result<PaletteId> create(Ref<RampId> ramp, std::span<const Color> colors) noexcept;
  /// A palette of its own for one instance, starting as a copy of a shared one.
  Result<PaletteId> clone(Ref<PaletteId> palette) noexcept;

  /// These change a palette, baked ones too, for all that use it.
  Status update(Ref<PaletteId> palette, const PaletteDesc& desc) noexcept;
  Status update(Ref<PaletteId> palette, Ref<RampId> ramp, std::span<const Color> colors) noexcept;
  Status set_entry(Ref<PaletteId> palette, Ref<RampId> ramp, NameView entry, Color color) noexcept;

  /// The id goes stale, and whatever still names it is drawn without it. Baked palettes cannot be destroyed.
  Status destroy(PaletteId palette) noexcept;

  /// False for a stale id.
  [[nodiscard]] bool has(PaletteId palette) const noexcept;
  /// Valid until the next change. Empty for a stale id.
  [[nodiscard]] PaletteDesc get(Ref<PaletteId> palette) const noexcept;

 private:
  friend class DrawList;
  std::shared_ptr<detail::PaletteStore> store_;
};

}  // namespace spritepipe

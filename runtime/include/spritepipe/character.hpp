#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "spritepipe/pack.hpp"
#include "spritepipe/playhead.hpp"
#include "spritepipe/xlib.hpp"

namespace spritepipe {

inline constexpr std::uint32_t max_slots = 32;
inline constexpr std::uint32_t max_channels = 4;
inline constexpr std::uint32_t max_dyes = 8;

/// One bit for each place in `BodyInfo::slots`.
using SlotMask = std::uint32_t;
inline constexpr SlotMask all_slots = 0xFFFFFFFF;

/// One clock, and the slots that follow it. A slot follows the highest active channel that names it.
struct Channel {
  Playhead playhead;
  AnimationId animation;
  std::uint32_t view = 0;  ///< Internal.
  SlotMask slots = 0;
  std::uint32_t anchored = 0;

  friend bool operator==(const Channel&, const Channel&) = default;
};

namespace detail {

struct Worn {
  PaletteId palette;
  std::uint16_t gear = 0;
  std::uint16_t cosmetic = 0;

  friend bool operator==(Worn, Worn) = default;
};

struct Dye {
  RampId ramp;
  PaletteId palette;

  friend bool operator==(Dye, Dye) = default;
};

struct Outfit {
  std::array<Dye, max_dyes> dyes{};  // Those in use come first.
  std::array<Worn, max_slots> worn{};
  std::uint64_t hash = 0;  // Of the above, so that drawing need not read them.

  friend bool operator==(const Outfit&, const Outfit&) = default;
};

}  // namespace detail

/// A dressed, animated body. Plain data with no pointers and no padding: a copy is a complete snapshot, good for the
/// pack that it was made with. Read any field that is not called internal; set a channel's `playhead.speed` and
/// `playhead.paused` freely; change the rest only through the functions below, which leave it as it was when they fail.
struct Character {
  detail::Outfit
      outfit;  ///< Parts and colours. Its inside is internal: copy it, or exempt it from a rewind, as a whole.
  std::uint64_t pack_hash = 0;
  BodyId body;
  Facing facing = Facing::right;
  std::uint8_t active_channels = 0;  ///< A bit each.
  std::uint16_t reserved = 0;        ///< Internal.
  std::array<Channel, max_channels> channels{};
  std::uint64_t spare = 0;  ///< Internal. It makes whole cache lines.

  friend bool operator==(const Character&, const Character&) = default;
};

/// Wears the body's default parts and plays its first animation.
Result<Character> make_character(const Pack& pack, Ref<BodyId> body) noexcept;

/// Carries a character over to a rebuilt pack by names: its outfit, baked palettes, facing, animations and times.
/// What the new pack lacks is dropped. Palettes made at run time keep their ids.
Result<Character> migrate(const Pack& from, const Character& character, const Pack& to) noexcept;

// Dressing. None of it disturbs a clock.

/// Puts an item in its slot, in the cut for this body. `palette` may name one of the item's own colours, as in
/// `wear(pack, hero, "hair/long", "teal")`, or else a palette. An item that breaks a rule is refused, and `may_wear`
/// says why. Gear that needed the item which was in the slot comes off, as it does with `take_off`.
Status wear(const Pack& pack, Character& character, Ref<PartId> part, Ref<PaletteId> palette = {}) noexcept;
Status wear_set(const Pack& pack, Character& character, Ref<SetId> set, Ref<PaletteId> palette = {}) noexcept;
Status take_off(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept;

/// Shows a part in place of the gear in its slot, or nothing at all, until `clear_cosmetic`.
Status wear_cosmetic(const Pack& pack, Character& character, Ref<PartId> part) noexcept;
Status hide(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept;
Status clear_cosmetic(const Pack& pack, Character& character, Ref<SlotId> slot) noexcept;

/// The part that gives the stats, and the part that is drawn once cosmetics, rules and tied colours have applied.
[[nodiscard]] PartId gear(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept;
[[nodiscard]] PartId shown(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept;

/// Sets or clears the palette of one slot, which comes before the dyes. A name may be a colour of the item in it.
Status recolor(const Pack& pack, Character& character, Ref<SlotId> slot, Ref<PaletteId> palette) noexcept;

/// Sets or clears the colours of a ramp on all parts: `dye(pack, hero, "hair", "teal")`. A name is a variant of
/// that ramp, or any palette's full name. With no ramp, the palette covers the whole character and comes before all
/// others.
Status dye(const Pack& pack, Character& character, Ref<RampId> ramp, Ref<PaletteId> palette) noexcept;

// Animating

struct ChannelOptions {
  Loop loop = Loop::as_tagged;
  std::int32_t speed = normal_speed;
  bool restart = false;
  std::uint32_t channel = 0;
  SlotMask slots = all_slots;  ///< Channel 0 always has all.
  bool anchored = true;        ///< Hangs these slots on the base channel's anchor point, as an upper body must.
};

/// Every call sets all of `options` on the channel, even for the animation that is already playing. To call it on every
/// tick and keep a speed that was set elsewhere, pass `{.speed = character.channels[0].playhead.speed}`.
Status play(const Pack& pack, Character& character, Ref<AnimationId> animation, ChannelOptions options = {}) noexcept;
/// Hands the slots of a channel above 0 back to those below it.
Status stop(Character& character, std::uint32_t channel) noexcept;
Status seek(const Pack& pack, Character& character, Microseconds time, std::uint32_t channel = 0) noexcept;
/// Picks the art drawn for that direction, or mirrors it, and keeps the time.
Status face(const Pack& pack, Character& character, Facing facing) noexcept;
/// Advances every active channel. Events come channel by channel, each once however many parts are worn.
Advanced advance(const Pack& pack, Character& character, Microseconds delta, std::span<Event> events = {}) noexcept;
/// The same for one channel, such as the game's own on a fighter. One that is not active stays so.
Advanced advance_channel(const Pack& pack, Character& character, std::uint32_t channel, Microseconds delta,
                         std::span<Event> events = {}) noexcept;

/// The same for each of a crowd, in order, and several times faster; quickest if it is aligned to 64 bytes. `owners[i]`
/// becomes the index in the crowd of the character that gave `events[i]`. `ended` has the channels that ended on
/// anyone.
Advanced advance(const Pack& pack, std::span<Character> crowd, Microseconds delta, std::span<Event> events = {},
                 std::span<std::uint32_t> owners = {}) noexcept;

// Asking

/// The clip that a body plays for an animation and facing.
struct FacedClip {
  ClipId clip;
  bool mirrored = false;
};
[[nodiscard]] FacedClip clip_of(const Pack& pack, BodyId body, Ref<AnimationId> animation, Facing facing) noexcept;

/// The slot's bit, or 0 if the body has no such slot.
[[nodiscard]] SlotMask slot_mask(const Pack& pack, BodyId body, Ref<SlotId> slot) noexcept;

/// The palettes that `recolor` and `dye` have set, or nothing.
[[nodiscard]] PaletteId slot_palette(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept;
[[nodiscard]] PaletteId dye_palette(const Pack& pack, const Character& character, Ref<RampId> ramp) noexcept;

/// A slice of the body on a channel's present frame, relative to the pivot, mirrored and anchored as it is drawn.
[[nodiscard]] std::optional<SliceInfo> slice(const Pack& pack, const Character& character, Ref<SliceId> slice,
                                             std::uint32_t channel = 0) noexcept;
/// The same for a slice of the gear in a slot, such as a weapon's tip. Cosmetics do not count.
[[nodiscard]] std::optional<SliceInfo> gear_slice(const Pack& pack, const Character& character, Ref<SlotId> slot,
                                                  Ref<SliceId> slice) noexcept;
/// The user data of the cel that the gear in a slot has on the present frame.
[[nodiscard]] UserData cel_user_data(const Pack& pack, const Character& character, Ref<SlotId> slot) noexcept;

}  // namespace spritepipe

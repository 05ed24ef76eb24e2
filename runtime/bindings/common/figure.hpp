#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/common/assets.hpp"
#include "spritepipe/draw_list.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe::binding {

/// An event that was crossed, or an animation that has ended.
struct Happening {
  std::string_view name;  ///< A view of the pack's text.
  bool is_end = false;
};

/// What happened in a call of `advance`. Keep one for many calls, since making it costs more than most calls do.
struct Happenings {
  std::vector<Happening> list;
  std::array<Event, 64> room_for_events{};
};

/// Rounded. What is no number is 0, and what is beyond some years is cut to that.
[[nodiscard]] Microseconds microseconds_of(double seconds);

/// A sprite or a dressed character, with its clock. A call that fails changes nothing.
class Figure {
 public:
  /// It loops all of the sprite's frames.
  static Result<Figure> of_sprite(const SharedAssets& assets, std::string_view sprite);
  /// `outfit` and `dropped` are as for `set_outfit`.
  static Result<Figure> of_character(const SharedAssets& assets, std::string_view outfit,
                                     std::vector<std::string>& dropped);
  /// The same figure in a rebuilt pack, less what that lacks. It fails if the sprite or the body is gone.
  Result<Figure> in_pack(const SharedAssets& assets) const;

  [[nodiscard]] const Pack& pack() const { return assets_->pack; }
  [[nodiscard]] bool is_character() const { return !sprite_; }

  // Playing, in figure_play.cpp. A sprite's animations are its clips, and its nameless one has all its frames.

  [[nodiscard]] Names animations() const;
  [[nodiscard]] std::string_view animation() const;
  [[nodiscard]] const Playhead& playhead() const { return character_.channels[0].playhead; }
  Error play(std::string_view animation, Loop loop, bool restart);
  /// Plays a second animation on some slots, until it ends or is stopped.
  Error play_over(std::string_view animation, std::span<const std::string> slots, Loop loop);
  void stop_over();
  void set_speed(double factor);
  void seek(Microseconds time);
  [[nodiscard]] Facing facing() const { return character_.facing; }
  /// A sprite is mirrored while it faces to the left.
  Error face(Facing facing);
  /// Returns whether the picture has changed.
  bool advance(Microseconds delta, Happenings& happened);
  /// Nothing on a frame that lacks the slice.
  Result<std::optional<SliceInfo>> slice(std::string_view name) const;
  Status add_to(DrawList& list, const Placement& placement) const;

  // Dressing, in figure_dress.cpp. It is for characters alone.

  [[nodiscard]] std::string_view body() const { return pack().name(character_.body); }
  Error set_body(std::string_view body);
  /// It always holds a semicolon, and so is never taken for a name.
  [[nodiscard]] std::string outfit() const;
  /// Takes a body's name, the name of one of the project's outfits, or an outfit as text. The clocks go on.
  /// The entries that the pack cannot honour are appended to `dropped`.
  Error set_outfit(std::string_view outfit, std::vector<std::string>& dropped);
  /// Those for which this body has items.
  [[nodiscard]] Names slots() const;
  Result<Names> items(std::string_view slot) const;
  Result<std::vector<ItemInfo>> colors(std::string_view item) const;
  /// Takes an item or a set. With no colour, it is worn as the project has it.
  Error wear(std::string_view item, std::string_view color);
  /// What `wear` would answer for an item.
  [[nodiscard]] Error check_wear(std::string_view item) const;
  Error take_off(std::string_view slot);
  Error wear_random(std::uint64_t seed);
  /// The item in a slot and then its colour. Either may be empty.
  Result<Names> worn(std::string_view slot) const;

  // Colours, in figure_dye.cpp. With no ramp, a palette covers the whole figure.

  /// Takes a variant of the ramp or a palette's full name. With no name, it clears the dye.
  Error dye(std::string_view ramp, std::string_view palette);
  Error dye(std::string_view ramp, PaletteId palette);
  /// Shades the ramp from one colour.
  Error dye(std::string_view ramp, Color color);
  /// The variant or palette that `dye` was given by name, or nothing.
  Result<std::string_view> dye_name(std::string_view ramp) const;

 private:
  struct SpriteDye {
    RampId ramp;
    PaletteId palette;
  };
  /// Destroys its palette when it goes.
  using OwnPalette = std::shared_ptr<const PaletteId>;

  explicit Figure(SharedAssets assets) : assets_(std::move(assets)) {}

  Playhead& base_playhead() { return character_.channels[0].playhead; }
  [[nodiscard]] bool is_mirrored() const;
  [[nodiscard]] Error unknown_slot(std::string_view slot) const;
  [[nodiscard]] Error unknown_item(std::string_view item) const;
  [[nodiscard]] PaletteId palette_of(RampId ramp) const;
  [[nodiscard]] std::vector<PaletteId> palettes_in_use() const;
  void own(PaletteId palette);
  /// Owns all that were made at run time and are in use, as after reading an outfit.
  void own_palettes_in_use();
  void release_unused_palettes();

  SharedAssets assets_;
  SpriteId sprite_;      // Nothing for a character.
  Character character_;  // A sprite uses just its facing and its first playhead.
  std::vector<SpriteDye> sprite_dyes_;
  std::vector<OwnPalette> own_palettes_;
};

}  // namespace spritepipe::binding

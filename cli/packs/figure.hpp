#pragma once

#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "model/sprite.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::packs {

struct Step {
  std::uint32_t frame = 0;
  Microseconds start{0};
  Microseconds duration{0};
  std::vector<std::string> events{};
};

/// A sprite's tag, or a character's animation with the clip that shows it in the present facing.
struct NamedClip {
  std::string name{};
  ClipId id{};
};

struct NamedSlice {
  SliceId id{};
  std::string name{};
  SliceInfo info{};
};

/// A dressed character, or else a stack of sprites, with its clock. `render`, `export` and the viewer all pose and draw
/// through this. A copy is a snapshot.
///
/// In a stack, the first sprite that has the playing clip leads. Each other sprite plays its own clip of that name, and
/// if it has none, shows the leader's frame number.
class Figure {
 public:
  /// The pack's first body, or else its first sprite.
  explicit Figure(const Pack& pack = {});

  /// The same outfit, clip and time in a rebuilt pack, as far as their names are still there.
  [[nodiscard]] Figure migrated(const Pack& pack) const;

  [[nodiscard]] const Pack& pack() const { return pack_; }
  /// Null while sprites are shown.
  [[nodiscard]] const Character* character() const { return character_ ? &*character_ : nullptr; }
  /// Bottom to top.
  [[nodiscard]] const std::vector<SpriteId>& sprites() const { return sprites_; }
  /// The sprite whose frames the clock counts.
  [[nodiscard]] SpriteId leading_sprite() const { return pack_.clip(playhead().clip).sprite; }

  /// `palettes` recolour a stack; a character carries its own.
  void add_to(DrawList& list, const Placement& placement, std::span<const PaletteId> palettes) const;

  /// These keep the clip, and the outfit, where they can.
  void show(BodyId body);
  void show(std::vector<SpriteId> sprites);
  /// Its outfit and facing.
  void show(const Character& character);

  /// For thumbnails, which should hold still: at the start of the first clip.
  [[nodiscard]] Figure at_rest() const;
  /// Without the gear above a slot, as hair is seen without the hat.
  [[nodiscard]] Figure uncovered(SlotId slot) const;

  [[nodiscard]] bool shows(LayerId layer) const { return !hidden_layers_.contains(layer.index); }
  void set_shown(LayerId layer, bool shown);

  /// All that the body can wear in a slot.
  [[nodiscard]] std::vector<PartId> parts_for(SlotId slot) const;
  /// Whether the slot is for a part of the body itself.
  [[nodiscard]] bool holds_a_limb(SlotId slot) const;
  /// With no part, empties the slot.
  void wear(SlotId slot, PartId part);
  void wear(SetId set);
  /// Takes its body and outfit, and keeps the clip and the facing.
  void dress_as(const Character& other);
  void wear_default_outfit();
  /// In random colours, within the rules.
  void wear_random_outfit(std::mt19937& random);

  [[nodiscard]] Facing facing() const { return facing_; }
  [[nodiscard]] bool mirrored() const;
  void face(Facing facing);
  /// Those that look different from one another.
  [[nodiscard]] std::vector<Facing> facings() const;

  [[nodiscard]] std::vector<NamedClip> named_clips() const;
  /// Their names, and for a stack the empty name, which stands for the whole timeline.
  [[nodiscard]] std::vector<std::string> clips() const;
  [[nodiscard]] std::string clip() const;
  void play(const std::string& clip);
  [[nodiscard]] bool looping() const { return loop_ == Loop::forever; }
  void set_loop(Loop loop);

  [[nodiscard]] const Playhead& playhead() const { return character_ ? character_->channels[0].playhead : playhead_; }
  [[nodiscard]] bool moves() const {
    return playhead().clip && !playhead().ended && pack_.clip(playhead().clip).step_count > 1;
  }
  void advance(Microseconds delta);
  void seek(Microseconds time);
  /// Makes a stack show this frame number until its clock next moves, even if the leader has no such frame.
  void hold_frame(std::uint32_t frame) { playhead_.frame = frame; }
  /// To the start of another step, round the ends.
  void step(int count);
  /// Those of one pass through the clip; no more than a timeline can show.
  [[nodiscard]] std::vector<Step> steps() const;

  /// On the present frame, relative to the pivot.
  [[nodiscard]] std::vector<NamedSlice> slices() const;

 private:
  [[nodiscard]] std::uint32_t frame_of(SpriteId sprite) const;

  void resume(const std::string& clip, Microseconds time);

  Pack pack_;
  std::optional<Character> character_;
  std::vector<SpriteId> sprites_;
  std::set<std::uint32_t> hidden_layers_;
  Playhead playhead_;     // Of a stack's leader.
  Microseconds time_{0};  // As it was asked for: the leader's clip may wrap or end before the others do.
  Facing facing_ = Facing::right;
  Loop loop_ = Loop::forever;
};

}  // namespace spritepipe::packs

#pragma once

#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "model/sprite.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::studio {

struct Step {
  std::uint32_t frame = 0;
  Microseconds start{0};
  Microseconds duration{0};
  std::vector<std::string> events{};
};

struct NamedSlice {
  SliceId id{};
  std::string name{};
  SliceInfo info{};
};

/// What stands on the stage, and its clock: a dressed character, or else a stack of sprites. A copy is a snapshot.
class Figure {
 public:
  /// The pack's first body, or else its first sprite.
  explicit Figure(const Pack& pack = {});

  /// The same outfit, clip and time in a rebuilt pack, as far as their names are still there.
  [[nodiscard]] Figure migrated(const Pack& pack) const;

  [[nodiscard]] const Pack& pack() const { return pack_; }
  /// Null while sprites are shown.
  [[nodiscard]] const Character* character() const { return character_ ? &*character_ : nullptr; }
  /// Bottom to top. The first gives the clips.
  [[nodiscard]] const std::vector<SpriteId>& sprites() const { return sprites_; }
  /// The sprite whose frames the clock counts.
  [[nodiscard]] SpriteInfo leading_sprite() const { return pack_.sprite(pack_.clip(playhead().clip).sprite); }

  /// These keep the clip, and the outfit, where they can.
  void show(BodyId body);
  void show(std::vector<SpriteId> sprites);
  /// Its outfit and facing.
  void show(const Character& character);

  /// For thumbnails, which should hold still: at the start of the first clip.
  [[nodiscard]] Figure at_rest() const;
  /// Without the gear above a slot, as hair is seen without the hat.
  [[nodiscard]] Figure uncovered(SlotId slot) const;
  /// With every other slot empty.
  [[nodiscard]] Figure only(SlotId slot) const;

  [[nodiscard]] bool shows(LayerId layer) const { return !hidden_layers_.contains(layer.index); }
  void set_shown(LayerId layer, bool shown);

  /// All that the body can wear in a slot.
  [[nodiscard]] std::vector<PartId> parts_for(SlotId slot) const;
  /// Whether the slot is for a part of the body itself.
  [[nodiscard]] bool holds_a_limb(SlotId slot) const;
  /// With no part, empties the slot.
  void wear(SlotId slot, PartId part);
  void wear(SetId set);
  void wear_default_outfit();
  /// The body's own parts are only ever replaced; other slots are sometimes left empty.
  void wear_random_outfit(std::mt19937& random);

  [[nodiscard]] Facing facing() const { return facing_; }
  [[nodiscard]] bool mirrored() const;
  void face(Facing facing);
  /// Those that look different from one another.
  [[nodiscard]] std::vector<Facing> facings() const;

  /// A sprite's whole timeline has the empty name.
  [[nodiscard]] std::vector<std::string> clips() const;
  [[nodiscard]] std::string clip() const;
  void play(const std::string& clip);
  /// Whether its tag repeats for ever.
  [[nodiscard]] bool is_endless(const std::string& clip) const;
  [[nodiscard]] bool looping() const { return loop_ == Loop::forever; }
  void set_looping(bool looping);

  [[nodiscard]] const Playhead& playhead() const { return character_ ? character_->channels[0].playhead : playhead_; }
  [[nodiscard]] bool moves() const {
    return playhead().clip && !playhead().ended && pack_.clip(playhead().clip).step_count > 1;
  }
  void advance(Microseconds delta);
  void seek(Microseconds time);
  /// A frame of a sprite; or for a character, of its `clips` counted one after another.
  void seek_frame(const std::vector<model::Clip>& clips, std::uint32_t frame);
  /// To the start of another step, round the ends.
  void step(int count);
  /// Those of one pass through the clip; no more than a timeline can show.
  [[nodiscard]] std::vector<Step> steps() const;

  /// On the present frame, relative to the pivot.
  [[nodiscard]] std::vector<NamedSlice> slices() const;

 private:
  [[nodiscard]] ClipId clip_named(const std::string& clip) const;
  [[nodiscard]] bool is_limb(PartId part) const;
  void resume(const std::string& clip, Microseconds time);

  Pack pack_;
  std::optional<Character> character_;
  std::vector<SpriteId> sprites_;
  std::set<std::uint32_t> hidden_layers_;
  Playhead playhead_;
  Facing facing_ = Facing::right;
  Loop loop_ = Loop::forever;
};

}  // namespace spritepipe::studio

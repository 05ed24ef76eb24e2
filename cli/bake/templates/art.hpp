#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/templates/cascade.hpp"
#include "spritepipe/character.hpp"

namespace spritepipe::bake::templates {

/// One of a body's animations, as drawn facing right.
struct Clip {
  struct Step {
    baked::Time start = 0;
    std::uint32_t frame = 0;
  };

  baked::Index animation = baked::none;
  std::string name;
  FacedClip faced;
  std::vector<Step> steps;
  baked::Time length = 0;

  /// The clip's length for a step past the last.
  [[nodiscard]] baked::Time start_of(std::size_t step) const {
    return step < steps.size() ? steps[step].start : length;
  }
};

/// What a template's body offers. Each name that it lacks is refused with the nearest that it has.
class Art {
 public:
  Art(const Pack& pack, const Cascade& source);

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] BodyId body() const { return character_.body; }

  /// Follows the template's "clips", which may give a name to another clip.
  [[nodiscard]] Clip clip(const Field& name) const;
  [[nodiscard]] baked::Index animation(const std::optional<Field>& name) const;
  /// For a name that the template did not have to give; nothing if the body lacks it.
  [[nodiscard]] std::optional<Clip> usual_clip(const std::string& name) const;
  [[nodiscard]] Clip clip_of_animation(baked::Index animation) const;
  [[nodiscard]] const std::vector<baked::Index>& animations() const { return animations_; }

  /// Of slots and masks.
  [[nodiscard]] SlotMask slots(const Field& names) const;
  [[nodiscard]] baked::Index slot(const Field& name) const;
  [[nodiscard]] baked::Index part(const Field& name) const;
  /// Of a variant of `ramp`, or of any palette if that is empty.
  [[nodiscard]] baked::Index palette(const Field& name, const std::string& ramp) const;

  [[nodiscard]] baked::Index slice(const Field& name) const;
  /// The slice under `key`, or else the one of the usual name, if there is any.
  [[nodiscard]] baked::Index slice(const Cascade& source, std::string_view key, std::string_view usual) const;
  [[nodiscard]] std::optional<SliceInfo> slice_on(const Clip& clip, std::size_t step, baked::Index slice) const;

  /// The lines of the user data of the clip's cels on a step.
  [[nodiscard]] std::vector<std::string> cel_notes(const Clip& clip, std::size_t step) const;

 private:
  [[nodiscard]] std::vector<std::string> names(Kind kind) const;

  Pack pack_;
  Character character_;
  Cascade renamed_;
  Cascade masks_;
  std::vector<baked::Index> animations_;
  std::vector<std::string> animation_names_;
  std::vector<std::string> slot_names_;
};

}  // namespace spritepipe::bake::templates

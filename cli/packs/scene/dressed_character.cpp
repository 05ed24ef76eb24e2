#include <fmt/core.h>

#include "core/tables.hpp"
#include "packs/scene/subject.hpp"

namespace spritepipe::packs::scene {
namespace {

// Its frames are those of all its animations, one after another.
class DressedCharacter : public Subject {
 public:
  DressedCharacter(const Pack& pack, const Character& character) : character_(character) {
    bool mirrored = false;
    for (AnimationId animation{0}; animation.index < pack.count(Kind::animation); ++animation.index) {
      const FacedClip faced = clip_of(pack, character.body, animation, character.facing);
      if (!faced.clip) continue;
      cover(pack, pack.clip(faced.clip).sprite, faced.mirrored);
      mirrored = mirrored || faced.mirrored;
      add_animation(pack, animation, faced.clip);
    }
    for (const SlotId slot : pack.body(character.body).slots) {
      const auto* part = detail::try_at<record::Part>(pack, shown(pack, character, slot).index);
      for (std::uint32_t part_layer = 0; part != nullptr && part_layer < part->layers.count; ++part_layer)
        cover(pack, pack.layer({detail::at<record::PartLayer>(pack, part->layers.first + part_layer).layer}).sprite,
              mirrored);
    }
  }

  void add_frame(DrawList& list, std::uint32_t frame, const Placement& placement) const override {
    Character posed = character_;
    play(list.pack(), posed, poses_[frame].animation, {.loop = Loop::forever, .restart = true});
    seek(list.pack(), posed, poses_[frame].time);
    list.add(posed, placement);
  }

 private:
  struct Pose {
    AnimationId animation;
    Microseconds time{0};
  };

  void add_animation(const Pack& pack, AnimationId animation, ClipId clip) {
    const ClipInfo info = pack.clip(clip);
    const auto first = static_cast<std::uint32_t>(durations.size());
    add_clip(pack, clip, pack.name(animation), first);
    for (std::uint32_t frame = info.from; frame <= info.to; ++frame)
      durations.push_back(pack.duration(info.sprite, frame));

    // Whatever the direction, the first pass shows each frame once.
    poses_.resize(durations.size(), {animation});
    Playhead playhead;
    play(pack, playhead, clip, {.loop = Loop::forever});
    for (std::uint32_t step = 0; step <= info.to - info.from; ++step) {
      poses_[first + playhead.frame - info.from].time = playhead.time;
      seek(pack, playhead, playhead.step_end);
    }
  }

  Character character_;
  std::vector<Pose> poses_;
};

}  // namespace

std::unique_ptr<Subject> dressed_character(const Pack& pack, const std::string& file,
                                           const model::SceneRequest& request, PaletteId swaps) {
  if (!request.sprites.empty() || !request.layers.empty() || !request.palettes.empty()) {
    throw UsageError(
        "--sprite, --layer and --palette show sprites; a character takes --body, --wear, --dye and --facing");
  }
  Character character = character_of(pack, file, request);
  if (swaps && dye(pack, character, {}, swaps) != Status::ok)
    throw UsageError(fmt::format("at most {} dyes apply at once, the colour flags being one", max_dyes));
  auto subject = std::make_unique<DressedCharacter>(pack, character);
  if (subject->durations.empty()) throw Failure({.file = file, .cause = "the body has no animations"});
  return subject;
}

}  // namespace spritepipe::packs::scene

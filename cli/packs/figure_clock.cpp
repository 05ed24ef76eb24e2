// A figure's clock. What it wears and how it is drawn are in figure.cpp.

#include <algorithm>
#include <array>

#include "packs/figure.hpp"

namespace spritepipe::packs {

std::vector<NamedClip> Figure::named_clips() const {
  std::vector<NamedClip> clips;
  for (AnimationId id{0}; character_ && id.index < pack_.count(Kind::animation); ++id.index) {
    const ClipId clip = clip_of(pack_, character_->body, id, facing_).clip;
    if (clip) clips.push_back({std::string(pack_.name(id)), clip});
  }
  for (const SpriteId sprite : sprites_) {
    const SpriteInfo info = pack_.sprite(sprite);
    for (ClipId id = info.first_clip; id.index < info.first_clip.index + info.clip_count; ++id.index) {
      const std::string name(pack_.name(id));
      const bool is_new = sprite == sprites_.front() || std::ranges::count(clips, name, &NamedClip::name) == 0;
      if (is_new) clips.push_back({name, id});
    }
  }
  return clips;
}

std::vector<std::string> Figure::clips() const {
  std::vector<std::string> names;
  for (const NamedClip& clip : named_clips()) names.push_back(clip.name);
  if (!sprites_.empty()) names.emplace_back();
  return names;
}

std::string Figure::clip() const {
  return std::string(character_ ? pack_.name(character_->channels[0].animation) : pack_.name(playhead_.clip));
}

void Figure::play(const std::string& clip) {
  if (character_) spritepipe::play(pack_, *character_, clip, {.loop = loop_, .restart = true});
  for (const SpriteId sprite : sprites_) {
    const ClipId id = clip.empty() ? pack_.sprite(sprite).timeline : pack_.find_clip(sprite, clip);
    if (!id) continue;
    spritepipe::play(pack_, playhead_, id, {.loop = loop_, .restart = true});
    break;
  }
  time_ = playhead().time;
}

std::uint32_t Figure::frame_of(SpriteId sprite) const {
  const std::string name = clip();
  const ClipId own_clip = name.empty() ? ClipId{} : pack_.find_clip(sprite, name);
  if (!own_clip) return playhead_.frame;
  Playhead own;
  spritepipe::play(pack_, own, own_clip, {.loop = loop_});
  spritepipe::seek(pack_, own, time_);
  return own.frame;
}

void Figure::resume(const std::string& clip, Microseconds time) {
  play(clip);
  if (this->clip() == clip) seek(time);
}

void Figure::set_loop(Loop loop) {
  loop_ = loop;
  resume(clip(), playhead().time);
}

void Figure::advance(Microseconds delta) {
  character_ ? spritepipe::advance(pack_, *character_, delta) : spritepipe::advance(pack_, playhead_, delta);
  time_ = playhead().time;
}

void Figure::seek(Microseconds time) {
  character_ ? spritepipe::seek(pack_, *character_, time) : spritepipe::seek(pack_, playhead_, time);
  time_ = time;
}

void Figure::step(int count) {
  const std::vector<Step> all = steps();
  const std::ptrdiff_t size = std::ssize(all);
  if (size == 0) return;
  const std::ptrdiff_t forwards = count % size + size;
  seek(all[(playhead().step + forwards) % size].start);
}

std::vector<Step> Figure::steps() const {
  constexpr std::size_t most = 4096;  // Repeats can make millions, and the viewer lists them on every frame.
  std::vector<Step> steps;
  Playhead walker;
  if (spritepipe::play(pack_, walker, playhead().clip, {.loop = loop_}) != Status::ok) return steps;
  const Microseconds end = length(pack_, walker);
  for (Microseconds start{0}; start < end && steps.size() < most; start = walker.step_end) {
    std::array<Event, 16> events{};
    const Advanced advanced = spritepipe::advance(pack_, walker, start - walker.time, events);
    steps.push_back({walker.frame, start, walker.step_end - start});
    for (const Event event : std::span(events).first(advanced.events_written)) {
      steps.back().events.emplace_back(pack_.name(event.id));
    }
  }
  return steps;
}

}  // namespace spritepipe::packs

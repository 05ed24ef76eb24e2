#include <algorithm>
#include <array>
#include <utility>

#include "studio/figure.hpp"

namespace spritepipe::studio {

std::vector<std::string> Figure::clips() const {
  std::vector<std::string> names;
  if (character_) {
    for (AnimationId id{0}; id.index < pack_.count(Kind::animation); ++id.index) {
      if (clip_of(pack_, character_->body, id, facing_).clip) names.emplace_back(pack_.name(id));
    }
  } else if (!sprites_.empty()) {
    const SpriteInfo sprite = pack_.sprite(sprites_[0]);
    for (std::uint32_t n = 0; n < sprite.clip_count; ++n)
      names.emplace_back(pack_.name(ClipId{sprite.first_clip.index + n}));
    names.emplace_back();
  }
  return names;
}

std::string Figure::clip() const {
  return std::string(character_ ? pack_.name(character_->channels[0].animation) : pack_.name(playhead_.clip));
}

ClipId Figure::clip_named(const std::string& clip) const {
  if (character_) return clip_of(pack_, character_->body, clip, facing_).clip;
  if (sprites_.empty()) return {};
  return clip.empty() ? pack_.sprite(sprites_[0]).timeline : pack_.find_clip(sprites_[0], clip);
}

bool Figure::is_endless(const std::string& clip) const { return pack_.clip(clip_named(clip)).repeat == 0; }

void Figure::play(const std::string& clip) {
  character_ ? spritepipe::play(pack_, *character_, clip, {.loop = loop_, .restart = true})
             : spritepipe::play(pack_, playhead_, clip_named(clip), {.loop = loop_, .restart = true});
}

void Figure::resume(const std::string& clip, Microseconds time) {
  play(clip);
  if (this->clip() == clip) seek(time);
}

void Figure::set_looping(bool looping) {
  loop_ = looping ? Loop::forever : Loop::once;
  resume(clip(), playhead().time);
}

void Figure::advance(Microseconds delta) {
  character_ ? spritepipe::advance(pack_, *character_, delta) : spritepipe::advance(pack_, playhead_, delta);
}

void Figure::seek(Microseconds time) {
  character_ ? spritepipe::seek(pack_, *character_, time) : spritepipe::seek(pack_, playhead_, time);
}

void Figure::seek_frame(const std::vector<model::Clip>& clips, std::uint32_t frame) {
  if (!character_) play("");
  for (const model::Clip& clip : clips) {
    if (!character_ || std::cmp_less(frame, clip.from) || std::cmp_greater(frame, clip.to)) continue;
    play(clip.name);
    frame = pack_.clip(playhead().clip).from + frame - clip.from;
    break;
  }
  for (const Step& step : steps()) {
    if (step.frame == frame) return seek(step.start);
  }
}

void Figure::step(int count) {
  const std::vector<Step> all = steps();
  const std::ptrdiff_t size = std::ssize(all);
  if (size > 0) seek(all[(playhead().step + count % size + size) % size].start);
}

std::vector<Step> Figure::steps() const {
  constexpr std::size_t most = 4096;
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

}  // namespace spritepipe::studio

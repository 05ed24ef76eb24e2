#include "model/playing_order.hpp"

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"

namespace spritepipe::model {
namespace {

bool goes_there_and_back(const Clip& clip) {
  return clip.direction == Direction::pingpong || clip.direction == Direction::pingpong_reverse;
}

bool starts_at_its_end(const Clip& clip) {
  return clip.direction == Direction::reverse || clip.direction == Direction::pingpong_reverse;
}

}  // namespace

PlayingOrder::PlayingOrder(const Sprite& sprite) : sprite_(sprite) {
  std::map<std::pair<int, int>, int> tags_on_range;
  for (const Clip& clip : sprite.clips) {
    if (clip.is_tag) ++tags_on_range[{clip.from, clip.to}];
  }
  for (const Clip& clip : sprite.clips) {
    const bool is_plain = clip.direction == Direction::forward && clip.repeat <= 1;
    if (!clip.is_tag || is_plain || tags_on_range[{clip.from, clip.to}] > 1) continue;
    by_first_.try_emplace({clip.from, clip.to - clip.from}, &clip);
    by_last_.try_emplace({clip.to, clip.to - clip.from}, &clip);
  }
}

// The longest tag that starts here, seen in the direction of play, and ends within the outer one without filling it.
const Clip* PlayingOrder::tag_entered(const Clip& outer, int frame, bool backwards) const {
  if (!outer.is_tag) return nullptr;
  const auto& tags = backwards ? by_last_ : by_first_;
  const int room = std::min(backwards ? frame - outer.from : outer.to - frame, outer.to - outer.from - 1);
  const auto longer = tags.upper_bound({frame, room});
  if (longer == tags.begin() || std::prev(longer)->first.first != frame) return nullptr;
  const Clip* inner = std::prev(longer)->second;
  const bool shares_an_end = inner->from == outer.from || inner->to == outer.to;
  return inner->repeat == 0 && shares_an_end ? nullptr : inner;
}

void PlayingOrder::add_pass(const Clip& clip, bool backwards, int depth, std::vector<int>& frames) const {
  constexpr int deepest = 64;
  limits::check(depth, deepest, "tags inside one another", sprite_.file);
  int frame = backwards ? clip.to : clip.from;
  while (frame >= clip.from && frame <= clip.to) {
    if (const Clip* inner = tag_entered(clip, frame, backwards)) {
      add_inner_tag(*inner, backwards, depth + 1, frames);
      frame = backwards ? inner->from - 1 : inner->to + 1;
    } else {
      frames.push_back(frame);
      frame += backwards ? -1 : 1;
    }
  }
  limits::check(std::ssize(frames), limits::frames, "steps in one pass of a tag and the tags inside it", sprite_.file);
}

void PlayingOrder::add_inner_tag(const Clip& tag, bool flipped, int depth, std::vector<int>& frames) const {
  const bool turns = goes_there_and_back(tag);
  const int passes_if_endless = turns ? 2 : 1;
  const int passes = tag.repeat != 0 ? tag.repeat : passes_if_endless;
  bool backwards = starts_at_its_end(tag) != flipped;
  for (int pass = 0; pass < passes; ++pass) {
    const auto start = std::ssize(frames);
    add_pass(tag, backwards, depth, frames);
    const bool turning_frame_was_shown = turns && pass > 0 && tag.from != tag.to;
    if (turning_frame_was_shown) frames.erase(frames.begin() + start);
    if (turns) backwards = !backwards;
  }
}

std::vector<int> PlayingOrder::cycle_of(const Clip& clip) const {
  std::vector<int> cycle;
  add_pass(clip, starts_at_its_end(clip), 0, cycle);
  if (!goes_there_and_back(clip) || clip.from == clip.to) return cycle;
  // The way back is the way there turned round, apart from inner ping-pongs, which then start at their other end.
  std::vector<int> back;
  add_pass(clip, !starts_at_its_end(clip), 0, back);
  // Inner tags that overlap each other can make the two ways differ in length, and a pack needs them equal.
  if (back.size() != cycle.size()) back.assign(cycle.rbegin(), cycle.rend());
  cycle.insert(cycle.end(), back.begin() + 1, back.end() - 1);
  return cycle;
}

}  // namespace spritepipe::model

#include "model/keep_frames.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "model/naming.hpp"

namespace spritepipe::model {
namespace {

template <class PerFrame>
void keep_marked(std::vector<PerFrame>& values, const std::vector<bool>& kept) {
  std::vector<PerFrame> left;
  for (std::size_t frame = 0; frame < values.size(); ++frame) {
    if (kept[frame]) left.push_back(std::move(values[frame]));
  }
  values = std::move(left);
}

template <class OnFrame>
void move_to_new_frames(std::vector<OnFrame>& items, const std::vector<bool>& kept,
                        const std::vector<int>& new_number) {
  std::erase_if(items, [&](const OnFrame& item) { return !kept[item.frame]; });
  for (OnFrame& item : items) item.frame = new_number[item.frame];
}

// A key on a removed frame still holds for the kept frames after it.
void move_slice_keys(Slice& slice, const std::vector<int>& new_number) {
  std::vector<SliceKey> keys;
  for (SliceKey key : slice.keys) {
    key.frame = new_number[std::min<std::size_t>(key.frame, new_number.size() - 1)];
    if (key.frame == new_number.back()) break;
    if (!keys.empty() && keys.back().frame == key.frame) keys.pop_back();
    keys.push_back(key);
  }
  slice.keys = std::move(keys);
}

void append_copy_of_frame(Sprite& sprite, int frame) {
  const int copy = sprite.frame_count();
  sprite.durations.push_back(sprite.durations[frame]);
  if (!sprite.layer_order.empty()) sprite.layer_order.push_back(sprite.layer_order[frame]);
  for (Layer& layer : sprite.layers) {
    if (const Cel* cel = cel_at(layer, frame)) layer.cels.push_back({copy, cel->position, cel->image, cel->user_data});
  }
  for (Slice& slice : sprite.slices) {
    const SliceKey* held = key_at(slice, frame);
    SliceKey key = held != nullptr ? *held : SliceKey{};
    key.frame = copy;
    slice.keys.insert(std::ranges::upper_bound(slice.keys, copy, {}, &SliceKey::frame), key);
  }
}

}  // namespace

int range_showing(Sprite& sprite, const std::vector<int>& frames) {
  const auto jumps = [](int frame, int next) { return next != frame + 1; };
  if (std::ranges::adjacent_find(frames, jumps) == frames.end()) return frames.front();
  return append_copies(sprite, frames);
}

int append_copies(Sprite& sprite, const std::vector<int>& frames) {
  const int first = sprite.frame_count();
  limits::check_timeline(first + std::ssize(frames), std::ssize(sprite.layers), sprite.file);
  limits::check(std::ssize(sprite.slices) * (first + std::ssize(frames)), limits::cels, "slices times frames",
                sprite.file);
  for (const int frame : frames) append_copy_of_frame(sprite, frame);
  return first;
}

void keep_frames(Sprite& sprite, const std::vector<bool>& kept) {
  if (!contains(kept, false)) return;
  std::vector<int> new_number{0};  // Of a removed frame: the next kept one's. Last comes their count.
  for (const bool stays : kept) new_number.push_back(new_number.back() + (stays ? 1 : 0));

  keep_marked(sprite.durations, kept);
  keep_marked(sprite.layer_order, kept);
  move_to_new_frames(sprite.events, kept, new_number);
  for (Layer& layer : sprite.layers) move_to_new_frames(layer.cels, kept, new_number);
  for (Slice& slice : sprite.slices) move_slice_keys(slice, new_number);
  std::erase_if(sprite.slices, [](const Slice& slice) { return slice.keys.empty(); });
  for (Clip& clip : sprite.clips) {
    clip.from = new_number[clip.from];
    clip.to = new_number[clip.to];
  }
}

void keep_tags(Sprite& sprite, const NameFilter& filter) {
  if (sprite.clips.empty() || filter == NameFilter{}) return;
  std::vector<bool> kept(sprite.durations.size(), filter.include.empty());
  const auto mark = [&](const Clip& clip, bool value) {
    std::fill(kept.begin() + clip.from, kept.begin() + clip.to + 1, value);
  };
  const auto left_out = [&](const Clip& clip) { return !passes(filter, {clip.name}); };
  for (const Clip& clip : sprite.clips) {
    if (left_out(clip)) mark(clip, false);
  }
  std::erase_if(sprite.clips, left_out);
  // Last, so that a frame which a kept clip shares with another stays.
  for (const Clip& clip : sprite.clips) mark(clip, true);
  keep_frames(sprite, kept);
}

}  // namespace spritepipe::model

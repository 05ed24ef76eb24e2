#include "model/sprite_edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::model {
namespace {

int edited_frame(const Sprite& sprite, const FrameEdit& edit) {
  Clip clip{.to = sprite.frame_count() - 1};
  if (!edit.clip.empty())
    clip = sprite.clips[position_of({edit.clip, edit.origin}, mapped(sprite.clips, &Clip::name), "clip")];
  if (edit.frame <= clip.to - clip.from) return clip.from + edit.frame;
  throw Failure(edit.origin.says(fmt::format("there is no frame {}: those of \"{}\" run from 0 to {}", edit.frame,
                                             edit.clip.empty() ? sprite.name : edit.clip, clip.to - clip.from)));
}

void remove_events(Sprite& sprite, int frame) {
  std::erase_if(sprite.events, [&](const FrameEvent& event) { return event.frame == frame; });
  for (Layer& layer : sprite.layers) {
    const auto cel = std::ranges::find(layer.cels, frame, &Cel::frame);
    if (cel == layer.cels.end() || directives_in(cel->user_data.text, "event:").empty()) continue;
    std::string rest;
    for (const std::string& line : lines_of_note(cel->user_data.text)) {
      if (directives_in(line, "event:").empty()) rest += (rest.empty() ? "" : "\n") + line;
    }
    cel->user_data.text = rest;
  }
}

void set_key(Slice& slice, const SliceKey& key) {
  std::erase_if(slice.keys, [&](const SliceKey& other) { return other.frame == key.frame; });
  slice.keys.insert(std::ranges::upper_bound(slice.keys, key.frame, {}, &SliceKey::frame), key);
}

SliceKey key_holding(const Slice& slice, int frame) {
  const SliceKey* held = key_at(slice, frame);
  SliceKey key = held != nullptr ? *held : SliceKey{};
  key.frame = frame;
  return key;
}

// A key holds until the next, so the following frame gets one of its own, which says what it showed before.
void set_slice(Sprite& sprite, const std::string& name, int frame, Rect bounds) {
  auto slice = std::ranges::find(sprite.slices, name, &Slice::name);
  if (slice == sprite.slices.end() && bounds.width == 0) return;
  if (slice == sprite.slices.end()) slice = sprite.slices.insert(slice, {name});
  std::ranges::stable_sort(slice->keys, {}, &SliceKey::frame);
  if (frame + 1 < sprite.frame_count()) set_key(*slice, key_holding(*slice, frame + 1));
  SliceKey key = key_holding(*slice, frame);
  // A 9-slice keeps its borders.
  if (key.center) key.center->width = std::max(0, key.center->width + bounds.width - key.bounds.width);
  if (key.center) key.center->height = std::max(0, key.center->height + bounds.height - key.bounds.height);
  key.bounds = bounds;
  set_key(*slice, bounds.width == 0 ? SliceKey{frame} : key);
}

}  // namespace

void apply_frame_edit(Sprite& sprite, const FrameEdit& edit) {
  const int frame = edited_frame(sprite, edit);
  if (edit.duration) sprite.durations[frame] = *edit.duration;
  if (edit.events) {
    remove_events(sprite, frame);
    for (const std::string& name : *edit.events) sprite.events.push_back({frame, name});
  }
  for (const auto& [name, bounds] : edit.slices) set_slice(sprite, name, frame, bounds);
}

}  // namespace spritepipe::model

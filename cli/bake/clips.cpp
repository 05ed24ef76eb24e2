#include "bake/clips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/diagnostics.hpp"

namespace spritepipe::bake {
namespace {

[[noreturn]] void refuse_clip(const model::Sprite& sprite, const model::Clip& clip, const std::string& cause) {
  throw Failure(
      {.file = sprite.file, .place = clip.name.empty() ? "" : fmt::format("clip \"{}\"", clip.name), .cause = cause});
}

}  // namespace

record::Range ClipWriter::add_clips(const model::Sprite& sprite, std::uint32_t sprite_index) {
  const FrameEvents events = events_by_frame(sprite);
  const model::PlayingOrder order(sprite);
  std::vector<record::Clip> clips;
  for (const model::Clip& clip : sprite.clips) {
    clips.push_back({builder_.intern(clip.name), sprite_index, add_timing(sprite, clip, order, events),
                     builder_.add_user_data(clip.user_data)});
  }
  clips.push_back({0, sprite_index, add_timing(sprite, {.to = sprite.frame_count() - 1}, order, events)});
  return builder_.add_all(clips);
}

ClipWriter::FrameEvents ClipWriter::events_by_frame(const model::Sprite& sprite) {
  FrameEvents events(sprite.durations.size());
  // An event that several layers carry still fires once.
  const auto add = [&](int frame, std::string_view name) {
    const std::uint32_t id = builder_.name_id<record::EventName>(name);
    std::vector<record::StepEvent>& listed = events.at(frame);
    if (std::ranges::count(listed, id, &record::StepEvent::id) == 0) listed.push_back({id});
  };
  for (const model::Layer& layer : sprite.layers) {
    for (const model::Cel& cel : layer.cels) {
      for (const std::string& name : model::directives_in(cel.user_data.text, "event:")) add(cel.frame, name);
    }
  }
  for (const model::FrameEvent& event : sprite.events) add(event.frame, event.name);
  return events;
}

std::uint32_t ClipWriter::add_timing(const model::Sprite& sprite, const model::Clip& clip,
                                     const model::PlayingOrder& order, const FrameEvents& events) {
  if (clip.from < 0 || clip.from > clip.to || clip.to >= sprite.frame_count()) {
    refuse_clip(sprite, clip, fmt::format("it spans frames {}..{} of {}", clip.from, clip.to, sprite.frame_count()));
  }
  if (static_cast<std::uint32_t>(clip.repeat) > record::max_repeat) {
    refuse_clip(sprite, clip, fmt::format("it repeats {} times; the limit is {}", clip.repeat, record::max_repeat));
  }
  record::Timing timing{.from = static_cast<std::uint16_t>(clip.from),
                        .to = static_cast<std::uint16_t>(clip.to),
                        .repeat = static_cast<std::uint16_t>(clip.repeat),
                        .direction = static_cast<std::uint16_t>(clip.direction)};
  const std::vector<int> frames = order.cycle_of(clip);
  std::vector<record::Step> steps(frames.size());
  std::vector<record::StepEvent> step_events;
  std::int64_t end = 0;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const int frame = frames[step];
    end += sprite.durations[frame].count();
    if (end > record::max_cycle_microseconds) refuse_clip(sprite, clip, "its frames last more than 200 days together");
    step_events.insert(step_events.end(), events[frame].begin(), events[frame].end());
    steps[step] = {end, static_cast<std::uint32_t>(frame), static_cast<std::uint32_t>(step_events.size())};
  }

  const std::string key =
      PackBuilder::key_of(std::vector{timing}) + PackBuilder::key_of(steps) + PackBuilder::key_of(step_events);
  const auto [entry, is_new] = timings_.try_emplace(key, builder_.count<record::Timing>());
  if (is_new) {
    timing.steps = builder_.add_all(steps);
    timing.first_event = builder_.add_shared(step_events).first;
    builder_.add(timing);
  }
  return entry->second;
}

}  // namespace spritepipe::bake

#include "packs/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "packs/pack_names.hpp"
#include "packs/record_lists.hpp"
#include "packs/stored_sprite.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::packs {

Scene::Scene(const Pack& pack, const std::string& file, const model::SceneRequest& request)
    : palettes_(pack), list_(palettes_) {
  if (request.frame && !request.clip.empty())
    throw UsageError("--frame and --clip exclude each other; --at picks a frame of a clip");
  figure_ = figure_of(pack, file, request, &palettes_);
  figure_.set_loop(Loop::as_tagged);
  const PaletteId swaps = request.swaps.empty() ? PaletteId{} : *palettes_.create({request.swaps});
  request.wants_character() ? set_up_character(file, swaps) : set_up_stack(file, request, swaps);
  limits::check(std::int64_t{canvas().width} * canvas().height, limits::canvas_side * limits::canvas_side,
                "pixels of canvas", file);
  if (request.at && request.clip.empty()) throw UsageError("--at needs --clip");
  if (request.frame) keep_frame(file, *request.frame);
  if (!request.clip.empty()) follow_clip(file, request);
}

void Scene::add_clip(const NamedClip& clip, std::size_t first_picture) {
  const ClipInfo info = list_.pack().clip(clip.id);
  clips_.push_back({clip.name, static_cast<int>(first_picture), static_cast<int>(first_picture + info.to - info.from),
                    info.direction, static_cast<int>(info.repeat)});
}

void Scene::set_up_stack(const std::string& file, const model::SceneRequest& request, PaletteId swaps) {
  const Pack& pack = list_.pack();
  if (swaps) sprite_palettes_.push_back(swaps);
  for (const std::string& name : request.palettes)
    sprite_palettes_.push_back(named<PaletteId>(pack, file, "palette", name));
  if (sprite_palettes_.size() > max_dyes) throw UsageError(fmt::format("at most {} palettes apply at once", max_dyes));

  Microseconds time{0};
  for (const SpriteId sprite : figure_.sprites()) {
    bounds_ = model::enclosing(bounds_, canvas_of(pack, sprite, false));
    for (auto frame = static_cast<std::uint32_t>(shots_.size()); frame < pack.sprite(sprite).frame_count; ++frame) {
      shots_.push_back({"", time, frame});
      durations_.push_back(pack.duration(sprite, frame));
      time += durations_.back();
    }
  }
  for (const NamedClip& clip : figure_.named_clips()) add_clip(clip, pack.clip(clip.id).from);
}

void Scene::set_up_character(const std::string& file, PaletteId swaps) {
  const Pack& pack = list_.pack();
  Character character = *figure_.character();
  const Status dyed = swaps ? dye(pack, character, {}, swaps) : Status::ok;
  if (dyed != Status::ok)
    throw UsageError(fmt::format("at most {} dyes apply at once, the colour flags being one", max_dyes));
  figure_.show(character);

  bool mirrored = false;
  for (const NamedClip& clip : figure_.named_clips()) {
    const ClipInfo info = pack.clip(clip.id);
    const std::size_t first = shots_.size();
    add_clip(clip, first);
    figure_.play(clip.name);
    bounds_ = model::enclosing(bounds_, canvas_of(pack, info.sprite, figure_.mirrored()));
    mirrored = mirrored || figure_.mirrored();
    shots_.resize(first + info.to - info.from + 1, {clip.name});
    // Whatever the direction, the first pass shows each frame once, so it gives a time for each.
    for (std::uint32_t frame = info.from; frame <= info.to; ++frame) {
      durations_.push_back(pack.duration(info.sprite, frame));
      const Playhead playhead = figure_.playhead();
      shots_[first + playhead.frame - info.from].time = playhead.time;
      figure_.seek(playhead.step_end);
    }
  }
  if (shots_.empty()) throw Failure({.file = file, .cause = "the body has no animations"});

  for (const SlotId slot : pack.body(character.body).slots) {
    const auto* part = detail::try_at<record::Part>(pack, shown(pack, character, slot).index);
    if (part == nullptr) continue;
    for (const auto& part_layer : records_in<record::PartLayer>(pack, part->layers))
      bounds_ = model::enclosing(bounds_, canvas_of(pack, pack.layer({part_layer.layer}).sprite, mirrored));
  }
}

void Scene::keep_frame(const std::string& file, std::int64_t frame) {
  if (frame >= std::ssize(shots_)) {
    throw Failure(
        {.file = file,
         .cause = fmt::format("there is no frame {}: the frames run from 0 to {}", frame, shots_.size() - 1)});
  }
  shots_ = {shots_.at(frame)};
  durations_ = {durations_.at(frame)};
}

void Scene::follow_clip(const std::string& file, const model::SceneRequest& request) {
  std::vector<std::string> names;
  for (const model::Clip& clip : clips_) names.push_back(clip.name);
  if (std::ranges::count(names, request.clip) == 0) refuse_name(file, "clip", request.clip, names);

  figure_.play(request.clip);
  const ClipInfo info = list_.pack().clip(figure_.playhead().clip);
  const std::uint32_t steps = request.at ? 1 : info.step_count;
  limits::check(steps, limits::cels, "steps to draw", file, fmt::format("clip \"{}\"", request.clip));
  shots_.clear();
  durations_.clear();
  Microseconds time = std::chrono::milliseconds(request.at.value_or(0));
  for (std::uint32_t step = 0; step < steps; ++step) {
    figure_.seek(time);
    shots_.push_back({request.clip, time});
    durations_.push_back(list_.pack().duration(info.sprite, figure_.playhead().frame));
    time = figure_.playhead().step_end;
  }
}

const Figure& Scene::figure(std::size_t picture) {
  const Shot& shot = shots_.at(picture);
  figure_.play(shot.clip);
  figure_.seek(shot.time);
  if (shot.frame) figure_.hold_frame(*shot.frame);
  return figure_;
}

const DrawList& Scene::draw_list(std::size_t picture) {
  list_.clear();
  figure(picture).add_to(list_, {static_cast<float>(pivot().x), static_cast<float>(pivot().y)}, sprite_palettes_);
  return list_;
}

model::Image Scene::image(std::size_t picture, int scale) {
  model::Image image(canvas().width * scale, canvas().height * scale);
  soft::draw(draw_list(picture), {image.pixels, {image.width, image.height}}, {.zoom = static_cast<float>(scale)});
  return image;
}

}  // namespace spritepipe::packs

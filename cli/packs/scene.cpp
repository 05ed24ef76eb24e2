#include "packs/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"
#include "packs/pack_names.hpp"
#include "packs/record_lists.hpp"
#include "packs/stored_sprite.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::packs {
namespace {

// One list for all animations, so that a game finds "climb_left" as it finds "walk_left".
std::vector<std::optional<Facing>> distinct_facings(Figure figure) {
  std::set<Facing> facings;
  for (const std::string& animation : figure.clips()) {
    figure.play(animation);
    for (const Facing facing : figure.facings()) facings.insert(facing);
  }
  return {facings.begin(), facings.end()};
}

}  // namespace

Scene::Scene(const Pack& pack, const std::string& file, const model::SceneRequest& request)
    : palettes_(pack), list_(palettes_) {
  if (request.frame && !request.clip.empty())
    throw UsageError("--frame and --clip exclude each other; --at picks a frame of a clip");
  figure_ = figure_of(pack, file, request, &palettes_);
  figure_.set_loop(Loop::as_tagged);
  request.wants_character() ? set_up_character(file, request) : set_up_stack(file, request);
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
  clip_ids_.push_back(clip.id);
}

void Scene::set_up_stack(const std::string& file, const model::SceneRequest& request) {
  const Pack& pack = list_.pack();
  if (!request.swaps.empty()) sprite_palettes_.push_back(*palettes_.create({request.swaps}));
  for (const std::string& name : request.palettes)
    sprite_palettes_.push_back(named<PaletteId>(pack, file, "palette", name));
  if (sprite_palettes_.size() > max_dyes) throw UsageError(fmt::format("at most {} palettes apply at once", max_dyes));

  Microseconds time{0};
  for (const SpriteId sprite : figure_.sprites()) {
    bounds_ = model::enclosing(bounds_, canvas_of(pack, sprite, false));
    for (auto frame = static_cast<std::uint32_t>(shots_.size()); frame < pack.sprite(sprite).frame_count; ++frame) {
      shots_.push_back({"", time, {}, frame});
      durations_.push_back(pack.duration(sprite, frame));
      time += durations_.back();
    }
  }
  for (const NamedClip& clip : figure_.named_clips()) add_clip(clip, pack.clip(clip.id).from);
}

void Scene::add_animation(const std::string& animation, std::optional<Facing> facing) {
  if (facing) figure_.face(*facing);
  figure_.play(animation);
  const Pack& pack = list_.pack();
  const ClipId clip = figure_.playhead().clip;
  const ClipInfo info = pack.clip(clip);
  const std::size_t first = shots_.size();
  add_clip({facing ? animation + "_" + model::facing_words()[static_cast<std::size_t>(*facing)] : animation, clip},
           first);
  bounds_ = model::enclosing(bounds_, canvas_of(pack, info.sprite, figure_.mirrored()));
  shots_.resize(first + info.to - info.from + 1, {animation, {}, facing});
  for (std::uint32_t frame = info.from; frame <= info.to; ++frame)
    durations_.push_back(pack.duration(info.sprite, frame));
  // Whatever the direction, the first pass shows each frame, so it gives a time for each.
  std::set<std::uint32_t> timed;
  for (std::uint32_t step = 0; step < info.step_count && timed.size() <= info.to - info.from; ++step) {
    const Playhead playhead = figure_.playhead();
    if (timed.insert(playhead.frame).second) shots_[first + playhead.frame - info.from].time = playhead.time;
    figure_.seek(playhead.step_end);
  }
}

void Scene::set_up_character(const std::string& file, const model::SceneRequest& request) {
  const Pack& pack = list_.pack();
  Character character = *figure_.character();
  if (!request.swaps.empty()) {
    // They share the one palette that covers a whole character.
    const PaletteDesc covering = palettes_.get(dye_palette(pack, character, {}));
    std::vector<Swap> swaps = request.swaps;
    append(swaps, covering.swaps);
    if (dye(pack, character, {}, *palettes_.create({swaps, covering.overlay})) != Status::ok)
      throw UsageError(fmt::format("at most {} dyes apply at once, the colour flags being one", max_dyes));
  }
  figure_.show(character);
  if (request.facing == model::all_facings) facings_ = distinct_facings(figure_);

  std::array<bool, 2> is_mirrored_so{};
  for (const std::string& animation : figure_.clips()) {
    for (const std::optional<Facing> facing : facings_) {
      add_animation(animation, facing);
      is_mirrored_so[figure_.mirrored() ? 1 : 0] = true;
    }
  }
  if (shots_.empty()) throw Failure({.file = file, .cause = "the body has no animations"});

  for (const SlotId slot : pack.body(character.body).slots) {
    const auto* part = detail::try_at<record::Part>(pack, shown(pack, character, slot).index);
    if (part == nullptr) continue;
    for (const auto& part_layer : records_in<record::PartLayer>(pack, part->layers)) {
      for (const bool mirrored : {false, true}) {
        if (!is_mirrored_so[mirrored ? 1 : 0]) continue;
        bounds_ = model::enclosing(bounds_, canvas_of(pack, pack.layer({part_layer.layer}).sprite, mirrored));
      }
    }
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
  const std::vector<std::string> names = mapped(figure_.named_clips(), &NamedClip::name);
  if (!contains(names, request.clip)) refuse_name(file, "clip", request.clip, names);
  shots_.clear();
  durations_.clear();
  for (const std::optional<Facing> facing : facings_) {
    if (facing) figure_.face(*facing);
    figure_.play(request.clip);
    const ClipInfo info = list_.pack().clip(figure_.playhead().clip);
    const std::uint32_t steps = request.at ? 1 : info.step_count;
    limits::check(steps, limits::cels, "steps to draw", file, fmt::format("clip \"{}\"", request.clip));
    Microseconds time = std::chrono::milliseconds(request.at.value_or(0));
    for (std::uint32_t step = 0; step < steps; ++step) {
      figure_.seek(time);
      shots_.push_back({request.clip, time, facing});
      durations_.push_back(list_.pack().duration(info.sprite, figure_.playhead().frame));
      time = figure_.playhead().step_end;
    }
  }
}

std::vector<int> Scene::pictures_played_by(std::size_t clip) const {
  const Pack& pack = list_.pack();
  const ClipInfo info = pack.clip(clip_ids_.at(clip));
  limits::check(info.step_count, limits::frames, "steps to export", std::string(pack.name(info.sprite)),
                fmt::format("clip \"{}\"", clips_[clip].name));
  std::vector<int> pictures;
  Playhead playhead;
  play(pack, playhead, clip_ids_[clip]);
  while (pictures.size() < info.step_count) {
    pictures.push_back(clips_[clip].from + static_cast<int>(playhead.frame - info.from));
    seek(pack, playhead, playhead.step_end);
  }
  return pictures;
}

const Figure& Scene::figure(std::size_t picture) {
  const Shot& shot = shots_.at(picture);
  if (shot.facing) figure_.face(*shot.facing);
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

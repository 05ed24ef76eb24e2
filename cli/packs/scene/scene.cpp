#include "packs/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "packs/pack_names.hpp"
#include "packs/scene/subject.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::packs {

Scene::Scene(const Pack& pack, const std::string& file, const model::SceneRequest& request)
    : palettes_(pack), list_(palettes_), clip_(request.clip) {
  if (request.frame && !request.clip.empty())
    throw UsageError("--frame and --clip exclude each other; --at picks a frame of a clip");
  const PaletteId palette = request.swaps.empty() ? PaletteId{} : *palettes_.create({request.swaps});
  subject_ = request.wants_character() ? scene::dressed_character(pack, file, request, palette)
                                       : scene::stacked_sprites(pack, file, request, palette);
  limits::check(std::int64_t{canvas().width} * canvas().height, limits::canvas_side * limits::canvas_side,
                "pixels of canvas", file);
  if (request.clip.empty()) {
    choose_frames(file, request);
  } else {
    choose_steps(file, request);
  }
}

Scene::~Scene() = default;

void Scene::choose_frames(const std::string& file, const model::SceneRequest& request) {
  if (request.at) throw UsageError("--at needs --clip");
  const std::vector<Microseconds>& all = subject_->durations;
  if (request.frame && *request.frame >= std::ssize(all)) {
    throw Failure(
        {.file = file,
         .cause = fmt::format("there is no frame {}: the frames run from 0 to {}", *request.frame, all.size() - 1)});
  }
  for (std::uint32_t frame = 0; frame < all.size(); ++frame) {
    if (request.frame.value_or(frame) != frame) continue;
    moments_.push_back({frame});
    durations_.push_back(all[frame]);
  }
}

void Scene::choose_steps(const std::string& file, const model::SceneRequest& request) {
  std::vector<std::string> names;
  for (const model::Clip& clip : clips()) names.push_back(clip.name);
  const auto place = static_cast<std::size_t>(std::find(names.begin(), names.end(), request.clip) - names.begin());
  if (place == names.size()) refuse_name(file, "clip", request.clip, names);

  const Pack& pack = list_.pack();
  const ClipInfo info = pack.clip(subject_->clip_ids[place]);
  const std::uint32_t steps = request.at ? 1 : info.step_count;
  limits::check(steps, limits::cels, "steps to draw", file, fmt::format("clip \"{}\"", request.clip));
  Playhead playhead;
  play(pack, playhead, subject_->clip_ids[place]);
  Microseconds time = std::chrono::milliseconds(request.at.value_or(0));
  for (std::uint32_t step = 0; step < steps; ++step, time = playhead.step_end) {
    seek(pack, playhead, time);
    moments_.push_back({clips()[place].from + playhead.frame - info.from, time});
    durations_.push_back(pack.duration(info.sprite, playhead.frame));
  }
}

Size Scene::canvas() const { return {subject_->bounds.width, subject_->bounds.height}; }
Point Scene::pivot() const { return {-subject_->bounds.x, -subject_->bounds.y}; }
const std::vector<model::Clip>& Scene::clips() const { return subject_->clips; }

const DrawList& Scene::draw_list(std::size_t picture) {
  const Placement placement{static_cast<float>(pivot().x), static_cast<float>(pivot().y)};
  const Moment moment = moments_.at(picture);
  list_.clear();
  if (clip_.empty()) {
    subject_->add_frame(list_, moment.frame, placement);
  } else {
    subject_->add_step(list_, clip_, moment.time, moment.frame, placement);
  }
  return list_;
}

model::Image Scene::image(std::size_t picture) {
  model::Image image(canvas().width, canvas().height);
  soft::draw(draw_list(picture), {image.pixels, canvas()});
  return image;
}

}  // namespace spritepipe::packs

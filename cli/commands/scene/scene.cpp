#include "commands/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "commands/pack_names.hpp"
#include "commands/scene/subject.hpp"
#include "formats/limits.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::commands {

Scene::Scene(const Pack& pack, const std::string& file, const SceneFlags& typed, model::Diagnostics& diagnostics)
    : palettes_(pack), list_(palettes_), clip_(typed.clip) {
  if (typed.frame && !typed.clip.empty())
    throw UsageError("--frame and --clip exclude each other; --at picks a frame of a clip");
  const std::vector<Swap> swaps = swaps_of(typed.colors, diagnostics);
  const PaletteId palette = swaps.empty() ? PaletteId{} : *palettes_.create({swaps});
  subject_ = typed.wants_character() ? scene::dressed_character(pack, file, typed, palette)
                                     : scene::stacked_sprites(pack, file, typed, palette);
  formats::limits::check(std::int64_t{canvas().width} * canvas().height,
                         formats::limits::canvas_side * formats::limits::canvas_side, "pixels of canvas", file);
  if (typed.clip.empty()) {
    choose_frames(file, typed);
  } else {
    choose_steps(file, typed);
  }
}

Scene::~Scene() = default;

void Scene::choose_frames(const std::string& file, const SceneFlags& typed) {
  if (typed.at) throw UsageError("--at needs --clip");
  const std::vector<Microseconds>& all = subject_->durations;
  if (typed.frame && *typed.frame >= std::ssize(all)) {
    throw model::Failure(
        {.file = file,
         .cause = fmt::format("there is no frame {}: the frames run from 0 to {}", *typed.frame, all.size() - 1)});
  }
  for (std::uint32_t frame = 0; frame < all.size(); ++frame) {
    if (typed.frame.value_or(frame) != frame) continue;
    moments_.push_back({frame});
    durations_.push_back(all[frame]);
  }
}

void Scene::choose_steps(const std::string& file, const SceneFlags& typed) {
  std::vector<std::string> names;
  for (const model::Clip& clip : clips()) names.push_back(clip.name);
  const auto place = static_cast<std::size_t>(std::find(names.begin(), names.end(), typed.clip) - names.begin());
  if (place == names.size()) refuse_name(file, "clip", typed.clip, names);

  const Pack& pack = list_.pack();
  const ClipInfo info = pack.clip(subject_->clip_ids[place]);
  const std::uint32_t steps = typed.at ? 1 : info.step_count;
  formats::limits::check(steps, formats::limits::cels, "steps to draw", file, fmt::format("clip \"{}\"", typed.clip));
  Playhead playhead;
  play(pack, playhead, subject_->clip_ids[place]);
  Microseconds time = std::chrono::milliseconds(typed.at.value_or(0));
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

}  // namespace spritepipe::commands

#include <algorithm>
#include <numeric>

#include "base/lists.hpp"
#include "formats/image/image_writer.hpp"
#include "model/keep_frames.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

std::vector<int> run_of(int first, int last) {
  std::vector<int> run(last - first + 1);
  std::iota(run.begin(), run.end(), first);
  return run;
}

// Copies of each clip's frames are added at the end, and then the frames that were there first are taken away.
void give_clips_their_own_frames(Timeline& timeline, bool unrolled) {
  model::Sprite& sprite = timeline.sprite;
  std::vector<bool> kept(sprite.durations.size(), false);
  timeline.pictures.clear();
  for (std::size_t number = 0; number < sprite.clips.size(); ++number) {
    model::Clip& clip = sprite.clips[number];
    std::vector<int>& played = timeline.played[number];
    const std::vector<int> pictures = unrolled ? played : run_of(clip.from, clip.to);
    const auto first = static_cast<int>(timeline.pictures.size());
    for (int& frame : played) frame += first - clip.from;
    append(timeline.pictures, pictures);
    clip.from = model::append_copies(sprite, pictures);
    clip.to = sprite.frame_count() - 1;
    if (!unrolled) continue;
    played = run_of(first, first + clip.to - clip.from);
    clip.direction = Direction::forward;
    clip.repeat = std::min(clip.repeat, 1);
  }
  kept.resize(sprite.durations.size(), true);
  model::keep_frames(sprite, kept);
}

}  // namespace

std::vector<model::Clip> clips_covering_all(const packs::Scene& scene) {
  std::vector<model::Clip> clips = scene.clips();
  std::vector<bool> covered(scene.durations().size());
  for (const model::Clip& clip : clips) std::fill(covered.begin() + clip.from, covered.begin() + clip.to + 1, true);
  if (contains(covered, false)) clips.push_back({"all", 0, static_cast<int>(covered.size()) - 1});
  return clips;
}

Timeline timeline_of(const Pack& pack, const Item& item, packs::Scene& scene, ClipFrames frames) {
  Timeline timeline{flat_sprite(pack, item, scene), run_of(0, static_cast<int>(scene.durations().size()) - 1)};
  timeline.sprite.file = text_of(item.stem);
  for (std::size_t clip = 0; clip < scene.clips().size(); ++clip)
    timeline.played.push_back(scene.pictures_played_by(clip));
  if (frames == ClipFrames::shared) return timeline;
  if (const std::vector<model::Clip> clips = clips_covering_all(scene); clips.size() > timeline.played.size()) {
    timeline.sprite.clips.push_back(clips.back());
    timeline.played.push_back(timeline.pictures);
  }
  give_clips_their_own_frames(timeline, frames == ClipFrames::unrolled);
  return timeline;
}

std::size_t deliver_sheet(const Item& item, const model::Image& sheet, const Timeline& timeline,
                          const std::vector<formats::SheetFrame>& frames, const Deliver& deliver) {
  const Path png = Path(item.stem) += ".png";
  const Json document = formats::json_array_export(timeline.sprite, frames, timeline.played, text_of(png.filename()),
                                                   {sheet.width, sheet.height});
  deliver(png, formats::encode_png(sheet));
  deliver(Path(item.stem) += ".json", bytes_of(json_text(document) + '\n'));
  return 2;
}

}  // namespace spritepipe::tools::exporting

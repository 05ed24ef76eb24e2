#include <fmt/core.h>

#include <algorithm>

#include "commands/export/exports.hpp"
#include "formats/file_names.hpp"
#include "formats/image_writer.hpp"

namespace spritepipe::commands::exporting {
namespace {

/// With names that are fit for folders, and one more clip of all frames if the others leave some out.
std::vector<model::Clip> clip_folders(const Scene& scene) {
  std::vector<model::Clip> clips = scene.clips();
  std::vector<bool> covered(scene.durations().size());
  for (const model::Clip& clip : clips) std::fill(covered.begin() + clip.from, covered.begin() + clip.to + 1, true);
  if (std::count(covered.begin(), covered.end(), false) > 0)
    clips.push_back({"all", 0, static_cast<int>(covered.size()) - 1});
  std::vector<std::string> names;
  for (const model::Clip& clip : clips) names.push_back(clip.name);
  names = formats::file_names_for(names, formats::Slashes::are_replaced);
  for (std::size_t clip = 0; clip < clips.size(); ++clip) clips[clip].name = names[clip];
  return clips;
}

std::size_t stage_layer(Scene& scene, const formats::Path& folder, formats::StagedFiles& files,
                        model::Diagnostics& diagnostics) {
  std::vector<formats::Bytes> pictures(scene.durations().size());
  std::size_t count = 0;
  for (const model::Clip& clip : clip_folders(scene)) {
    const auto file_of = [&](int frame) {
      return folder / formats::path_of(fmt::format("{}/{}.png", clip.name, frame - clip.from));
    };
    for (int frame = clip.from; frame <= clip.to; ++frame, ++count) {
      if (pictures[frame].empty()) pictures[frame] = formats::encode_png(scene.image(frame));
      files.stage(file_of(frame), pictures[frame]);
    }
    if (std::error_code ignored; std::filesystem::exists(file_of(clip.to + 1), ignored)) {
      diagnostics.warn({.file = formats::text_of(file_of(clip.to + 1)),
                        .cause = "lies past the end of the exported clip, and would be read as part of it",
                        .hint = "remove it, or export into an empty folder"});
    }
  }
  return count;
}

}  // namespace

std::size_t stage_frames(Source source, const Item& item, formats::StagedFiles& files,
                         model::Diagnostics& diagnostics) {
  const std::vector<std::string> folders = item.layers.empty()
                                               ? std::vector<std::string>{flat_layer}
                                               : formats::file_names_for(item.layers, formats::Slashes::are_replaced);
  std::size_t count = 0;
  for (std::size_t layer = 0; layer < folders.size(); ++layer) {
    SceneFlags flags = item.scene;
    if (!item.layers.empty()) flags.layers = {item.layers[layer]};
    model::Diagnostics said_before;
    Scene scene(source.pack, source.file, flags, said_before);
    count += stage_layer(scene, item.stem / formats::path_of(folders[layer]), files, diagnostics);
  }
  return count;
}

}  // namespace spritepipe::commands::exporting

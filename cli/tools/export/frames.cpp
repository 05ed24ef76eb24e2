#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/content_hash.hpp"
#include "base/file_names.hpp"
#include "formats/image/image_writer.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

std::vector<model::Clip> clip_folders(const packs::Scene& scene) {
  std::vector<model::Clip> clips = clips_covering_all(scene);
  std::vector<std::string> names;
  for (const model::Clip& clip : clips) names.push_back(clip.name);
  names = file_names_for(names, Slashes::are_replaced);
  for (std::size_t clip = 0; clip < clips.size(); ++clip) clips[clip].name = names[clip];
  return clips;
}

std::size_t export_layer(const Files& files, packs::Scene& scene, const Path& folder, const Deliver& deliver,
                         Diagnostics& diagnostics) {
  std::map<ContentId, Bytes> pictures;  // By their quads, which linked frames have in common.
  std::size_t count = 0;
  for (const model::Clip& clip : clip_folders(scene)) {
    const auto file_of = [&](int frame) {
      return folder / path_of(fmt::format("{}/{}.png", clip.name, frame - clip.from));
    };
    for (int frame = clip.from; frame <= clip.to; ++frame, ++count) {
      const DrawList& list = scene.draw_list(frame);
      Bytes& picture = pictures[content_id_of(list.quads(), list.lut_stamp())];
      if (picture.empty()) picture = formats::encode_png(scene.image(frame));
      deliver(file_of(frame), picture);
    }
    if (files.exists(file_of(clip.to + 1))) {
      diagnostics.warn({.file = text_of(file_of(clip.to + 1)),
                        .cause = "lies past the end of the exported clip, and would be read as part of it",
                        .hint = "remove it, or export into an empty folder"});
    }
  }
  return count;
}

}  // namespace

std::size_t export_frames(const Files& files, NamedPack source, const Item& item, const Deliver& deliver,
                          Diagnostics& diagnostics) {
  const std::vector<std::string> folders =
      item.layers.empty() ? std::vector<std::string>{flat_layer} : file_names_for(item.layers, Slashes::are_replaced);
  std::size_t count = 0;
  for (std::size_t layer = 0; layer < folders.size(); ++layer) {
    model::SceneRequest flags = item.scene;
    if (!item.layers.empty()) flags.layers = {item.layers[layer]};
    packs::Scene scene(source.pack, source.file, flags);
    count += export_layer(files, scene, item.stem / path_of(folders[layer]), deliver, diagnostics);
  }
  return count;
}

}  // namespace spritepipe::tools::exporting

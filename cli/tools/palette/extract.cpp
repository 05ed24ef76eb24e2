#include "tools/palette/extract.hpp"

#include <algorithm>
#include <functional>

#include "build/sources/folder_tree.hpp"
#include "build/sources/kind.hpp"
#include "formats/aseprite/aseprite_file.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "formats/gif/gif_frames.hpp"
#include "formats/image/image_file.hpp"
#include "model/color_census.hpp"

namespace spritepipe::tools::palette {
namespace {

void count_colors(ByteView content, const std::string& file, model::ColorCensus& census) {
  if (formats::is_aseprite(content)) {
    Diagnostics of_building;  // Its warnings say nothing about colours.
    const model::Sprite sprite = formats::read_aseprite(content, file, {}, of_building);
    for (const model::Layer& layer : sprite.layers) {
      for (const model::Cel& cel : layer.cels) {
        if (cel.image) census.add_visible(cel.image->pixels);
      }
    }
  } else if (formats::is_gif(content)) {
    formats::play_gif(content, file, [&](const model::Image& frame, Microseconds) {
      census.add_visible(frame.pixels);
      return true;
    });
  } else {
    census.add_visible(formats::decode_image(content, file).pixels);
  }
}

std::vector<Path> pictures_in(const Files& files, const Path& input, Diagnostics& diagnostics) {
  if (!files.is_folder(input)) return {input};
  std::vector<Path> pictures = build::folder_tree(files, input, diagnostics).files;
  std::erase_if(pictures, [&](const Path& file) {
    return !formats::has_image_extension(file) && build::kind_by_content(files, file) != build::SourceKind::native;
  });
  return pictures;
}

}  // namespace

model::Palette extract(const Files& files, const std::vector<std::string>& inputs, Order order,
                       Diagnostics& diagnostics) {
  model::ColorCensus census;
  for (const std::string& input : inputs) {
    for (const Path& path : pictures_in(files, path_of(input), diagnostics))
      count_colors(files.read(path), text_of(path), census);
  }
  if (census.size() == 0) throw Failure({.file = inputs.front(), .cause = "has no visible pixel"});

  std::vector<Color> colors = census.colors();
  const auto pixels_of = [&](Color color) { return census.counts()[census.add(color, 0)]; };
  if (order == Order::darkest_first) std::ranges::stable_sort(colors, {}, model::luma);
  if (order == Order::commonest_first) std::ranges::stable_sort(colors, std::greater{}, pixels_of);
  return model::palette_of(colors);
}

}  // namespace spritepipe::tools::palette

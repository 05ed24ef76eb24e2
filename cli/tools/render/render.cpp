#include "tools/render/render.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/path.hpp"
#include "formats/image/image_writer.hpp"
#include "packs/scene.hpp"

namespace spritepipe::tools::render {
namespace {

void require_room(const Request& request, Size cell, std::size_t cells) {
  constexpr double most_pixels = 1 << 29;  // 2 GiB as RGBA.
  const double pixels =
      static_cast<double>(cell.width) * cell.height * request.scale * request.scale * static_cast<double>(cells);
  if (pixels <= most_pixels) return;
  throw Failure({.file = request.output,
                 .cause = fmt::format("it would have {:.0f} pixels; the limit is {:.0f}", pixels, most_pixels),
                 .hint = "choose fewer frames with --clip or --frame, or a smaller --scale"});
}

Bytes rendered_sheet(const Request& request, packs::Scene& scene) {
  const auto count = static_cast<int>(scene.durations().size());
  const int columns = request.columns == 0 ? count : request.columns;
  const int rows = (count - 1) / columns + 1;
  require_room(request, scene.canvas(), static_cast<std::size_t>(columns) * rows);
  model::Image sheet(scene.canvas().width * request.scale * columns, scene.canvas().height * request.scale * rows);
  for (int picture = 0; picture < count; ++picture) {
    const model::Image cell = scene.image(picture, request.scale);
    model::paste(sheet, cell, {picture % columns * cell.width, picture / columns * cell.height});
  }
  return formats::encode_image(sheet, request.output);
}

Bytes rendered_animation(const Request& request, packs::Scene& scene) {
  require_room(request, scene.canvas(), scene.durations().size());
  std::vector<model::Image> frames;
  for (std::size_t picture = 0; picture < scene.durations().size(); ++picture)
    frames.push_back(scene.image(picture, request.scale));
  return formats::encode_gif(frames, scene.durations());
}

}  // namespace

Bytes rendered(const Pack& pack, const Request& request) {
  const bool animated = extension_of(path_of(request.output)) == ".gif";
  if (animated && request.columns != 0) throw UsageError("--columns lays out a sheet, and a GIF is an animation");
  packs::Scene scene(pack, request.pack, request.scene);
  return animated ? rendered_animation(request, scene) : rendered_sheet(request, scene);
}

}  // namespace spritepipe::tools::render

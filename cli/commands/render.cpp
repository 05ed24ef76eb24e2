#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "commands/commands.hpp"
#include "commands/scene.hpp"
#include "formats/image_writer.hpp"
#include "formats/pack_file.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::commands {
namespace {

struct RenderCommand {
  std::string pack;
  std::string output;
  SceneFlags scene;
  int columns = 0;
  int scale = 1;
};

void require_room(const RenderCommand& command, Size cell, std::size_t cells) {
  constexpr double most_pixels = 1 << 29;
  const double pixels =
      static_cast<double>(cell.width) * cell.height * command.scale * command.scale * static_cast<double>(cells);
  if (pixels <= most_pixels) return;
  throw model::Failure({.file = command.output,
                        .cause = fmt::format("it would have {:.0f} pixels; the limit is {:.0f}", pixels, most_pixels),
                        .hint = "choose fewer frames with --clip or --frame, or a smaller --scale"});
}

model::Image scaled_picture(Scene& scene, std::size_t picture, int scale) {
  model::Image image(scene.canvas().width * scale, scene.canvas().height * scale);
  soft::draw(scene.draw_list(picture), {image.pixels, {image.width, image.height}},
             {.zoom = static_cast<float>(scale)});
  return image;
}

formats::Bytes rendered_sheet(const RenderCommand& command, Scene& scene) {
  const auto count = static_cast<int>(scene.durations().size());
  const int columns = command.columns == 0 ? count : command.columns;
  const int rows = (count - 1) / columns + 1;
  require_room(command, scene.canvas(), static_cast<std::size_t>(columns) * rows);
  model::Image sheet(scene.canvas().width * command.scale * columns, scene.canvas().height * command.scale * rows);
  for (int picture = 0; picture < count; ++picture) {
    const model::Image cell = scaled_picture(scene, picture, command.scale);
    for (int y = 0; y < cell.height; ++y)
      std::copy_n(cell.row(y), cell.width,
                  &sheet.at(picture % columns * cell.width, picture / columns * cell.height + y));
  }
  return formats::encode_image(sheet, formats::path_of(command.output));
}

formats::Bytes rendered_animation(const RenderCommand& command, Scene& scene) {
  require_room(command, scene.canvas(), scene.durations().size());
  std::vector<model::Image> frames;
  for (std::size_t picture = 0; picture < scene.durations().size(); ++picture)
    frames.push_back(scaled_picture(scene, picture, command.scale));
  return formats::encode_gif(frames, scene.durations());
}

void run_render(const RenderCommand& command, model::Diagnostics& diagnostics) {
  const formats::Path output = formats::path_of(command.output);
  const bool animated = formats::extension_of(output) == ".gif";
  if (animated && command.columns != 0) throw UsageError("--columns lays out a sheet, and a GIF is an animation");
  Scene scene(formats::open_pack(formats::path_of(command.pack)), command.pack, command.scene, diagnostics);
  const formats::Bytes content = animated ? rendered_animation(command, scene) : rendered_sheet(command, scene);
  if (!diagnostics.failed()) formats::write_file(output, content);
}

}  // namespace

void add_render(Flags& program) {
  const auto command = std::make_shared<RenderCommand>();
  Flags flags = program.command("render", "Draw frames of a pack as a sheet or an animation");
  flags.value("PACK", "FILE", command->pack, "The pack to draw from").required();
  flags.value("-o,--output", "FILE", command->output, "A .png sheet, or a .gif with the frames' durations").required();
  add_scene_flags(flags, command->scene);
  flags.value("--columns", "N", command->columns, "Frames in a row of the sheet (default: all)").between(1, 1 << 22);
  flags.value("--scale", "N", command->scale, "Enlarge each pixel").between(1, 256);
  flags.examples(
      "  spritepipe render hero.spak --clip run --scale 4 -o run.gif\n"
      "  spritepipe render cast.spak --wear plate --dye metal=gilded --clip walk -o walk.png");
  flags.run([command](model::Diagnostics& diagnostics) { run_render(*command, diagnostics); });
}

}  // namespace spritepipe::commands

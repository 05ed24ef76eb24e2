#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "build/sources/folder_tree.hpp"
#include "formats/image/image_writer.hpp"
#include "host/cache_folder.hpp"
#include "host/outputs.hpp"
#include "terminal/build_flags.hpp"
#include "terminal/print_diagnostics.hpp"
#include "terminal/scene_flags.hpp"
#include "tools/colors/variants.hpp"
#include "view/screenshot.hpp"
#include "view/ui/application.hpp"

namespace spritepipe::view {
namespace {

struct ViewFlags {
  model::BuildRequest build;
  model::SceneRequest scene;
  model::ColorRequest colors;
  std::string technique = "atlas";
  std::string screenshot;
  std::string sandbox;
  std::string fog;
  std::vector<std::string> viewers;
  std::string fog_mode;
};

// In the order of their enumerations.
std::vector<std::string> technique_names() { return {"atlas", "texture", "uniform"}; }
std::vector<std::string> fog_mode_names() { return {"splat", "fragment", "vertex"}; }

template <class Choice>
Choice choice_of(const std::vector<std::string>& names, const std::string& name) {
  return name.empty() ? Choice{} : static_cast<Choice>(std::find(names.begin(), names.end(), name) - names.begin());
}

Viewer viewer_of(const std::string& typed) {
  const std::vector<double> numbers = terminal::parse_numbers("--viewer", typed, ',', 4);
  if (numbers[2] < 0 || numbers[3] < 0 || numbers[3] > 1) {
    throw UsageError(
        fmt::format("--viewer: in \"{}\", RADIUS must not be negative and SOFTNESS must lie from 0 to 1", typed));
  }
  const auto number = [&](int n) { return static_cast<float>(std::clamp(numbers[n], -1e30, 1e30)); };
  return {number(0), number(1), number(2), number(3)};
}

PaintOptions paint_options(const ViewFlags& typed) {
  if (typed.fog.empty() && !(typed.viewers.empty() && typed.fog_mode.empty()))
    throw UsageError("--viewer and --fog-mode need --fog");
  PaintOptions options{.technique = choice_of<gl::Technique>(technique_names(), typed.technique),
                       .fog_mode = choice_of<gl::FogMode>(fog_mode_names(), typed.fog_mode)};
  if (!typed.fog.empty()) options.fog = terminal::color_of_flag("--fog", typed.fog).color;
  for (const std::string& viewer : typed.viewers) options.viewers.push_back(viewer_of(viewer));
  return options;
}

studio::FileAccess access_to(const host::Disk& disk) {
  // The user has seen that the file exists and chosen it, so having read it earlier is no reason to refuse.
  const auto write = [](const Path& path, ByteView content, Diagnostics& said) {
    host::write_output(host::Disk(), path, content, said);
  };
  return {&disk, [&disk](const std::map<Path, Bytes>& contents) { host::write_edits(disk, contents); }, write};
}

model::SceneRequest scene_of(const ViewFlags& typed, const terminal::Run& run) {
  model::SceneRequest scene = typed.scene;
  scene.swaps = tools::swaps_of(run.disk, typed.colors, run.diagnostics);
  return scene;
}

void take_screenshot(const ViewFlags& typed, const PaintOptions& options, const terminal::Run& run) {
  if (typed.build.inputs.empty()) throw UsageError("--screenshot needs an INPUT");
  build::warn_if_inside_input(run.disk, typed.screenshot, typed.build.inputs, run.diagnostics);
  const studio::LoadedArt loaded = studio::ArtLoader(access_to(run.disk), typed.build).read();
  run.diagnostics.append(loaded.diagnostics);
  if (!loaded.pack) return;
  packs::Scene scene(*loaded.pack, typed.build.inputs.front(), scene_of(typed, run));
  if (run.diagnostics.failed()) return;
  const model::Image picture = screenshot(scene.draw_list(0), scene.canvas(), options);
  host::write_output(run.disk, path_of(typed.screenshot), formats::encode_image(picture, typed.screenshot),
                     run.diagnostics);
}

void view(const ViewFlags& typed, const terminal::Run& run) {
  const PaintOptions options = paint_options(typed);

  if (!typed.sandbox.empty() && typed.build.inputs.empty()) throw UsageError("--sandbox needs an INPUT");
  if (!typed.sandbox.empty() && !typed.screenshot.empty())
    throw UsageError("--sandbox needs a window, so it takes no --screenshot");
  if (!typed.screenshot.empty()) return take_screenshot(typed, options, run);
  studio::Studio studio(access_to(run.disk));
  model::BuildRequest build = typed.build;
  if (build.cache.empty()) build.cache = text_of(host::user_cache_folder());
  if (!typed.sandbox.empty()) {
    studio.open_sandbox(build, typed.sandbox, run.diagnostics);
  } else if (!build.inputs.empty()) {
    studio.open(build, run.diagnostics);
  }
  if (!typed.build.inputs.empty() && !run.diagnostics.failed()) studio.show_scene(scene_of(typed, run));
  if (!run.diagnostics.failed()) run_application(studio, options, !typed.scene.frame && !typed.scene.at);
}

void declare(terminal::Flags& flags, ViewFlags& typed) {
  flags.paths("INPUT", "PATH", typed.build.inputs,
              "A pack, a project, or sources and folders as for `spritepipe build`");
  add_scene_flags(flags, typed.scene, typed.colors);
  flags.value("--sandbox", "TEMPLATE", typed.sandbox, "Start in the sandbox, playing this fighter template");
  flags.value("--technique", "NAME", typed.technique, "How colours reach the shader").one_of(technique_names());
  flags.value("--screenshot", "OUT.png", typed.screenshot,
              "Write the scene's first picture as OpenGL draws it, and exit");
  flags.value("--fog", "RRGGBBAA", typed.fog, "Lay fog of this colour over the canvas");
  flags.values("--viewer", "X,Y,RADIUS,SOFTNESS", typed.viewers,
               "An opening in the fog, in canvas pixels; may be repeated");
  flags.value("--fog-mode", "NAME", typed.fog_mode, "How the fog is worked out (default: splat)")
      .one_of(fog_mode_names());
  add_build_flags(flags, typed.build);
  flags.examples(
      "  spritepipe-view samples --wear plate --dye metal=gilded --clip run\n"
      "  spritepipe-view samples --sandbox hero\n"
      "  spritepipe-view hero.aseprite\n"
      "  spritepipe-view game.spak --sprite hero --frame 3 --screenshot hero.png");
  flags.run([&typed](const terminal::Run& run) { view(typed, run); });
}

}  // namespace
}  // namespace spritepipe::view

int main(int argc, char** argv) {
  namespace terminal = spritepipe::terminal;
  spritepipe::view::ViewFlags typed;
  const terminal::Program program{"spritepipe-view", "A dressing room and palette editor that follows your saves",
                                  [&](terminal::Flags& flags) { declare(flags, typed); }, true};
  return terminal::run_program(program, argc, argv);
}

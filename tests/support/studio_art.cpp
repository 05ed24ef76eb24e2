#include "support/studio_art.hpp"

#include <fmt/format.h>

#include <thread>

#include "formats/image/image_writer.hpp"
#include "host/outputs.hpp"
#include "spritepipe/soft.hpp"
#include "studio/live_palettes.hpp"
#include "terminal/print_diagnostics.hpp"

namespace spritepipe::testing {
namespace {

DrawList stage_list(const studio::Studio& studio) {
  studio::LivePalettes dyes(studio.figure.pack());
  dyes.follow(studio.editor, studio.figure, studio.typed_swaps);
  DrawList list(dyes.palettes());
  dyes.add(list, studio.figure, {.x = 4, .y = 8});
  return list;
}

}  // namespace

void write_sheet(const std::string& stem, const std::vector<Color>& stripes, std::pair<int, int> rows) {
  model::Image sheet(32, 8);
  for (int y = rows.first; y < rows.second; ++y) {
    for (int x = 0; x < sheet.width; ++x) sheet.at(x, y) = stripes[x % 8 * stripes.size() / 8];
  }
  std::string frames;
  int left = 0;
  for (const int duration : {100, 300, 50, 70}) {
    frames += fmt::format(R"({}{{"filename": "{}", "frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
                          left > 0 ? "," : "", left / 8, left, duration);
    left += 8;
  }
  write_file(stem + ".png", formats::encode_png(sheet));
  write_text(stem + ".json", R"({"frames": [)" + frames + R"(], "meta": {
    "frameTags": [{"name": "idle", "from": 0, "to": 1, "direction": "forward"}, {"name": "run", "from": 2, "to": 3, "direction": "forward"}],
    "slices": [{"name": "hit", "keys": [{"frame": 3, "bounds": {"x": 5, "y": 1, "w": 3, "h": 2}}]}]}})");
}

void write_project(const std::string& ramps) {
  write_sheet("art/body", {shade, light, light, eye}, {2, 8});
  write_sheet("art/hat/cap", {felt}, {0, 3});
  write_sheet("art/hat/crown", {ochre}, {0, 2});
  write_text("skin/base.hex", "801010\ne03030\n");
  write_text("skin/blue.hex", "101080\n3030e0\n");
  write_text("spritepipe.json", R"({
  // Kept by every save.
  "sources": [{"folder": "art", "clips": {"run": {"events": {"step": 1}}}}],
  "bodies": {"hero": {"sprites": "body", "slots": ["body", "hat"]}},
  "ramps": )" + ramps + "\n}\n");
}

studio::Studio opened(const std::string& input) {
  const auto save = [](const std::map<Path, Bytes>& contents) { host::write_edits(disk(), contents); };
  const auto write = [](const Path& path, ByteView content, Diagnostics& said) {
    host::write_output(host::Disk(), path, content, said);
  };
  studio::Studio studio({&disk(), save, write});
  Diagnostics said;
  studio.open({.inputs = {input}}, said);
  if (said.failed()) throw std::runtime_error(terminal::diagnostics_text(said, {}));
  return studio;
}

void reload(studio::Studio& studio, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!(studio.poll() && done())) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("the studio does not take the change");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

model::Image staged(const studio::Studio& studio) {
  model::Image image(8, 8);
  EXPECT_EQ(soft::draw(stage_list(studio), {image.pixels, {8, 8}}), Status::ok);
  return image;
}

void click(studio::Studio& studio, Point pixel, bool adding) {
  const std::optional<Picked> picked =
      stage_list(studio).pick(static_cast<float>(pixel.x), static_cast<float>(pixel.y));
  if (!picked) throw std::runtime_error("nothing is drawn there");
  studio.pick(*picked, adding);
}

std::string refusal(const std::function<void()>& work) {
  Diagnostics said;
  try {
    work();
  } catch (const Failure& failure) {
    said.error(failure.diagnostic());
  }
  return terminal::diagnostics_text(said, {});
}

std::string fighters_text() {
  return R"({
  // Tuned on Friday.
  "boxer": {
    "body": "hero",
    "inputs": ["attack", "kick"],
    "bindings": {"none": {"attack": "jab"}},
    "hit": {"cues": {"a": "a", "b": "b", "c": "c"}, "box": [0, 30]},
    "actions": {
      "jab": {"clip": "idle", "phases": [100, 300, 0], "hit": {"damage": 7}}, /* quick */
      "flurry": {"type": "combo", "clips": ["run", "idle"], "hit": {}},
      "ouch": {"type": "reaction", "clip": "run"}
    },
    "defence": {"reaction": "ouch", "death": null}
  },
  "brute": {"extends": "boxer", "ai": {"choices": {"jab": {"press": "attack"}}}}
}
)";
}

void write_fighter_project() {
  write_project();
  write_text("fighters.json", fighters_text());
  std::string project = read_text("spritepipe.json");
  write_text("spritepipe.json", project.insert(project.find('{') + 1, R"("templates": "fighters.json", )"));
}

}  // namespace spritepipe::testing

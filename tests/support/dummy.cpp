#include "support/dummy.hpp"

#include "bake/project/bake_project.hpp"
#include "bake/templates/templates.hpp"

namespace spritepipe::testing {
namespace {

constexpr Point dummy_pivot{64, 48};

struct DummyClip {
  std::string name;
  std::vector<int> milliseconds;
  std::vector<int> roots{};
};

// The swings have a hit slice from 200 to 300 ms, and an event as it appears.
std::vector<DummyClip> dummy_clips() {
  std::vector<DummyClip> clips{{"lunge", {100, 100, 100}, {0, 4, 10}},
                               {"roll", {100, 100, 100}, {0, 15, 30}},
                               {"stagger", {100, 100, 100}, {0, -6, -12}},
                               {"aim", {100, 100, 100, 100, 100}},
                               {"bound", {100, 600}},
                               {"noted", {50, 70, 80}},
                               {"tagged", {50, 70, 80}}};
  for (const char* name : {"swing", "swing2", "swing3"}) clips.push_back({name, {100, 100, 50, 50, 150, 150}});
  for (const char* name : {"idle", "walk", "run", "sprint", "idle2", "walk2", "run2", "retreat", "sidle", "climb",
                           "stab", "stabbed", "halt"}) {
    clips.push_back({name, {100, 100, 100, 100}});
  }
  for (const char* name : {"enter", "hold", "exit", "bridge", "jump", "fall", "land", "thud", "bump", "mount",
                           "dismount", "hang", "vault", "heave"}) {
    clips.push_back({name, {50, 50}});
  }
  for (const char* name : {"flinch", "topple", "rise", "die", "a", "b", "c", "d", "e", "f", "g", "h"}) {
    clips.push_back({name, {200, 200}});
  }
  return clips;
}

// Slices are given from the pivot, with y down.
void add_dummy_frame(model::Sprite& sprite, const DummyClip& clip, int step) {
  const int frame = sprite.frame_count();
  const int root = clip.roots.empty() ? 0 : clip.roots[step];
  const bool swings = clip.name.starts_with("swing");
  const int stride = clip.name == "walk" ? step : clip.name == "run" ? 3 - 2 * step : 0;
  const int arm = clip.name == "swing" ? step : clip.name == "swing2" ? 5 * step : 0;
  const std::pair<const char*, Rect> keys[] = {{"root", {0, 0, 1, 1}},
                                               {"waist", {0, -12, 1, 1}},
                                               {"head", {0, -26, 1, 1}},
                                               {"hand", {6 + arm, -20, 1, 1}},
                                               {"foot_front", {3 + stride, 0, 1, 1}},
                                               {"foot_back", {-3, 0, 1, 1}},
                                               {"hurt", {-5, -30, 10, 30}},
                                               {"hit", swings && step / 2 == 1 ? Rect{5, -20, 20, 10} : Rect{}}};
  sprite.slices.resize(std::size(keys));
  for (std::size_t index = 0; index < std::size(keys); ++index) {
    const Rect area = keys[index].second;
    sprite.slices[index].name = keys[index].first;
    sprite.slices[index].keys.push_back(
        {frame, {dummy_pivot.x + root + area.x, dummy_pivot.y + area.y, area.width, area.height}, {}, Point{}});
  }

  model::Image dot(1, 1);
  dot.at(0, 0) = white;
  int height = 0;
  for (model::Layer& layer : sprite.layers) {
    layer.cels.push_back(
        {frame, {dummy_pivot.x + root, dummy_pivot.y - (height += 5)}, std::make_shared<const model::Image>(dot)});
  }
  if (swings && step == 2) sprite.events.push_back({frame, "whoosh"});
  if (clip.name == "noted" && step == 1) sprite.layers[0].cels.back().user_data.text = "phase:active";
  sprite.durations.emplace_back(clip.milliseconds[step] * 1000);
}

model::Sprite dummy_sprite() {
  model::Sprite sprite{.name = "dummy",
                       .canvas = {2 * dummy_pivot.x, dummy_pivot.y},
                       .layers = {{"foot"}, {"legs"}, {"torso"}, {"head"}, {"hand"}}};
  for (const DummyClip& clip : dummy_clips()) {
    const int first = sprite.frame_count();
    for (int step = 0; step < std::ssize(clip.milliseconds); ++step) add_dummy_frame(sprite, clip, step);
    sprite.clips.push_back({clip.name, first, sprite.frame_count() - 1});
    if (clip.name == "tagged") sprite.clips.back().user_data.text = "phases: 2 1 0";
  }
  return sprite;
}

constexpr std::string_view dummy_base = R"("base": {
  "body": "dummy",
  "inputs": ["attack", "special", "jump", "roll", "heal", "trigger", "sheathe", "fast"],
  "masks": {"upper": ["torso", "head", "hand"]},
  "sets": {"base": {"walk": "walk", "run": "run", "fall": "fall", "land": "land", "hard_land": "thud"}},
  "hit": {"cues": {"sound": "thump", "effect": "spark", "screen": "shake"}},
  "bindings": {"none": {"attack": "swing"}},
  "actions": {
    "swing": {"clip": "swing", "hit": {}},
    "flinch": {"type": "reaction", "clip": "flinch"},
    "topple": {"type": "knock_down", "clips": {"fall": "topple", "get_up": "rise"}},
    "die": {"type": "death", "clip": "die"}
  },
  "defence": {"reaction": "flinch", "knock_down": "topple", "death": "die"}
})";

}  // namespace

std::vector<std::byte> dummy_pack(const std::string& templates, Diagnostics& diagnostics) {
  static const bake::PackBuilder with_body = [] {
    const bake::IndexedSprites sprites{std::make_shared<const bake::IndexedSprite>(bake::index_sprite(dummy_sprite()))};
    bake::PackBuilder builder = bake::bake_sprites(sprites, {});
    const model::Body body{.name = {"dummy"}, .sprites = {{"dummy"}}, .anchor = Name{"waist"}};
    Diagnostics unused;
    static_cast<void>(bake::bake_project(builder, {.bodies = {body}}, {sprites}, nullptr, unused));
    return builder;
  }();
  bake::PackBuilder builder = with_body;
  const std::string text = "{" + templates + ",\n" + std::string(dummy_base) + "}";
  const std::string file = "fighters.json";
  const Field root(parse_json(text, file), file);
  bake::templates::add_templates(root, {root}, builder, diagnostics);
  return builder.write();
}

action::Templates dummy_templates(const std::string& templates) {
  Diagnostics diagnostics;
  const Result<Pack> pack = Pack::adopt(dummy_pack(templates, diagnostics));
  if (!diagnostics.items().empty()) throw Failure(diagnostics.items().front());
  const Result<action::Templates> opened = pack ? action::Templates::open(*pack) : pack.error();
  if (!opened) throw Failure({.cause = opened.error().message()});
  return *opened;
}

}  // namespace spritepipe::testing

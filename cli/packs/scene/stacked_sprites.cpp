#include <fmt/core.h>

#include <algorithm>

#include "packs/pack_names.hpp"
#include "packs/scene/subject.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::packs::scene {
namespace {

std::vector<SpriteId> chosen_sprites(const Pack& pack, const std::string& file, const model::SceneRequest& request) {
  std::vector<SpriteId> sprites;
  for (const std::string& name : request.sprites) sprites.push_back(named<SpriteId>(pack, file, "sprite", name));
  if (!sprites.empty()) return sprites;
  if (pack.count(Kind::sprite) == 1) return {SpriteId{0}};
  if (pack.count(Kind::sprite) == 0) throw Failure({.file = file, .cause = "it has no sprites"});
  std::string choice = fmt::format("--sprite {}", pack.name(SpriteId{0}));
  if (pack.count(Kind::body) > 0) choice += fmt::format(" or --body {}", pack.name(BodyId{0}));
  throw UsageError(fmt::format("{} has {} sprites; choose one, as with {}", file, pack.count(Kind::sprite), choice));
}

class StackedSprites : public Subject {
 public:
  StackedSprites(const Pack& pack, const std::string& file, const model::SceneRequest& request, PaletteId swaps)
      : sprites_(chosen_sprites(pack, file, request)), layers_(request.layers) {
    if (swaps) palettes_.push_back(swaps);
    for (const std::string& name : request.palettes) palettes_.push_back(named<PaletteId>(pack, file, "palette", name));
    if (palettes_.size() > max_dyes) throw UsageError(fmt::format("at most {} palettes apply at once", max_dyes));

    std::vector<std::string> known_layers;
    for (const SpriteId sprite : sprites_) {
      const SpriteInfo info = pack.sprite(sprite);
      cover(pack, sprite, false);
      for (auto frame = static_cast<std::uint32_t>(durations.size()); frame < info.frame_count; ++frame)
        durations.push_back(pack.duration(sprite, frame));
      for (ClipId clip = info.first_clip; clip.index < info.first_clip.index + info.clip_count; ++clip.index) {
        const auto same_name = [&](const model::Clip& other) { return other.name == pack.name(clip); };
        if (sprite == sprites_.front() || std::none_of(clips.begin(), clips.end(), same_name))
          add_clip(pack, clip, pack.name(clip), pack.clip(clip).from);
      }
      for (std::string& name : names_in(pack, Kind::layer, info.first_layer.index, info.layer_count))
        known_layers.push_back(std::move(name));
    }
    for (const std::string& name : layers_) {
      if (std::find(known_layers.begin(), known_layers.end(), name) == known_layers.end())
        refuse_name(file, "layer", name, known_layers);
    }
  }

  void add_frame(DrawList& list, std::uint32_t frame, const Placement& placement) const override {
    for (const SpriteId sprite : sprites_) add_sprite(list, sprite, frame, placement);
  }

  // Each sprite follows its own clip of that name, where it has one.
  void add_step(DrawList& list, const std::string& clip, Microseconds time, std::uint32_t frame,
                const Placement& placement) const override {
    for (const SpriteId sprite : sprites_) {
      Playhead playhead{.frame = frame};
      if (play(list.pack(), playhead, list.pack().find_clip(sprite, clip)) == Status::ok)
        seek(list.pack(), playhead, time);
      add_sprite(list, sprite, playhead.frame, placement);
    }
  }

 private:
  void add_sprite(DrawList& list, SpriteId sprite, std::uint32_t frame, const Placement& placement) const {
    const Pack& pack = list.pack();
    if (frame >= pack.sprite(sprite).frame_count) return;
    if (layers_.empty()) {
      list.add(sprite, frame, placement, {.palettes = palettes_});
      return;
    }
    for (const LayerId layer : layers_on(pack, sprite, frame)) {
      if (std::find(layers_.begin(), layers_.end(), pack.name(layer)) != layers_.end())
        list.add(sprite, frame, placement, {.layer = layer, .palettes = palettes_});
    }
  }

  std::vector<SpriteId> sprites_;
  std::vector<std::string> layers_;
  std::vector<PaletteId> palettes_;
};

}  // namespace

std::unique_ptr<Subject> stacked_sprites(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                                         PaletteId swaps) {
  return std::make_unique<StackedSprites>(pack, file, request, swaps);
}

}  // namespace spritepipe::packs::scene

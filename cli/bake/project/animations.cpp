#include "bake/project/animations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <tuple>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/project_names.hpp"
#include "model/spelt_facing.hpp"

namespace spritepipe::bake {
namespace {

struct DrawnFacing {
  Facing facing = Facing::right;
  std::size_t clip = 0;
};

struct DrawnAnimation {
  std::string name;
  std::vector<DrawnFacing> facings;
};

std::vector<BodyClip> clips_of_body(const BodyArt& art, const IndexedSprites& sprites) {
  std::vector<BodyClip> clips;
  const auto add = [&](const BodyClip& clip) {
    const auto same = std::ranges::find(clips, clip.name, &BodyClip::name);
    if (same == clips.end()) return clips.push_back(clip);
    // A body may be split by layer as well as by clip; binding its parts checks that the files agree.
    if (same->frame_count == clip.frame_count) return;
    throw Failure(art.body.name.origin.says(fmt::format("\"{}\" has {} frames in {}, but {} in {}", clip.name,
                                                        same->frame_count, sprites[same->sprite]->sprite.file,
                                                        clip.frame_count, sprites[clip.sprite]->sprite.file)));
  };
  for (const std::uint32_t id : art.sprites) {
    const model::Sprite& sprite = sprites[id]->sprite;
    if (sprite.clips.empty()) add({model::last_component(sprite.name), id, 0, 0, sprite.frame_count()});
    for (std::uint32_t number = 0; number < sprite.clips.size(); ++number) {
      const model::Clip& clip = sprite.clips[number];
      add({clip.name, id, number, clip.from, clip.to - clip.from + 1});
    }
  }
  return clips;
}

std::optional<model::FacedAnimation> facing_in_layouts(const model::Project& project, const std::string& clip) {
  for (const model::Markup& markup : project.markups) {
    if (!markup.layout) continue;
    for (const model::LayoutRow& row : markup.layout->rows) {
      if (row.clip == clip && row.facing) return model::FacedAnimation{row.animation, *row.facing};
    }
  }
  return std::nullopt;
}

// "get_up" is no facing of "get", nor are "look_up" and "look_down" of "look": that takes two, one of them sideways.
std::optional<model::FacedAnimation> facing_in_name(const std::vector<BodyClip>& clips, const std::string& clip) {
  std::optional<model::FacedAnimation> faced = model::split_facing(clip);
  if (!faced) return faced;
  int siblings = 0;
  bool sideways = false;
  for (const BodyClip& other : clips) {
    if (other.name == faced->animation) return std::nullopt;
    const std::optional<model::FacedAnimation> sibling = model::split_facing(other.name);
    if (!sibling || sibling->animation != faced->animation) continue;
    ++siblings;
    sideways = sideways || (sibling->facing != Facing::up && sibling->facing != Facing::down);
  }
  return siblings > 1 && sideways ? faced : std::nullopt;
}

DrawnAnimation& animation_named(std::vector<DrawnAnimation>& animations, const std::string& name) {
  const auto found = std::ranges::find(animations, name, &DrawnAnimation::name);
  return found != animations.end() ? *found : animations.emplace_back(DrawnAnimation{name, {}});
}

// Clips whose names differ only in a facing, however that is spelt.
struct SpeltAnimation {
  std::string name;
  std::vector<DrawnFacing> facings{};
  std::vector<std::string> words{};

  [[nodiscard]] bool has(Facing facing) const { return std::ranges::count(facings, facing, &DrawnFacing::facing) > 0; }
  // These may well be part of an action, as in "get_up" and "knock_back".
  [[nodiscard]] bool has_sure_word() const {
    return std::ranges::any_of(
        words, [](const std::string& word) { return word != "up" && word != "down" && word != "back"; });
  }
};

std::vector<SpeltAnimation> spelt_animations(const BodyArt& art, const IndexedSprites& sprites, Facing usual) {
  const Facing side = usual == Facing::left ? Facing::left : Facing::right;
  std::vector<SpeltAnimation> animations;
  std::map<std::string, std::size_t> numbers;  // By name in lower case.
  for (std::size_t clip = 0; clip < art.clips.size(); ++clip) {
    std::optional<model::SpeltFacing> spelt = model::spelt_facing(art.clips[clip].name);
    if (!spelt) continue;
    // The tags "left" and "right" of walk.aseprite are the facings of "walk".
    if (spelt->animation.empty())
      spelt->animation = model::last_component(sprites[art.clips[clip].sprite]->sprite.name);
    const std::string key = lower_case(spelt->animation);
    const auto [number, is_new] = numbers.try_emplace(key, animations.size());
    if (is_new) animations.push_back({spelt->animation});
    SpeltAnimation& animation = animations[number->second];
    if (spelt->animation == key) animation.name = key;
    animation.facings.push_back({spelt->facing.value_or(side), clip});
    animation.words.push_back(spelt->word);
  }
  // Without a front view, "dash_back" is more likely a move than a view.
  for (SpeltAnimation& animation : animations) {
    const auto back = std::ranges::find(animation.words, "back");
    if (back == animation.words.end() || animation.has(Facing::down)) continue;
    animation.facings.erase(animation.facings.begin() + (back - animation.words.begin()));
    animation.words.erase(back);
  }
  return animations;
}

// Each clip stays an animation under its own name too, since games may know it by that.
void add_spelt_facings(const BodyArt& art, const IndexedSprites& sprites, Facing usual,
                       std::vector<DrawnAnimation>& animations) {
  const std::vector<SpeltAnimation> spelt = spelt_animations(art, sprites, usual);
  const auto is_sure = [](const SpeltAnimation& one) { return one.facings.size() > 1 && one.has_sure_word(); };
  const bool body_has_facings = std::ranges::any_of(spelt, is_sure);
  const std::vector<std::string> clips = mapped(art.clips, &BodyClip::name);
  for (const SpeltAnimation& one : spelt) {
    const bool follows_the_others = body_has_facings && one.has_sure_word() && one.words.front().size() > 1;
    if (!(is_sure(one) || follows_the_others) || contains(clips, one.name)) continue;
    std::vector<DrawnFacing>& facings = animation_named(animations, one.name).facings;
    for (const DrawnFacing& drawn : one.facings) {
      if (std::ranges::count(facings, drawn.facing, &DrawnFacing::facing) == 0) facings.push_back(drawn);
    }
  }
}

std::vector<DrawnAnimation> drawn_animations(const BodyArt& art, const BodyArt* like, const model::Project& project,
                                             const IndexedSprites& sprites) {
  const Facing usual = art.body.faces.value_or(Facing::right);
  std::vector<DrawnAnimation> animations;
  const std::vector<std::string> names = mapped(art.clips, &BodyClip::name);
  for (std::size_t clip = 0; clip < names.size(); ++clip) {
    std::optional<model::FacedAnimation> faced = facing_in_layouts(project, names[clip]);
    if (!faced) faced = facing_in_name(art.clips, names[clip]);
    const model::FacedAnimation drawn = faced.value_or(model::FacedAnimation{names[clip], usual});
    animation_named(animations, drawn.animation).facings.push_back({drawn.facing, clip});
  }
  add_spelt_facings(art, sprites, usual, animations);
  const auto apply = [&](const model::AnimationRule& rule) {
    animation_named(animations, rule.name.text).facings = mapped(rule.clips, [&](const model::FacedName& faced) {
      return DrawnFacing{faced.facing.value_or(usual), model::position_of(faced.clip, names, "clip")};
    });
  };
  const auto has_clip = [&](const model::FacedName& faced) { return contains(names, faced.clip.text); };
  if (like != nullptr) {
    for (const model::AnimationRule& rule : like->body.animations) {
      if (std::ranges::all_of(rule.clips, has_clip)) apply(rule);
    }
  }
  for (const model::AnimationRule& rule : art.body.animations) apply(rule);
  return animations;
}

// The nearest by angle; then sideways art, which reads best on a diagonal; then art that needs no mirror.
FacedView nearest_view(const std::vector<DrawnFacing>& drawn, int wanted) {
  constexpr int turn = record::facings;
  FacedView best;
  std::tuple<int, bool, bool> least{turn, true, true};
  for (const DrawnFacing& art : drawn) {
    for (const bool mirrored : {false, true}) {
      const int facing = static_cast<int>(art.facing);
      const int shown = mirrored ? (turn + turn / 2 - facing) % turn : facing;
      const int apart = std::abs(shown - wanted);
      const int angle = std::min(apart, turn - apart);
      const bool is_sideways = shown % (turn / 2) == 0;
      const std::tuple cost{angle, !is_sideways, mirrored};
      if (cost >= least) continue;
      least = cost;
      best = {art.clip, mirrored};
    }
  }
  return best;
}

}  // namespace

std::vector<std::string> sprite_names(const IndexedSprites& sprites) {
  return mapped(sprites, [](const auto& indexed) { return indexed->sprite.name; });
}

BodyArt find_body_art(const model::Body& body, const BodyArt* like, const model::Project& project,
                      const IndexedSprites& sprites) {
  BodyArt art{body};
  if (like != nullptr) {
    if (!body.faces) art.body.faces = like->body.faces;
    art.body.order.insert(art.body.order.begin(), like->body.order.begin(), like->body.order.end());
  }
  for (const std::size_t id : model::select_names(body.sprites, sprite_names(sprites), "sprite")) {
    art.sprites.push_back(static_cast<std::uint32_t>(id));
  }
  if (art.sprites.empty()) throw Failure(body.name.origin.says("the body has no sprite"));
  art.clips = clips_of_body(art, sprites);
  for (const DrawnAnimation& drawn : drawn_animations(art, like, project, sprites)) {
    Animation& animation = art.animations.emplace_back(Animation{drawn.name});
    for (std::size_t facing = 0; facing < record::facings; ++facing) {
      animation.views[facing] = nearest_view(drawn.facings, static_cast<int>(facing));
    }
  }
  return art;
}

}  // namespace spritepipe::bake

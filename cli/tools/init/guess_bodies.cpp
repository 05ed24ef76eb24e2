// Guesses a project's bodies, slots and sets from names. The body is the sprite that is named like one or has the most
// clips. Every sprite that can animate with it becomes a part, in the slot that its folder names: beside "cast/body",
// "cast/hair/long" gives the slot "hair". Slots are stacked in the usual order of clothing, and parts that have one
// name in several slots make a set.

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "model/project_names.hpp"
#include "tools/init/folder_scan.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

using Words = std::vector<std::string>;

bool names_a_wardrobe(const std::string& group) {
  return is_listed(
      " hair hat hats helmet top tops shirt armor armour bottom pants shoes boots cape shield weapon weapons ", group);
}

bool has_same_layers(const model::Sprite& first, const model::Sprite& second) {
  return std::equal(first.layers.begin(), first.layers.end(), second.layers.begin(), second.layers.end(),
                    [](const model::Layer& a, const model::Layer& b) { return a.name == b.name; });
}

class BodyGuesser {
 public:
  explicit BodyGuesser(const model::Sprite& body) : body_(body), root_(model::split_at(body.name, '/')) {
    by_clip_ = root_.size() > 1 && body.clips.size() < 2 && names_a_clip(root_.back());
    if (by_clip_) root_.pop_back();
    const auto word = std::find_if(root_.begin(), root_.end() - 1, names_a_body);
    name_ = *word;
    const bool in_folder = word != root_.end() - 1;
    root_.erase(word, root_.end());
    if (body.layers.size() == 1) slots_ = {in_folder ? name_ : "body"};
    for (const model::Layer& layer : body.layers) {
      const bool worn = layer.path.size() > 1 && names_a_wardrobe(layer.path.front());
      const std::string slot = worn ? layer.path.front() : layer.name.substr(0, layer.name.find('/'));
      if (body.layers.size() > 1 && std::find(slots_.begin(), slots_.end(), slot) == slots_.end())
        slots_.push_back(slot);
    }
  }

  void consider(const model::Sprite& sprite) {
    Words path = model::split_at(sprite.name, '/');
    if (by_clip_) path.pop_back();
    if (!animates_with(sprite, body_) || path.size() <= root_.size()) return;
    if (!std::equal(root_.begin(), root_.end(), path.begin())) return;
    path.erase(path.begin(), path.begin() + std::ssize(root_));
    if (path.size() == 1 && body_.layers.size() > 1 && has_same_layers(sprite, body_)) {
      similar_bodies_.push_back(&sprite);
      return;
    }
    // A loose file such as "hair_long" is for the slot "hair".
    const std::string slot = path.size() > 1 ? path[0] : path[0].substr(0, path[0].find_first_of("_- ", 1));
    insert_slot(slots_, slot);
    if (slot != path[0] && !by_clip_) rules_.set(sprite.name, Json::object({{"slot", slot}}));
    if (path.size() == 2 && !by_clip_) sets_[path[1]].push_back(sprite.name);
    for (const model::Layer& layer : sprite.layers) {
      if (layer.name.ends_with("_back") || layer.name.ends_with("_front")) insert_slot(slots_, layer.name);
    }
  }

  void write(Json& project) const {
    const std::string files = by_clip_ ? body_.name.substr(0, body_.name.rfind('/')) + "/*" : body_.name;
    Json body = Json::object({{"sprites", files}, {"slots", Json::array({slots_.begin(), slots_.end()})}});
    for (const model::Slice& slice : body_.slices) {
      if (is_listed(" waist hip hips pelvis ", slice.name)) body.set("anchor", slice.name);
    }
    Json& bodies = project.set("bodies", Json::object({{name_, body}}));
    for (const model::Sprite* sprite : similar_bodies_) {
      bodies.set(model::last_component(sprite->name), Json::object({{"sprites", sprite->name}, {"like", name_}}));
    }
    if (!rules_.items.empty()) project.set("parts", rules_);
    Json sets = Json::object();
    for (const auto& [name, parts] : sets_) {
      if (parts.size() > 1) sets.set(name, Json::array({parts.begin(), parts.end()}));
    }
    if (!sets.items.empty()) project.set("sets", sets);
  }

 private:
  const model::Sprite& body_;
  Words root_;            // The folder that holds the slots' folders.
  bool by_clip_ = false;  // Each file is one clip.
  std::string name_;
  Words slots_;
  std::vector<const model::Sprite*> similar_bodies_;
  Json rules_ = Json::object();
  std::map<std::string, Words> sets_;
};

}  // namespace

bool animates_with(const model::Sprite& sprite, const model::Sprite& body) {
  if (&sprite == &body || sprite.canvas != body.canvas) return false;
  if (sprite.clips.empty()) return sprite.frame_count() == body.frame_count();
  return std::any_of(sprite.clips.begin(), sprite.clips.end(), [&](const model::Clip& clip) {
    return std::any_of(body.clips.begin(), body.clips.end(), [&](const model::Clip& c) { return c.name == clip.name; });
  });
}

const bake::IndexedSprite* guess_body(const FolderScan& scan) {
  const bake::IndexedSprite* best = nullptr;
  std::tuple<bool, bool, std::size_t, std::size_t> most{};
  for (const auto& indexed : scan.sprites) {
    const model::Sprite& sprite = indexed->sprite;
    const std::vector<std::string> path = model::split_at(sprite.name, '/');
    const bool named = std::any_of(path.begin(), path.end(), names_a_body);
    const bool layered = sprite.layers.size() > 1 && !sprite.clips.empty();
    const std::tuple score{named, names_a_clip(path.back()), sprite.clips.size(), sprite.layers.size()};
    if (sprite.frame_count() < 2 || !(named || layered || scan.lpc) || (best != nullptr && score <= most)) continue;
    best = indexed.get();
    most = score;
  }
  return best;
}

bool has_wearables(const FolderScan& scan, const model::Sprite& body) {
  const auto is_worn = [](const model::Layer& layer) {
    return layer.path.size() > 1 && names_a_wardrobe(layer.path.front());
  };
  if (scan.lpc || std::ranges::any_of(body.layers, is_worn)) return true;
  const bool is_named = std::ranges::any_of(model::split_at(body.name, '/'), names_a_body);
  return std::ranges::any_of(scan.sprites, [&](const auto& art) {
    const auto names_a_slot = [](const std::string& step) {
      return is_usual_slot(step.substr(0, step.find_first_of("_- ")));
    };
    return animates_with(art->sprite, body) &&
           (is_named || std::ranges::any_of(model::split_at(art->sprite.name, '/'), names_a_slot));
  });
}

void guess_bodies(const FolderScan& scan, const model::Sprite& body, Json& project) {
  BodyGuesser guesser(body);
  for (const auto& indexed : scan.sprites) guesser.consider(indexed->sprite);
  guesser.write(project);
}

}  // namespace spritepipe::tools::init

// What a figure wears, and how it is drawn. Its clock is in figure_clock.cpp.

#include "packs/figure.hpp"

#include <algorithm>

#include "core/items.hpp"
#include "packs/stored_sprite.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::packs {

Figure::Figure(const Pack& pack) : pack_(pack) {
  if (pack.count(Kind::sprite) > 0) show({SpriteId{0}});
  if (pack.count(Kind::body) > 0) show(BodyId{0});
}

Figure Figure::migrated(const Pack& pack) const {
  Figure carried(pack);
  carried.loop_ = loop_;
  carried.face(facing_);
  if (character_) {
    if (const Result<Character> character = migrate(pack_, *character_, pack)) carried.character_ = *character;
    return carried;
  }
  std::vector<SpriteId> sprites;
  for (const SpriteId old : sprites_) {
    if (const auto sprite = pack.find<SpriteId>(pack_.name(old))) sprites.push_back(sprite);
  }
  carried.show(std::move(sprites));
  for (const std::uint32_t index : hidden_layers_) {
    const LayerId layer = pack.find_layer(pack_.name(pack_.layer({index}).sprite), pack_.name(LayerId{index}));
    if (layer) carried.set_shown(layer, false);
  }
  carried.resume(clip(), playhead().time);
  return carried;
}

void Figure::show(BodyId body) {
  const Result<Character> made = make_character(pack_, body);
  if (!made) return;
  const Figure before = *this;
  character_ = *made;
  sprites_.clear();
  face(facing_);
  resume(before.clip(), before.playhead().time);
  if (!before.character_) return;
  if (Character dressed = *before.character_; change_body(pack_, dressed, body) == Status::ok)
    character_->outfit = dressed.outfit;
}

void Figure::show(std::vector<SpriteId> sprites) {
  if (sprites.empty()) return;
  const Figure before = *this;
  character_.reset();
  sprites_ = std::move(sprites);
  if (facing_ != Facing::left) facing_ = Facing::right;
  const SpriteInfo first = pack_.sprite(sprites_[0]);
  spritepipe::play(pack_, playhead_, first.clip_count > 0 ? first.first_clip : first.timeline, {.loop = loop_});
  time_ = playhead_.time;
  if (before.playhead().clip) resume(before.clip(), before.playhead().time);
}

void Figure::show(const Character& character) {
  character_ = character;
  sprites_.clear();
  facing_ = character.facing;
  play(clip());
}

void Figure::add_to(DrawList& list, const Placement& placement, std::span<const PaletteId> palettes) const {
  if (character_) list.add(*character_, placement);
  for (const SpriteId sprite : sprites_) {
    const std::uint32_t frame = frame_of(sprite);
    if (frame >= pack_.sprite(sprite).frame_count) continue;
    for (const LayerId layer : layers_on(pack_, sprite, frame)) {
      if (shows(layer)) list.add(sprite, frame, placement, {mirrored(), layer, palettes});
    }
  }
}

Figure Figure::at_rest() const {
  Figure still = *this;
  const Result<Character> fresh = make_character(pack_, character_ ? character_->body : BodyId{});
  still.play(fresh ? std::string(pack_.name(fresh->channels[0].animation)) : clips().front());
  return still;
}

Figure Figure::uncovered(SlotId slot) const {
  Figure bare = *this;
  bool above = false;
  for (const SlotId other : pack_.body(character_ ? character_->body : BodyId{}).slots) {
    if (above && !holds_a_limb(other)) bare.wear(other, {});
    above = above || other == slot;
  }
  return bare;
}

void Figure::set_shown(LayerId layer, bool shown) {
  if (shown) {
    hidden_layers_.erase(layer.index);
  } else {
    hidden_layers_.insert(layer.index);
  }
}

std::vector<PartId> Figure::parts_for(SlotId slot) const {
  if (!character_) return {};
  std::vector<PartId> parts = items_for(pack_, character_->body, slot);
  // Bodies that share a wardrobe can also wear each other's limbs.
  for (BodyId body{0}; body.index < pack_.count(Kind::body); ++body.index) {
    const PartId limb = detail::own_layer(pack_, body, slot);
    if (limb && has_cut(pack_, character_->body, limb)) parts.push_back(limb);
  }
  std::ranges::sort(parts, {}, &PartId::index);
  return parts;
}

bool Figure::holds_a_limb(SlotId slot) const {
  return !character_ || list_items(pack_, character_->body, slot, {}) == 0;
}

void Figure::wear(SlotId slot, PartId part) {
  if (!character_) return;
  part ? spritepipe::wear(pack_, *character_, part) : take_off(pack_, *character_, slot);
}

void Figure::wear(SetId set) {
  if (character_) wear_set(pack_, *character_, set);
}

void Figure::dress_as(const Character& other) {
  if (!character_ || character_->body != other.body) show(other.body);
  if (character_) character_->outfit = other.outfit;
}

void Figure::wear_default_outfit() {
  if (!character_) return;
  if (const Result<Character> fresh = make_character(pack_, character_->body)) character_->outfit = fresh->outfit;
}

void Figure::wear_random_outfit(std::mt19937& random) {
  if (!character_) return;
  wear_default_outfit();
  wear_random(pack_, *character_, random());
}

bool Figure::mirrored() const {
  if (!character_) return facing_ == Facing::left;
  return clip_of(pack_, character_->body, character_->channels[0].animation, facing_).mirrored;
}

void Figure::face(Facing facing) {
  const Status turned = character_ ? spritepipe::face(pack_, *character_, facing) : Status::ok;
  if (turned == Status::ok) facing_ = facing;
}

std::vector<Facing> Figure::facings() const {
  if (!character_) return {Facing::left, Facing::right};
  std::vector<Facing> facings;
  std::set<std::pair<std::uint32_t, bool>> seen;
  for (const Facing facing : {Facing::right, Facing::left, Facing::down, Facing::up, Facing::down_right,
                              Facing::down_left, Facing::up_right, Facing::up_left}) {
    const FacedClip faced = clip_of(pack_, character_->body, character_->channels[0].animation, facing);
    if (seen.emplace(faced.clip.index, faced.mirrored).second) facings.push_back(facing);
  }
  std::sort(facings.rbegin(), facings.rend());  // The order of the viewer's buttons.
  return facings;
}

std::vector<NamedSlice> Figure::slices() const {
  std::vector<NamedSlice> slices;
  for (SliceId id{0}; id.index < pack_.count(Kind::slice); ++id.index) {
    const auto add = [&](const std::optional<SliceInfo>& info) {
      const auto is_same = [&](const NamedSlice& other) { return other.id == id && other.info.bounds == info->bounds; };
      if (info && std::none_of(slices.begin(), slices.end(), is_same))
        slices.push_back({id, std::string(pack_.name(id)), *info});
    };
    for (const SpriteId sprite : sprites_) add(pack_.slice(sprite, id, frame_of(sprite), mirrored()));
    if (!character_) continue;
    add(slice(pack_, *character_, id));
    for (const SlotId slot : pack_.body(character_->body).slots) add(gear_slice(pack_, *character_, slot, id));
  }
  return slices;
}

}  // namespace spritepipe::packs

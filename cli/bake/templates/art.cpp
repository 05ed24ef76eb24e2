#include "bake/templates/art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "core/items.hpp"
#include "model/project_names.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake::templates {

Art::Art(const Pack& pack, const Cascade& source)
    : pack_(pack), renamed_(source.object("clips")), masks_(source.object("masks")) {
  const Field name = source.at("body");
  const BodyId id{static_cast<std::uint32_t>(name.among(names(Kind::body), "body"))};
  const Result<Character> made = make_character(pack, id);
  if (!made) name.fail("this body has no clips here", "a template belongs in the pack that holds its body");
  character_ = *made;
  for (AnimationId animation{0}; animation.index < pack.count(Kind::animation); ++animation.index) {
    if (!clip_of(pack, id, animation, Facing::right).clip) continue;
    animations_.push_back(static_cast<baked::Index>(animation.index));
    animation_names_.emplace_back(pack.name(animation));
  }
  for (const SlotId one : pack.body(id).slots) slot_names_.emplace_back(pack.name(one));
  for (const std::string& key : renamed_.keys()) static_cast<void>(renamed_.at(key).among(animation_names_, "clip"));
  for (const std::string& key : masks_.keys()) {
    for (const Field& member : masks_.list(key)) static_cast<void>(slot(member));
  }
}

std::vector<std::string> Art::names(Kind kind) const {
  std::vector<std::string> all;
  for (std::uint32_t index = 0; index < pack_.count(kind); ++index) all.emplace_back(pack_.name(kind, index));
  return all;
}

Clip Art::clip(const Field& name) const {
  const Field meant = renamed_.find(name.text()).value_or(name);
  Clip found = clip_of_animation(animations_[meant.among(animation_names_, "clip")]);
  if (found.length == baked::word_limit) meant.fail("this clip lasts more than 67 seconds, the limit for a template");
  return found;
}

baked::Index Art::animation(const std::optional<Field>& name) const {
  return name ? clip(*name).animation : baked::none;
}

std::optional<Clip> Art::usual_clip(const std::string& name) const {
  if (const std::optional<Field> other = renamed_.find(name)) return clip(*other);
  const auto found = std::find(animation_names_.begin(), animation_names_.end(), name);
  if (found == animation_names_.end()) return {};
  return clip_of_animation(animations_[found - animation_names_.begin()]);
}

Clip Art::clip_of_animation(baked::Index animation) const {
  const AnimationId id{static_cast<std::uint32_t>(animation)};
  Clip found{animation, std::string(pack_.name(id)), clip_of(pack_, body(), id, Facing::right)};
  Playhead playhead;
  play(pack_, playhead, found.faced.clip, {Loop::once});
  found.length = static_cast<baked::Time>(std::min<std::int64_t>(length(pack_, playhead).count(), baked::word_limit));
  for (; playhead.time.count() < found.length; seek(pack_, playhead, playhead.step_end)) {
    found.steps.push_back({static_cast<baked::Time>(playhead.time.count()), playhead.frame});
  }
  return found;
}

SlotMask Art::slots(const Field& names) const {
  std::vector<std::string> known = slot_names_;
  append(known, masks_.keys());
  SlotMask mask = 0;
  for (const Field& name : names.one_or_many()) {
    const std::size_t index = name.among(known, "slot");
    for (const Field& member : index < slot_names_.size() ? std::vector{name} : masks_.list(known[index])) {
      mask |= SlotMask{1} << member.among(slot_names_, "slot");
    }
  }
  if (mask == 0) names.fail("this names no slot");
  return mask;
}

baked::Index Art::slot(const Field& name) const {
  return static_cast<baked::Index>(pack_.body(body()).slots[name.among(slot_names_, "slot")].index);
}

baked::Index Art::part(const Field& name) const {
  // "hair/long=teal" is an item in one of its colours.
  const std::string text = name.text();
  const std::size_t equals = pack_.find<PartId>(text) ? std::string::npos : text.rfind('=');
  const std::string color = equals == std::string::npos ? "" : text.substr(equals + 1);
  const Name item_name{text.substr(0, equals), name.origin()};
  const PartId item{static_cast<std::uint32_t>(model::position_of(item_name, names(Kind::part), "part"))};
  const PartId id = detail::part_in_color(pack_, item, body(), color);
  if (!id) {
    name.fail(fmt::format("the part \"{}\" was not drawn for the body \"{}\"", text, pack_.name(body())));
  }
  return static_cast<baked::Index>(id.index);
}

baked::Index Art::palette(const Field& name, const std::string& ramp) const {
  if (ramp.empty()) return static_cast<baked::Index>(name.among(names(Kind::palette), "palette"));
  const RampId id = pack_.find<RampId>(ramp);
  if (!id) name.fail(fmt::format("unknown ramp \"{}\"", ramp), nearest_name_hint(ramp, names(Kind::ramp)));
  std::vector<std::string> variants;
  for (PaletteId other{0}; other.index < pack_.count(Kind::palette); ++other.index) {
    if (pack_.ramp_of(other) == id) variants.emplace_back(pack_.name(other).substr(ramp.size() + 1));
  }
  return static_cast<baked::Index>(pack_.find(Kind::palette, ramp + "/" + variants[name.among(variants, "variant")]));
}

baked::Index Art::slice(const Field& name) const {
  return static_cast<baked::Index>(name.among(names(Kind::slice), "slice"));
}

baked::Index Art::slice(const Cascade& source, std::string_view key, std::string_view usual) const {
  const std::optional<Field> name = source.find(key);
  return name ? slice(*name) : static_cast<baked::Index>(pack_.find(Kind::slice, usual));
}

std::optional<SliceInfo> Art::slice_on(const Clip& clip, std::size_t step, baked::Index slice) const {
  return pack_.slice(pack_.clip(clip.faced.clip).sprite, SliceId{static_cast<std::uint32_t>(slice)},
                     clip.steps[step].frame, clip.faced.mirrored);
}

std::vector<std::string> Art::cel_notes(const Clip& clip, std::size_t step) const {
  const SpriteInfo sprite = pack_.sprite(pack_.clip(clip.faced.clip).sprite);
  std::vector<std::string> lines;
  for (std::uint32_t layer = 0; layer < sprite.layer_count; ++layer) {
    const LayerId id{sprite.first_layer.index + layer};
    append(lines, model::lines_of_note(pack_.cel_user_data(id, clip.steps[step].frame).text));
  }
  return lines;
}

}  // namespace spritepipe::bake::templates

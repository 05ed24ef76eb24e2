#include "packs/facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/items.hpp"
#include "model/palette.hpp"
#include "model/project_names.hpp"
#include "packs/record_lists.hpp"
#include "packs/stored_sprite.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

void list_in(std::string& list, std::string_view item) { list.append(list.empty() ? "" : ", ").append(item); }

std::string area_text(Rect rect) { return fmt::format("{}x{} at {},{}", rect.width, rect.height, rect.x, rect.y); }

void add_user_data(Facts& facts, const std::string& owner, const model::UserData& data) {
  if (!data.text.empty()) facts.emplace_back(owner + "text", data.text);
  if (!data.properties.empty()) facts.emplace_back(owner + "properties", data.properties);
  if (data.color.a != 0) facts.emplace_back(owner + "label colour", model::hex_of(data.color));
}

std::string events_in(const Pack& pack, ClipId clip) {
  const auto& timing = at<record::Timing>(pack, at<record::Clip>(pack, clip.index).timing);
  std::string events;
  std::uint32_t event = 0;
  for (const auto& step : records_in<record::Step>(pack, timing.steps)) {
    for (; event < step.events_end; ++event) {
      const EventId id{at<record::StepEvent>(pack, timing.first_event + event).id};
      list_in(events, fmt::format("{} on frame {}", pack.name(id), step.frame));
    }
  }
  return events;
}

// As it is baked: with its keys in order, none before frame 0, and no empty centre.
void add_slice(Facts& facts, model::Slice slice) {
  std::ranges::stable_sort(slice.keys, {}, &model::SliceKey::frame);
  for (const model::SliceKey& key : slice.keys) {
    std::string value = area_text(key.bounds);
    if (key.center && *key.center != Rect{}) value += ", centre " + area_text(*key.center);
    if (key.pivot) value += fmt::format(", pivot {},{}", key.pivot->x, key.pivot->y);
    facts.emplace_back(fmt::format("slice \"{}\" from frame {}", slice.name, std::max(key.frame, 0)), value);
  }
  add_user_data(facts, fmt::format("slice \"{}\" ", slice.name), slice.user_data);
}

// A pack keeps a pivot's x in half pixels, so that a sprite can mirror about a pixel's middle, and y in whole ones.
std::string pivot_text(const model::Sprite& sprite) {
  const long long half_x = std::llround(2 * sprite.pivot.x * sprite.canvas.width);
  const long long half_y = std::llround(2 * sprite.pivot.y * sprite.canvas.height);
  return fmt::format("{},{}", static_cast<double>(half_x) / 2, half_y >> 1);
}

Facts sprite_facts(const Pack& pack, SpriteId id) {
  const SpriteInfo info = pack.sprite(id);
  std::map<std::string, std::string> events{{"", events_in(pack, info.timeline)}};
  for (ClipId clip = info.first_clip; clip != info.timeline; ++clip.index)
    events.emplace(pack.name(clip), events_in(pack, clip));
  return facts_of(stored_sprite(pack, id), events);
}

Facts palette_facts(const Pack& pack, const record::Palette& palette) {
  Facts facts;
  if (palette.ramp != record::none) facts.emplace_back("ramp", pack.name(RampId{palette.ramp}));
  if (palette.overlay.a != 0) facts.emplace_back("overlay", model::hex_of(palette.overlay));
  for (std::uint32_t entry = 0; entry < palette.swaps.count; ++entry) {
    const auto& swap = at<record::Swap>(pack, palette.swaps.first + entry);
    facts.emplace_back(
        fmt::format("entry {}", entry),
        fmt::format("{}={}{}", model::hex_of(swap.from), model::hex_of(swap.to), swap.exact != 0 ? " exactly" : ""));
  }
  return facts;
}

std::string slot_list(const Pack& pack, record::Range slots) {
  std::string list;
  for (const auto& ref : records_in<record::SlotRef>(pack, slots)) list_in(list, pack.name(ref.slot));
  return list;
}

std::string part_list(const Pack& pack, record::Range parts) {
  std::string list;
  for (const auto& ref : records_in<record::PartRef>(pack, parts)) list_in(list, name_with_color(pack, {ref.part}));
  return list;
}

Facts ramp_facts(const Pack& pack, RampId id) {
  Facts facts{{"slots", slot_list(pack, at<record::Ramp>(pack, id.index).slots)}};
  for (std::uint32_t index = 0; index < pack.ramp(id).entry_count; ++index) {
    const RampEntry entry = pack.ramp_entry(id, index);
    facts.emplace_back(fmt::format("entry {}", index),
                       fmt::format("{}{}{}", model::hex_of(entry.color), entry.name.empty() ? "" : " ", entry.name));
  }
  return facts;
}

// The frames on which the slots are not in their usual order.
std::string unusual_orders(const Pack& pack, BodyId body, const record::View& view) {
  const std::span<const SlotId> slots = pack.body(body).slots;
  const ClipInfo clip = pack.clip({view.clip});
  std::string text;
  for (std::uint32_t frame = 0; frame <= clip.to - clip.from; ++frame) {
    const auto& places =
        at<record::SlotOrder>(pack, at<record::FrameOrder>(pack, view.first_order + frame).order).places;
    std::string moved;
    for (std::size_t rank = 0; rank < slots.size(); ++rank) {
      if (places[rank] != rank && places[rank] < slots.size())
        moved += fmt::format(" {}:{}", rank, pack.name(slots[places[rank]]));
    }
    if (!moved.empty()) list_in(text, fmt::format("frame {}{}", frame, moved));
  }
  return text;
}

Facts body_facts(const Pack& pack, BodyId id) {
  const std::vector<std::string>& ways = model::facing_words();
  const auto& body = at<record::Body>(pack, id.index);
  Facts facts{{"slots", slot_list(pack, body.slots)},
              {"default parts", part_list(pack, body.default_parts)},
              {"default animation", std::string(pack.name(AnimationId{body.default_animation}))},
              {"anchor", std::string(pack.name(SliceId{body.anchor}))}};
  for (std::uint32_t first = body.views.first; first + record::facings <= body.views.end(); first += record::facings) {
    std::string clips;
    std::string orders;
    Facts::value_type last;
    for (std::uint32_t facing = 0; facing < record::facings; ++facing) {
      const auto& view = at<record::View>(pack, first + facing);
      const ClipId clip{view.clip};
      const Facts::value_type now{fmt::format("{} \"{}\"{}", pack.name(pack.clip(clip).sprite), pack.name(clip),
                                              view.mirrored != 0 ? " mirrored" : ""),
                                  unusual_orders(pack, id, view)};
      if (now.first != last.first) list_in(clips, fmt::format("from {} {}", ways[facing], now.first));
      if (now.second != last.second) list_in(orders, fmt::format("from {} [{}]", ways[facing], now.second));
      last = now;
    }
    const std::string what =
        fmt::format("animation \"{}\"", pack.name(AnimationId{at<record::View>(pack, first).animation}));
    facts.emplace_back(what, clips);
    if (!orders.empty()) facts.emplace_back(what + " slot order", orders);
  }
  return facts;
}

// Of one cut, in no chosen colour.
Facts cut_facts(const Pack& pack, PartId id) {
  const auto& part = at<record::Part>(pack, id.index);
  const auto& body = at<record::Body>(pack, part.body);
  Facts facts{{"body", std::string(pack.name(BodyId{part.body}))},
              {"slot", std::string(pack.name(pack.part(id).slot))}};
  for (std::uint32_t number = 0; number < part.layers.count; ++number) {
    const auto& part_layer = at<record::PartLayer>(pack, part.layers.first + number);
    const LayerId layer{part_layer.layer};
    const std::string what = fmt::format("layer {}", number);
    facts.emplace_back(what,
                       fmt::format("{} \"{}\" in {}", pack.name(pack.layer(layer).sprite), pack.name(layer),
                                   pack.name(at<record::SlotRef>(pack, body.slots.first + part_layer.place).slot)));
    std::string frames;
    for (std::uint32_t pose = 0; pose < body.pose_count; ++pose) {
      const std::uint16_t frame = at<record::PoseFrame>(pack, part_layer.first_frame + pose).frame;
      list_in(frames, frame == record::PoseFrame::hidden ? "-" : std::to_string(frame));
    }
    facts.emplace_back(what + " frame for each pose", frames);
    if (const record::LayerDepth depth = detail::depth_of(pack, part.layers.first + number); depth.side != 0) {
      const SlotId slot = at<record::SlotRef>(pack, body.slots.first + depth.place).slot;
      facts.emplace_back(what + " depth", fmt::format("{} {}", depth.side > 0 ? "above" : "below", pack.name(slot)));
    }
  }
  return facts;
}

Facts item_facts(const Pack& pack, PartId id) {
  const record::Item item = detail::item_of(pack, id);
  Facts facts;
  const auto add = [&](std::string what, std::string_view value) {
    if (!value.empty()) facts.emplace_back(std::move(what), value);
  };
  std::string cut;
  for (PartId part{item.parts.first}; part.index < item.parts.end(); ++part.index) {
    if (const std::string_view color = detail::color_name(pack, part); !color.empty()) {
      add(fmt::format("{}colour \"{}\"", cut, color), "offered");
      continue;
    }
    cut.clear();
    for (BodyId body{0}; item.parts.count > 1 && body.index < pack.count(Kind::body); ++body.index)
      cut += detail::is_cut_for(pack, part, body) ? fmt::format("{}: ", pack.name(body)) : "";
    for (const auto& [what, value] : cut_facts(pack, part)) facts.emplace_back(cut + what, value);
  }
  constexpr std::array<const char*, 4> verbs{"hides", "replaces", "requires", "excludes"};
  for (const auto& rule : records_in<record::ItemRule>(pack, item.rules)) {
    const std::string by = rule.replacement == 0 ? "" : fmt::format(" by {}", detail::text_at(pack, rule.replacement));
    if (rule.verb < verbs.size()) add(verbs[rule.verb], fmt::format("{}{}", detail::text_at(pack, rule.target), by));
  }
  add("colour group", pack.name(RampId{item.ramp}));
  add("tied", (item.flags & record::Item::tied) != 0 ? "yes" : "");
  add("listed", (item.flags & record::Item::unlisted) != 0 ? "no" : "");
  add("chance",
      item.chance == record::Item::certain ? "" : fmt::format("{}%", 100.0 * item.chance / record::Item::certain));
  add("title", detail::text_at(pack, item.title));
  add("tags", detail::text_at(pack, item.tags));
  add("authors", detail::text_at(pack, item.authors));
  add("licences", detail::text_at(pack, item.licenses));
  add("sources", detail::text_at(pack, item.sources));
  return facts;
}

}  // namespace

Facts facts_of(const model::Sprite& sprite, const std::map<std::string, std::string>& events) {
  std::string layers;
  for (const model::Layer& layer : sprite.layers) list_in(layers, layer.name);
  Facts facts{{"canvas", fmt::format("{}x{}", sprite.canvas.width, sprite.canvas.height)},
              {"pivot", pivot_text(sprite)},
              {"frames", std::to_string(sprite.frame_count())},
              {"layers", layers}};
  const auto add_events = [&](const std::string& owner, const std::string& clip) {
    if (events.contains(clip) && !events.at(clip).empty()) facts.emplace_back(owner + "events", events.at(clip));
  };
  add_user_data(facts, "", sprite.user_data);
  add_events("", "");
  for (const model::Clip& clip : sprite.clips) {
    const std::string what = fmt::format("clip \"{}\"", clip.name);
    facts.emplace_back(what, fmt::format("{}..{} {}{}", clip.from, clip.to, model::name_of(clip.direction),
                                         clip.repeat == 0 ? "" : fmt::format(", repeat {}", clip.repeat)));
    add_user_data(facts, what + " ", clip.user_data);
    add_events(what + " ", clip.name);
  }
  for (const model::Slice& slice : sprite.slices) add_slice(facts, slice);
  for (const model::Layer& layer : sprite.layers) {
    add_user_data(facts, fmt::format("layer \"{}\" ", layer.name), layer.user_data);
    for (const model::Cel& cel : layer.cels) {
      if (cel.user_data == model::UserData{}) continue;
      add_user_data(facts, fmt::format("layer \"{}\" frame {} ", layer.name, cel.frame), cel.user_data);
    }
  }
  return facts;
}

Facts facts_of(const Pack& pack, Kind kind, std::uint32_t index) {
  switch (kind) {
    case Kind::sprite: return sprite_facts(pack, {index});
    case Kind::palette: return palette_facts(pack, at<record::Palette>(pack, index));
    case Kind::ramp: return ramp_facts(pack, {index});
    case Kind::body: return body_facts(pack, {index});
    case Kind::part: return item_facts(pack, {index});
    case Kind::set: return {{"parts", part_list(pack, at<record::Set>(pack, index).parts)}};
    default: return {};
  }
}

}  // namespace spritepipe::packs

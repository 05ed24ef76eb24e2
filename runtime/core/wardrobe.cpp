#include <cstdint>
#include <span>

#include "core/dressing.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe {
namespace {

// Counts all that is added, and keeps what fits.
template <class Value>
struct Listed {
  std::span<Value> room;
  std::size_t count = 0;

  void add(Value value) {
    if (count < room.size()) room[count] = value;
    ++count;
  }
};

// Calls `visit` with the body's cut of each item that a player can pick.
template <class Visitor>
void for_each_item(const Pack& pack, BodyId body, Visitor visit) {
  for (PartId part{0}; body && part.index < pack.count(Kind::part);) {
    const record::Item item = detail::item_of(pack, part);
    const PartId cut = detail::part_in_color(pack, part, body, "");
    if (cut && (item.flags & record::Item::unlisted) == 0 && !detail::is_own_layer(pack, cut)) visit(cut, item);
    part.index = item.parts.end();
  }
}

template <class Visitor>
void for_each_color(const Pack& pack, BodyId body, PartId item, Visitor visit) {
  if (!body || !item) return;
  const record::Range parts = detail::item_of(pack, item).parts;
  for (PartId part{parts.first}; part.index < parts.end(); ++part.index) {
    if (!detail::color_name(pack, part).empty() && detail::is_cut_for(pack, part, body)) visit(part);
  }
}

class RandomDresser {
 public:
  RandomDresser(const Pack& pack, Character& character, std::uint64_t seed)
      : pack_(pack), character_(character), state_(seed) {}

  void dress(SlotMask slots, const Character& as_made) {
    const BodyInfo body = pack_.body(character_.body);
    const detail::PartsByPlace usual = detail::gear_of(pack_, as_made);
    for (std::uint32_t place = 0; place < body.slot_count; ++place) {
      if ((slots >> place & 1) != 0) character_.outfit.worn[place] = as_made.outfit.worn[place];
    }
    detail::enforce_rules(pack_, character_);

    // Slots whose items need others come second, when those others have had their turn.
    const SlotMask dependent = slots_with_needs();
    for (const SlotMask turn : {slots & ~dependent, slots & dependent}) {
      for (std::uint32_t place = 0; place < body.slot_count; ++place) {
        if ((turn >> place & 1) != 0) fill(place, usual[place]);
      }
    }
  }

 private:
  // The remainder of so wide a number favours no choice measurably.
  std::uint64_t below(std::uint64_t limit) {
    state_ += 0x9E3779B97F4A7C15;
    return detail::mix(detail::mix(detail::mix(0, state_), 0), 0) % limit;
  }

  // Reservoir sampling: the n-th offer replaces the choice with a chance of 1 in n, which leaves all equally likely.
  void offer(PartId part, PartId& choice, std::uint64_t& offers) {
    ++offers;
    if (below(offers) == 0) choice = part;
  }

  [[nodiscard]] SlotMask slots_with_needs() const {
    SlotMask mask = 0;
    for_each_item(pack_, character_.body, [&](PartId part, const record::Item&) {
      if (detail::judge(pack_, part, {}).status == Status::needs_item)
        mask |= slot_mask(pack_, character_.body, pack_.part(part).slot);
    });
    return mask;
  }

  // Whether gear that is on would come off, which could leave a slot empty that must not be.
  [[nodiscard]] bool displaces_others(PartId part, std::uint32_t place) const {
    detail::PartsByPlace gear = detail::gear_of(pack_, character_);
    gear[place] = part;
    detail::PartsByPlace staying = gear;
    detail::remove_unsupported(pack_, staying);
    return staying != gear;
  }

  void fill(std::uint32_t place, PartId usual) {
    PartId choice = usual;
    std::uint64_t offers = usual ? 0 : 1;  // An empty slot is one of the choices.
    const bool is_the_body = usual && detail::is_own_layer(pack_, usual);
    for_each_item(pack_, character_.body, [&](PartId part, const record::Item&) {
      if (is_the_body || detail::at<record::Part>(pack_, part.index).place != place) return;
      if (may_wear(pack_, character_, part).status == Status::ok && !displaces_others(part, place))
        offer(part, choice, offers);
    });
    if (choice && below(record::Item::certain) >= detail::item_of(pack_, choice).chance) choice = usual;
    if (!choice) return;

    // The first tied item to go on chooses for its whole group.
    PartId colored = choice;
    offers = 0;
    if (!group_is_settled(choice))
      for_each_color(pack_, character_.body, choice, [&](PartId part) { offer(part, colored, offers); });
    wear(pack_, character_, colored);
  }

  [[nodiscard]] bool group_is_settled(PartId part) const {
    const record::Item item = detail::item_of(pack_, part);
    return (item.flags & record::Item::tied) != 0 && dye_palette(pack_, character_, RampId{item.ramp});
  }

  const Pack& pack_;
  Character& character_;
  std::uint64_t state_;
};

// A group's dye goes unless gear that stays is coloured by it.
void clear_group_dyes(const Pack& pack, Character& character, SlotMask refilled) {
  const detail::PartsByPlace gear = detail::gear_of(pack, character);
  const detail::Table<record::Item> items = detail::table<record::Item>(pack);
  for (std::uint32_t index = 0; index < items.size(); ++index) {
    const std::uint32_t ramp = items[index].ramp;
    bool stays = ramp == record::none;
    for (std::uint32_t place = 0; place < max_slots && !stays; ++place) {
      stays = (refilled >> place & 1) == 0 && gear[place] && detail::item_of(pack, gear[place]).ramp == ramp;
    }
    if (!stays) dye(pack, character, RampId{ramp}, {});
  }
}

// The luma weights of Rec. 601, in thousandths.
int lightness_of(Color color) { return (299 * color.r + 587 * color.g + 114 * color.b) / 1000; }

}  // namespace

ItemInfo item_info(const Pack& pack, Ref<PartId> item) noexcept {
  const PartId part = pack.find(item);
  if (!part) return {"", "", "", "", "", ""};
  const record::Item found = detail::item_of(pack, part);
  const auto text = [&](std::uint32_t offset) { return detail::text_at(pack, offset); };
  ItemInfo info{.title = text(found.title).empty() ? pack.name(part) : text(found.title),
                .tags = text(found.tags),
                .authors = text(found.authors),
                .licenses = text(found.licenses),
                .sources = text(found.sources),
                .color = detail::color_name(pack, part),
                .ramp = {found.ramp},
                .tied = (found.flags & record::Item::tied) != 0};
  if (found.first_color != record::none)
    info.swatch = detail::at<record::PartColor>(pack, found.first_color + part.index - found.parts.first).swatch;
  return info;
}

bool has_cut(const Pack& pack, Ref<BodyId> body, Ref<PartId> item) noexcept {
  return pack.find(body) && pack.find(item) && detail::part_in_color(pack, pack.find(item), pack.find(body), "");
}

std::size_t list_items(const Pack& pack, Ref<BodyId> body, Ref<SlotId> slot, std::span<PartId> items) noexcept {
  Listed<PartId> listed{items};
  const SlotId wanted = pack.find(slot);
  for_each_item(pack, pack.find(body), [&](PartId part, const record::Item&) {
    if (slot.empty() || pack.part(part).slot == wanted) listed.add(part);
  });
  return listed.count;
}

std::size_t list_colors(const Pack& pack, Ref<BodyId> body, Ref<PartId> item, std::span<PartId> colors) noexcept {
  Listed<PartId> listed{colors};
  for_each_color(pack, pack.find(body), pack.find(item), [&](PartId part) { listed.add(part); });
  return listed.count;
}

std::size_t list_set(const Pack& pack, Ref<SetId> set, std::span<PartId> items) noexcept {
  const auto* found = detail::try_at<record::Set>(pack, pack.find(set).index);
  if (found == nullptr) return 0;
  Listed<PartId> listed{items};
  for (std::uint32_t index = found->parts.first; index < found->parts.end(); ++index)
    listed.add({detail::at<record::PartRef>(pack, index).part});
  return listed.count;
}

std::size_t list_animations(const Pack& pack, Ref<BodyId> body, std::span<AnimationId> animations) noexcept {
  const auto* found = detail::try_at<record::Body>(pack, pack.find(body).index);
  if (found == nullptr) return 0;
  Listed<AnimationId> listed{animations};
  for (std::uint32_t view = found->views.first; view < found->views.end(); view += record::facings)
    listed.add({detail::at<record::View>(pack, view).animation});
  return listed.count;
}

std::size_t list_outfits(const Pack& pack, std::span<NamedOutfit> outfits) noexcept {
  Listed<NamedOutfit> listed{outfits};
  const detail::Table<record::Outfit> stored = detail::table<record::Outfit>(pack);
  for (std::uint32_t index = 0; index < stored.size(); ++index)
    listed.add({detail::text_at(pack, stored[index].name), detail::text_at(pack, stored[index].text)});
  return listed.count;
}

Status wear_random(const Pack& pack, Character& character, std::uint64_t seed, SlotMask slots) noexcept {
  if (detail::body_of(pack, character) == nullptr) return Status::stale_handle;
  const Result<Character> as_made = make_character(pack, character.body);
  if (!as_made) return as_made.error().status;
  clear_group_dyes(pack, character, slots);
  RandomDresser(pack, character, seed).dress(slots, *as_made);
  return Status::ok;
}

// The ramp's middle entry becomes `color`. Darker entries lie between it and black, and lighter ones between it and
// white, each as far along as it lies in the ramp.
Status shade_ramp(const Pack& pack, Ref<RampId> ramp, Color color, std::span<Color> shades) noexcept {
  const RampId id = pack.find(ramp);
  if (!id) return detail::not_found(ramp);
  if (shades.size() != pack.ramp(id).entry_count) return Status::invalid_argument;
  if (shades.empty()) return Status::ok;

  for (std::uint32_t entry = 0; entry < shades.size(); ++entry) shades[entry] = pack.ramp_entry(id, entry).color;
  const auto median = shades.begin() + std::ssize(shades) / 2;
  std::nth_element(shades.begin(), median, shades.end(),
                   [](Color a, Color b) { return lightness_of(a) < lightness_of(b); });
  const int middle = lightness_of(*median);
  for (std::uint32_t entry = 0; entry < shades.size(); ++entry) {
    const Color drawn = pack.ramp_entry(id, entry).color;
    const int lightness = lightness_of(drawn);
    const auto shade = [&](int channel) {
      if (lightness == middle) return static_cast<std::uint8_t>(channel);
      if (lightness < middle) return static_cast<std::uint8_t>(channel * lightness / middle);
      return static_cast<std::uint8_t>(channel + (255 - channel) * (lightness - middle) / (255 - middle));
    };
    shades[entry] = {shade(color.r), shade(color.g), shade(color.b), drawn.a};
  }
  return Status::ok;
}

}  // namespace spritepipe

#include "core/dressing.hpp"
#include "core/palette_store.hpp"

namespace spritepipe {
namespace {

class Migration {
 public:
  Migration(const Pack& from, const Character& old, const Pack& to, Character& carried)
      : from_(from), old_(old), to_(to), carried_(carried) {}

  // Calls that fail leave the character as it was, which is how missing things get dropped.
  void carry_outfit() {
    for (const detail::Dye& old : old_.outfit.dyes) {
      const RampId ramp = counterpart(old.ramp);
      if (old.palette && (ramp || !old.ramp)) dye(to_, carried_, ramp, counterpart_palette(old.palette));
    }
    const BodyInfo body = from_.body(old_.body);
    for (std::uint32_t place = 0; place < body.slot_count; ++place) {
      const std::uint32_t new_place =
          detail::place_of(to_, *detail::body_of(to_, carried_), counterpart(body.slots[place]));
      // Where the new body has no cut of an item, it keeps what it wears from the start.
      const bool stays_as_made = changes_body() && old_.outfit.worn[place].gear != 0;
      if (new_place != record::none && !stays_as_made) carried_.outfit.worn[new_place] = {};
    }
    for (std::uint32_t place = 0; place < body.slot_count; ++place)
      carry_slot(counterpart(body.slots[place]), old_.outfit.worn[place]);
    detail::enforce_rules(to_, carried_);
  }

  void carry_channel(std::uint32_t index) {
    if (!detail::is_active(old_, index)) return;
    Channel state = old_.channels[index];
    state.slots = counterpart_slots(state.slots);
    detail::resume_channel(to_, carried_, index, counterpart(state.animation), state);
  }

 private:
  [[nodiscard]] bool changes_body() const { return from_.name(old_.body) != to_.name(carried_.body); }

  // The new body's cut of a part, in the same colour if it has that. A body's own layers give way to the new body's.
  [[nodiscard]] PartId counterpart_cut(PartId part, SlotId slot) const {
    if (part.index >= from_.count(Kind::part)) return {};
    const bool is_own = changes_body() && detail::is_own_layer(from_, part);
    const PartId item = is_own ? detail::own_layer(to_, carried_.body, slot) : counterpart(part);
    return item ? detail::nearest_part(to_, item, carried_.body, detail::color_name(from_, part)) : PartId{};
  }

  void carry_slot(SlotId slot, detail::Worn worn) {
    if (const PartId part = counterpart_cut(detail::part_in(worn.gear), slot)) detail::put_on(to_, carried_, part);
    recolor(to_, carried_, slot, counterpart_palette(worn.palette));
    wear_cosmetic(to_, carried_, counterpart_cut(detail::part_in(worn.cosmetic), slot));
    if (worn.cosmetic == detail::hidden_cosmetic) hide(to_, carried_, slot);
  }

  // The id in the new pack of the thing with the same name.
  template <Kind K>
  [[nodiscard]] Id<K> counterpart(Id<K> id) const {
    return id.index < from_.count(K) ? Id<K>{to_.find(K, from_.name(id))} : Id<K>{};
  }

  [[nodiscard]] PaletteId counterpart_palette(PaletteId id) const {
    return detail::made_at_run_time(id) ? id : counterpart(id);
  }

  [[nodiscard]] SlotMask counterpart_slots(SlotMask slots) const {
    if (slots == all_slots) return slots;
    const BodyInfo body = from_.body(old_.body);
    SlotMask mask = 0;
    for (std::uint32_t place = 0; place < body.slot_count; ++place) {
      if ((slots >> place & 1) != 0) mask |= slot_mask(to_, carried_.body, counterpart(body.slots[place]));
    }
    return mask;
  }

  const Pack& from_;
  const Character& old_;
  const Pack& to_;
  Character& carried_;
};

Result<Character> carried_over(const Pack& from, const Character& character, const Pack& to, Ref<BodyId> body) {
  if (detail::body_of(from, character) == nullptr) return Status::stale_handle;
  Result<Character> carried = make_character(to, body);
  if (!carried) return carried;
  carried->outfit.dyes = {};
  face(to, *carried, character.facing);
  Migration migration(from, character, to, *carried);
  migration.carry_outfit();
  for (std::uint32_t channel = 0; channel < max_channels; ++channel) migration.carry_channel(channel);
  return carried;
}

}  // namespace

Status detail::resume_channel(const Pack& pack, Character& character, std::uint32_t channel, AnimationId animation,
                              const Channel& state) {
  const Playhead& old = state.playhead;
  const ChannelOptions options{.loop = old.looping ? Loop::forever : Loop::once,
                               .speed = old.speed,
                               .restart = true,
                               .channel = channel,
                               .slots = state.slots,
                               .anchored = state.anchored != 0};
  if (const Status played = play(pack, character, animation, options); played != Status::ok) return played;
  Playhead& playhead = character.channels[channel].playhead;
  const bool at_end = old.ended && old.time.count() > 0;
  seek(pack, playhead, at_end ? length(pack, playhead) : old.time);
  playhead.remainder = old.remainder;
  playhead.paused = old.paused;
  playhead.ended = old.ended;
  playhead.fresh = old.fresh;
  return Status::ok;
}

Result<Character> migrate(const Pack& from, const Character& character, const Pack& to) noexcept {
  return carried_over(from, character, to, from.name(character.body));
}

Status change_body(const Pack& pack, Character& character, Ref<BodyId> body) noexcept {
  const Result<Character> changed = carried_over(pack, character, pack, body);
  if (changed) character = *changed;
  return changed ? Status::ok : changed.error().status;
}

}  // namespace spritepipe

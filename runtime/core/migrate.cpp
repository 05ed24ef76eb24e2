#include "core/character_state.hpp"
#include "core/palette_store.hpp"

namespace spritepipe {
namespace {

class Migration {
 public:
  Migration(const Pack& from, const Character& old, const Pack& to, Character& carried)
      : from_(from), old_(old), to_(to), carried_(carried) {}

  // Calls that fail leave the character as it was, which is how missing things get dropped.
  void carry_outfit() {
    const BodyInfo body = from_.body(old_.body);
    for (std::uint32_t place = 0; place < body.slot_count; ++place) {
      const detail::Worn worn = old_.outfit.worn[place];
      const SlotId slot = counterpart(body.slots[place]);
      take_off(to_, carried_, slot);
      wear(to_, carried_, counterpart(detail::part_in(worn.gear)));
      recolor(to_, carried_, slot, counterpart_palette(worn.palette));
      wear_cosmetic(to_, carried_, counterpart(detail::part_in(worn.cosmetic)));
      if (worn.cosmetic == detail::hidden_cosmetic) hide(to_, carried_, slot);
    }
    for (const detail::Dye& old : old_.outfit.dyes) {
      const RampId ramp = counterpart(old.ramp);
      if (old.palette && (ramp || !old.ramp)) dye(to_, carried_, ramp, counterpart_palette(old.palette));
    }
  }

  void carry_channel(std::uint32_t index) {
    const Channel& old = old_.channels[index];
    const ChannelOptions options{old.playhead.looping ? Loop::forever : Loop::once,
                                 old.playhead.speed,
                                 true,
                                 index,
                                 counterpart_slots(old.slots),
                                 old.anchored != 0};
    if (!detail::is_active(old_, index)) return;
    const Status played = play(to_, carried_, counterpart(old.animation), options);
    if (played != Status::ok) return;
    Playhead& playhead = carried_.channels[index].playhead;
    const bool at_end = old.playhead.ended && old.playhead.time.count() > 0;
    seek(to_, playhead, at_end ? length(to_, playhead) : old.playhead.time);
    playhead.remainder = old.playhead.remainder;
    playhead.paused = old.playhead.paused;
    playhead.ended = old.playhead.ended;
    playhead.fresh = old.playhead.fresh;
  }

 private:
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

}  // namespace

Result<Character> migrate(const Pack& from, const Character& character, const Pack& to) noexcept {
  if (detail::body_of(from, character) == nullptr) return Status::stale_handle;
  Result<Character> carried = make_character(to, from.name(character.body));
  if (!carried) return carried;
  face(to, *carried, character.facing);
  Migration migration(from, character, to, *carried);
  migration.carry_outfit();
  for (std::uint32_t channel = 0; channel < max_channels; ++channel) migration.carry_channel(channel);
  return carried;
}

}  // namespace spritepipe

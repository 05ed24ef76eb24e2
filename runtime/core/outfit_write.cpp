#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/item_rules.hpp"
#include "core/outfit_tokens.hpp"
#include "core/palette_store.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe {
namespace {

namespace syntax = detail::outfit_text;

class OutfitWriter : public syntax::Writer {
 public:
  OutfitWriter(const Pack& pack, const Character& character, std::span<char> room, const Palettes* palettes)
      : Writer(room), pack_(pack), character_(character), body_(pack.body(character.body)), palettes_(palettes) {}

  void add_outfit() {
    add_name(pack_.name(character_.body));
    for (std::uint32_t place = 0; place < body_.slot_count; ++place)
      add_slot(body_.slots[place], character_.outfit.worn[place]);
    for (const detail::Dye& dye : character_.outfit.dyes)
      add_palette("dye", dye.ramp, pack_.name(dye.ramp), dye.palette);
  }

  void add_motion() {
    start_entry("face", syntax::facings[static_cast<std::size_t>(character_.facing) % syntax::facings.size()]);
    for (std::uint32_t channel = 0; channel < max_channels; ++channel) {
      if (detail::is_active(character_, channel)) add_channel(channel, character_.channels[channel]);
    }
  }

 private:
  void add_color(Color color) {
    for (const std::uint8_t byte : {color.r, color.g, color.b}) add_hex(byte);
    if (color.a != 255) add_hex(color.a);
  }

  void add_part(std::string_view keyword, PartId part) {
    if (part.index >= pack_.count(Kind::part)) return;
    start_entry(keyword, pack_.name(part));
    if (detail::color_name(pack_, part).empty()) return;
    add(syntax::name_end);
    add_name(detail::color_name(pack_, part));
  }

  // A body starts in its own layers and nothing else, so only what differs from that is written.
  void add_slot(SlotId slot, detail::Worn worn) {
    const PartId own = detail::own_layer(pack_, character_.body, slot);
    const PartId gear = detail::part_in(worn.gear);
    if (gear != own) add_part("", gear);
    if (own && !gear) start_entry("bare", pack_.name(slot));
    add_part("show", detail::part_in(worn.cosmetic));
    if (worn.cosmetic == detail::hidden_cosmetic) start_entry("hide", pack_.name(slot));
    add_palette("recolor", {}, pack_.name(slot), worn.palette);
  }

  void add_palette(std::string_view keyword, RampId ramp, std::string_view name, PaletteId palette) {
    const bool is_made = detail::made_at_run_time(palette);
    if (!palette || (is_made && (palettes_ == nullptr || !palettes_->has(palette)))) return;
    start_entry(keyword, name);
    add(syntax::name_end);
    if (!is_made) {
      const std::string_view variant = detail::variant_name(pack_, ramp, palette);
      add_name(variant.empty() ? pack_.name(palette) : variant);
      return;
    }
    const PaletteDesc desc = palettes_->get(palette);
    add(syntax::written_palette);
    if (desc.overlay != Color{}) add_color(desc.overlay);
    for (const Swap& swap : desc.swaps) {
      add(',');
      add_color(swap.from);
      add(swap.exact ? '+' : '-');
      add_color(swap.to);
    }
  }

  void add_channel(std::uint32_t number, const Channel& channel) {
    const Playhead& playhead = channel.playhead;
    std::uint32_t flags = 0;
    if (playhead.looping) flags |= syntax::looping;
    if (playhead.paused) flags |= syntax::paused;
    if (playhead.ended) flags |= syntax::ended;
    if (playhead.fresh) flags |= syntax::fresh;
    if (channel.anchored != 0) flags |= syntax::anchored;
    if (channel.slots == all_slots) flags |= syntax::every_slot;
    start_entry("play", pack_.name(channel.animation));
    char separator = syntax::name_end;
    for (const std::int64_t value :
         std::array<std::int64_t, 5>{number, playhead.time.count(), playhead.speed, playhead.remainder, flags}) {
      add(separator);
      add_number(value);
      separator = ',';
    }
    for (std::uint32_t place = 0; place < body_.slot_count && channel.slots != all_slots; ++place) {
      if ((channel.slots >> place & 1) == 0) continue;
      start_entry("follow", pack_.name(body_.slots[place]));
      add(syntax::name_end);
      add_number(number);
    }
  }

  const Pack& pack_;
  const Character& character_;
  BodyInfo body_;

  const Palettes* palettes_;
};

}  // namespace

std::size_t write_outfit(const Pack& pack, const Character& character, std::span<char> text,
                         const Palettes* palettes) noexcept {
  OutfitWriter writer(pack, character, text, palettes);
  if (detail::body_of(pack, character) != nullptr) writer.add_outfit();
  return writer.finish();
}

std::size_t write_character(const Pack& pack, const Character& character, std::span<char> text,
                            const Palettes* palettes) noexcept {
  OutfitWriter writer(pack, character, text, palettes);
  if (detail::body_of(pack, character) == nullptr) return writer.finish();
  writer.add_outfit();
  writer.add_motion();
  return writer.finish();
}

}  // namespace spritepipe

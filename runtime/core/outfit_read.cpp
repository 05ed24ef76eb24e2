#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/dressing.hpp"
#include "core/outfit_tokens.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe {
namespace {

namespace syntax = detail::outfit_text;

using syntax::read_number;
using syntax::take_until;
using syntax::Unescaped;
using syntax::without_outer_blanks;

bool read_color(std::string_view text, Color& color) {
  std::uint32_t value = 0;
  if ((text.size() != 6 && text.size() != 8) || !read_number(text, value, 16)) return false;
  if (text.size() == 6) value = value << 8 | 0xFF;
  const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  color = {byte(24), byte(16), byte(8), byte(0)};
  return true;
}

class OutfitReader {
 public:
  OutfitReader(const Pack& pack, const Character& as_made, std::span<std::string_view> dropped, Palettes* palettes)
      : pack_(pack), restored_{as_made}, dropped_(dropped), palettes_(palettes) {
    character().outfit = {};
    for (const SlotId slot : pack.body(as_made.body).slots) {
      const PartId own = detail::own_layer(pack, as_made.body, slot);
      if (own) detail::put_on(pack, character(), own);
    }
  }

  Restored read(std::string_view text) {
    while (!text.empty()) {
      const std::string_view entry = without_outer_blanks(take_until(text, syntax::entry_end));
      if (!entry.empty() && !read_entry(entry)) drop(entry);
    }
    // The rules are asked last, so that the order of the entries does not matter.
    const SlotMask removed = detail::enforce_rules(pack_, character());
    for (std::uint32_t place = 0; place < max_slots; ++place) {
      if ((removed >> place & 1) != 0 && !entry_of_place_[place].empty()) drop(entry_of_place_[place]);
    }
    return restored_;
  }

 private:
  Character& character() { return restored_.character; }

  void drop(std::string_view entry) {
    if (restored_.dropped < dropped_.size()) dropped_[restored_.dropped] = entry;
    ++restored_.dropped;
  }

  bool read_entry(std::string_view entry) {
    std::string_view value = entry;
    std::string_view head = take_until(value, syntax::name_end);
    const bool has_keyword = head.find(syntax::keyword_end) != std::string_view::npos;
    const std::string_view keyword = has_keyword ? take_until(head, syntax::keyword_end) : "";
    const Unescaped unescaped(head);
    const std::string_view name = unescaped.get();

    if (keyword.empty()) return read_gear(entry, name, Unescaped(value).get());
    if (keyword == "show") return read_cosmetic(name, Unescaped(value).get());
    if (keyword == "hide") return hide(pack_, character(), name) == Status::ok;
    if (keyword == "bare") return read_bare(name);
    if (keyword == "dye" || keyword == "recolor")
      return read_palette(keyword == "dye", name, without_outer_blanks(value));
    if (keyword == "face") return read_facing(name);
    if (keyword == "play") return read_channel(name, value);
    return keyword == "follow" && read_follower(name, value);
  }

  bool read_gear(std::string_view entry, std::string_view name, std::string_view color) {
    const PartId item = pack_.find<PartId>(name);
    if (!item || detail::put_on(pack_, character(), item, color) != Status::ok) return false;
    const PartId cut = detail::nearest_part(pack_, item, character().body, color);
    // A later pack may have moved two items of the text into one slot.
    std::string_view& holder = entry_of_place_[detail::at<record::Part>(pack_, cut.index).place];
    if (!holder.empty()) drop(holder);
    const bool has_its_color = detail::color_name(pack_, cut) == color;
    holder = has_its_color ? entry : "";
    return has_its_color;
  }

  bool read_cosmetic(std::string_view name, std::string_view color) {
    const PartId item = pack_.find<PartId>(name);
    const PartId cut = item ? detail::nearest_part(pack_, item, character().body, color) : PartId{};
    return cut && wear_cosmetic(pack_, character(), cut) == Status::ok && detail::color_name(pack_, cut) == color;
  }

  bool read_bare(std::string_view slot) {
    const std::uint32_t place = detail::place_of(pack_, *detail::body_of(pack_, character()), pack_.find<SlotId>(slot));
    if (place != record::none) character().outfit.worn[place].gear = 0;
    return place != record::none;
  }

  bool read_palette(bool is_dye, std::string_view name, std::string_view value) {
    const auto apply = [&](Ref<PaletteId> palette) {
      if (!is_dye) return recolor(pack_, character(), name, palette) == Status::ok;
      return dye(pack_, character(), name.empty() ? Ref<RampId>{} : Ref<RampId>{name}, palette) == Status::ok;
    };
    if (!value.starts_with(syntax::written_palette)) return !value.empty() && apply(Unescaped(value).get());
    const PaletteId made = make_palette(value.substr(1));
    if (!made || apply(made)) return static_cast<bool>(made);
    palettes_->destroy(made);
    return false;
  }

  PaletteId make_palette(std::string_view text) {
    if (palettes_ == nullptr) return {};
    Color overlay{};
    const std::string_view overlay_text = take_until(text, ',');
    if (!overlay_text.empty() && !read_color(overlay_text, overlay)) return {};
    std::vector<Swap> swaps;
    while (!text.empty()) {
      std::string_view to = take_until(text, ',');
      Swap& swap = swaps.emplace_back(Swap{.exact = to.find('+') != std::string_view::npos});
      const std::string_view from = take_until(to, swap.exact ? '+' : '-');
      if (!read_color(from, swap.from) || !read_color(to, swap.to)) return {};
    }
    const Result<PaletteId> made = palettes_->create({swaps, overlay});
    return made ? *made : PaletteId{};
  }

  bool read_facing(std::string_view name) {
    for (std::size_t facing = 0; facing < syntax::facings.size(); ++facing) {
      if (syntax::facings[facing] == name) return face(pack_, character(), static_cast<Facing>(facing)) == Status::ok;
    }
    return false;
  }

  bool read_channel(std::string_view animation, std::string_view numbers) {
    std::uint32_t channel = 0;
    std::int64_t time = 0;
    std::uint32_t flags = 0;
    Channel state;
    Playhead& playhead = state.playhead;
    const auto next = [&](auto& number) { return read_number(take_until(numbers, ','), number); };
    if (!next(channel) || !next(time) || !next(playhead.speed) || !next(playhead.remainder) || !next(flags))
      return false;
    playhead.time = Microseconds{time};
    playhead.looping = (flags & syntax::looping) != 0;
    playhead.paused = (flags & syntax::paused) != 0;
    playhead.ended = (flags & syntax::ended) != 0;
    playhead.fresh = (flags & syntax::fresh) != 0;
    state.anchored = (flags & syntax::anchored) != 0 ? 1 : 0;
    state.slots = (flags & syntax::every_slot) != 0 ? all_slots : 0;
    return detail::resume_channel(pack_, character(), channel, pack_.find<AnimationId>(animation), state) == Status::ok;
  }

  bool read_follower(std::string_view slot, std::string_view number) {
    std::uint32_t channel = 0;
    const SlotMask mask = slot_mask(pack_, character().body, slot);
    if (mask == 0 || !read_number(number, channel) || !detail::is_active(character(), channel)) return false;
    character().channels[channel].slots |= mask;
    return true;
  }

  const Pack& pack_;
  Restored restored_;
  std::span<std::string_view> dropped_;
  Palettes* palettes_;
  std::array<std::string_view, max_slots> entry_of_place_{};
};

}  // namespace

Result<Restored> read_character(const Pack& pack, NameView text, std::span<std::string_view> dropped,
                                Palettes* palettes) noexcept {
  const Unescaped body(take_until(text, syntax::entry_end));
  const Result<Character> as_made = make_character(pack, body.get());
  if (!as_made) return as_made.error();
  return OutfitReader(pack, *as_made, dropped, palettes).read(text);
}

}  // namespace spritepipe

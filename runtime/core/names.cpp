#include <array>

#include "core/tables.hpp"

namespace spritepipe {
namespace {

// Every named record starts with its name, so one view serves them all.
struct Named {
  std::uint32_t name;
};

template <class... Records>
constexpr std::array<std::uint8_t, sizeof...(Records)> table_indices_of() {
  static_assert(((offsetof(Records, name) == 0) && ...));
  return {record::TableIndex<Records>::value...};
}

detail::Table<Named> named_table(const Pack& pack, Kind kind) {
  using namespace record;
  constexpr auto by_kind = table_indices_of<Sprite, Layer, Clip, SliceName, EventName, Palette, Ramp, Body, SlotName,
                                            Part, Set, AnimationName>();
  const auto index = static_cast<std::size_t>(kind);
  return index < by_kind.size() ? detail::PackAccess::table_at<Named>(pack, by_kind[index]) : detail::Table<Named>{};
}

std::uint32_t find_among(const Pack& pack, Kind kind, record::Range range, std::string_view name) {
  const detail::Table<Named> records = named_table(pack, kind);
  for (std::uint32_t index = range.first; index < range.end(); ++index) {
    if (detail::text_at(pack, records[index].name) == name) return index;
  }
  return record::none;
}

}  // namespace

std::uint32_t Pack::count(Kind kind) const noexcept { return named_table(*this, kind).size(); }

std::string_view Pack::name(Kind kind, std::uint32_t index) const noexcept {
  const detail::Table<Named> records = named_table(*this, kind);
  return records.has(index) ? detail::text_at(*this, records[index].name) : "";
}

std::uint32_t Pack::find(Kind kind, NameView name) const noexcept {
  return find_among(*this, kind, {0, count(kind)}, name);
}

ClipId Pack::find_clip(Ref<SpriteId> sprite, NameView name) const noexcept {
  const auto* owner = detail::try_at<record::Sprite>(*this, find(sprite).index);
  return owner == nullptr ? ClipId{} : ClipId{find_among(*this, Kind::clip, owner->clips, name)};
}

LayerId Pack::find_layer(Ref<SpriteId> sprite, NameView name) const noexcept {
  const auto* owner = detail::try_at<record::Sprite>(*this, find(sprite).index);
  const LayerId found = owner == nullptr ? LayerId{} : LayerId{find_among(*this, Kind::layer, owner->layers, name)};
  return found ? found : LayerId{LayerId::unknown};
}

}  // namespace spritepipe

#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "core/tables.hpp"

namespace spritepipe::detail {

// Calls `visit(kind, record)` with a default record of each kind's table. Every such record starts with its name.
template <class Visitor>
constexpr void for_each_kind(Visitor&& visit) {
  using namespace record;
  std::uint8_t kind = 0;
  const auto each = [&](auto... records) { (visit(static_cast<Kind>(kind++), records), ...); };
  each(Sprite{}, Layer{}, Clip{}, SliceName{}, EventName{}, Palette{}, Ramp{}, Body{}, SlotName{}, Part{}, Set{},
       AnimationName{});
}

// Layers and clips are named only within their sprite.
constexpr bool is_indexed(Kind kind) { return kind != Kind::layer && kind != Kind::clip; }

// As Pack::find, for the name that `pieces` make when they are joined.
std::uint32_t find_joined(const Pack& pack, Kind kind, std::initializer_list<std::string_view> pieces);

}  // namespace spritepipe::detail

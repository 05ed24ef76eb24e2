#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace spritepipe {

/// The kinds of named thing in a pack. Layers and clips are named within their sprite, all others within the pack.
enum class Kind : std::uint8_t { sprite, layer, clip, slice, event, palette, ramp, body, slot, part, set, animation };

/// A position in one of a pack's tables, counted from 0. A default id names nothing.
template <Kind K>
struct Id {
  static constexpr Kind kind = K;
  static constexpr std::uint32_t none = 0xFFFFFFFF;
  /// What a failed search gives. It tests false too, but a call that is handed it fails, where `none` may mean "clear".
  static constexpr std::uint32_t unknown = 0xFFFFFFFE;

  std::uint32_t index = none;

  constexpr explicit operator bool() const noexcept { return index < unknown; }
  friend constexpr bool operator==(Id, Id) = default;
};

using SpriteId = Id<Kind::sprite>;
using LayerId = Id<Kind::layer>;
using ClipId = Id<Kind::clip>;
using SliceId = Id<Kind::slice>;  ///< A slice name such as "hit", the same id in every sprite.
using EventId = Id<Kind::event>;
using PaletteId = Id<Kind::palette>;
using RampId = Id<Kind::ramp>;
using BodyId = Id<Kind::body>;
using SlotId = Id<Kind::slot>;  ///< A slot name such as "hair", the same id in every body.
using PartId = Id<Kind::part>;
using SetId = Id<Kind::set>;
using AnimationId = Id<Kind::animation>;  ///< A name such as "walk"; each body has clips for it, by facing.

/// An argument that is a name: any text that gives a `std::string_view`, and also a null pointer, which is empty.
struct NameView : std::string_view {
  constexpr NameView() noexcept = default;
  constexpr NameView(const char* text, std::size_t length) noexcept : std::string_view(text, length) {}
  constexpr NameView(const char* text) noexcept : std::string_view(text != nullptr ? text : std::string_view()) {}
  template <std::convertible_to<std::string_view> Text>
  requires(!std::is_convertible_v<const Text&, const char*>) constexpr NameView(const Text& text) noexcept
      : std::string_view(text) {}
};

/// An argument that is either an id or a name. A name costs a binary search, so hot code keeps ids.
template <class IdType>
struct Ref {
  IdType id;
  std::string_view name;

  constexpr Ref() noexcept = default;
  constexpr Ref(IdType known) noexcept : id(known) {}
  template <std::convertible_to<NameView> Text>
  constexpr Ref(const Text& text) noexcept : name(NameView(text)) {}

  /// True for a default argument and for a null name, which ask for nothing.
  [[nodiscard]] constexpr bool empty() const noexcept { return id == IdType{} && name.data() == nullptr; }
};

}  // namespace spritepipe

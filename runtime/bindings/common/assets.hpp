#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "spritepipe/palettes.hpp"

/// What the web package and the Godot add-on share: the runtime by names, with errors in words.
namespace spritepipe::binding {

/// A pack, and the palettes that have been made for it.
struct Assets {
  explicit Assets(const Pack& opened) : pack(opened), palettes(opened) {}

  Pack pack;
  Palettes palettes;
};

/// Scripts free their objects in any order, so each object keeps the assets alive.
using SharedAssets = std::shared_ptr<Assets>;

/// Views of a pack's text.
using Names = std::vector<std::string_view>;

[[nodiscard]] Names names_of(const Pack& pack, Kind kind);
[[nodiscard]] Names outfits_of(const Pack& pack);
/// Without the ramp's name in front.
Result<Names> variants_of(const Pack& pack, std::string_view ramp);
/// "teal" for the palette "hair/teal" of the ramp "hair". Any other palette keeps its whole name.
[[nodiscard]] std::string_view variant_name(const Pack& pack, PaletteId palette);

/// All that one of the runtime's `list_` functions gives. `list` takes the room to write in.
template <class Value, class List>
[[nodiscard]] std::vector<Value> listed(List list) {
  std::vector<Value> values(list(std::span<Value>{}));
  list(std::span(values));
  return values;
}

[[nodiscard]] inline bool failed(const Error& error) { return error.status != Status::ok; }
/// The message is cut short where it does not fit.
[[nodiscard]] Error error_of(Status status, std::string_view message);
[[nodiscard]] std::string in_quotes(std::string_view name);
/// As in: there is no slot "har"; the choices are hair, hat
[[nodiscard]] Error unknown(std::string_view noun, std::string_view name, const Names& choices);

}  // namespace spritepipe::binding

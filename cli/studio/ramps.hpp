#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "model/palette.hpp"
#include "spritepipe/palettes.hpp"

namespace spritepipe::studio {

struct Variant {
  std::string name{};
  std::vector<Color> colors{};  ///< By stored index.

  friend bool operator==(const Variant&, const Variant&) = default;
};

/// A ramp as the editor holds it. An entry is known by its stored index, which no edit changes.
struct Ramp {
  std::string name{};
  std::vector<Color> drawn{};  ///< As in the art.
  std::vector<std::string> entry_names{};
  std::vector<int> listed{};  ///< Every stored index, in the order that the editor shows.
  std::vector<Variant> variants{};
  std::vector<std::string> slots{};  ///< Those that it reaches; empty for all.

  friend bool operator==(const Ramp&, const Ramp&) = default;
};

using Ramps = std::vector<Ramp>;

/// The first of `items` with this name, or null.
template <class Items>
[[nodiscard]] auto* named(Items& items, std::string_view name) {
  for (auto& item : items) {
    if (item.name == name) return &item;
  }
  return static_cast<decltype(&items[0])>(nullptr);
}

/// With unnamed entries in stored order, and no variants.
[[nodiscard]] Ramp ramp_of(std::string name, std::vector<Color> drawn);
/// Without those of colour groups, which follow from the art and so cannot be edited.
[[nodiscard]] Ramps ramps_in(const Pack& pack);
/// The colours that a sprite is drawn in, made opaque, from dark to light.
[[nodiscard]] std::vector<Color> colors_in(const Pack& pack, SpriteId sprite);

/// Moves these entries to the front of the list, in this order.
void list_first(Ramp& ramp, const std::vector<int>& entries);
/// Whether the names or the order differ from what was saved, or with nothing saved from those of a new ramp.
[[nodiscard]] bool relabelled(const Ramp* saved, const Ramp& ramp);

/// The stem of the file that holds a ramp's drawn colours, which no variant may have.
inline constexpr const char* drawn_name = "base";
/// A name that a file can have on any system: `name` itself, if it is one.
[[nodiscard]] std::string file_name_for(std::string_view name);
/// By its extension, or for `.ase`, which Aseprite uses too, by its start. Pictures do not count.
[[nodiscard]] bool is_palette_file(const Files& files, const Path& path);

/// A variant, or with none the drawn colours, in stored order and with the entries' names.
[[nodiscard]] model::Palette palette_of(const Ramp& ramp, const Variant* variant);

/// An empty `slot` stands for a plain sprite, which every ramp reaches.
[[nodiscard]] bool reaches(const Ramp& ramp, std::string_view slot);
[[nodiscard]] inline Swap swap_for(Color drawn, Color to) { return {drawn, to, drawn.a != 255}; }
/// The entry that recolours a source colour.
[[nodiscard]] std::optional<int> entry_of(const Ramp& ramp, Color source);

}  // namespace spritepipe::studio

#include "studio/ramps.hpp"

#include <algorithm>
#include <numeric>

#include "base/file_kind.hpp"
#include "base/file_names.hpp"
#include "model/color_census.hpp"
#include "packs/pack_names.hpp"
#include "packs/stored_sprite.hpp"
#include "packs/wardrobe.hpp"

namespace spritepipe::studio {
namespace {

Variant baked_variant(const Pack& pack, const Palettes& palettes, PaletteId id, const Ramp& ramp) {
  Variant variant{std::string(pack.name(id)), ramp.drawn};
  if (variant.name.starts_with(ramp.name + "/")) variant.name.erase(0, ramp.name.size() + 1);
  const std::span<const Swap> swaps = palettes.get(id).swaps;
  for (Color& color : variant.colors) {
    const auto swap = std::find_if(swaps.begin(), swaps.end(), [&](const Swap& one) { return one.from == color; });
    if (swap != swaps.end()) color = swap->to;
  }
  return variant;
}

Ramp baked_ramp(const Pack& pack, RampId id) {
  Ramp ramp = ramp_of(std::string(pack.name(id)), std::vector<Color>(pack.ramp(id).entry_count));
  for (const int index : ramp.listed) {
    const RampEntry entry = pack.ramp_entry(id, index);
    ramp.drawn[index] = entry.color;
    ramp.entry_names[index] = entry.name;
  }
  ramp.slots = packs::slots_of_ramp(pack, id);
  return ramp;
}

}  // namespace

Ramp ramp_of(std::string name, std::vector<Color> drawn) {
  const std::size_t count = drawn.size();
  Ramp ramp{std::move(name), std::move(drawn), std::vector<std::string>(count), std::vector<int>(count)};
  std::iota(ramp.listed.begin(), ramp.listed.end(), 0);
  return ramp;
}

Ramps ramps_in(const Pack& pack) {
  Ramps ramps;
  for (RampId id{0}; id.index < pack.count(Kind::ramp); ++id.index) ramps.push_back(baked_ramp(pack, id));
  const Palettes palettes(pack);
  for (PaletteId id{0}; id.index < pack.count(Kind::palette); ++id.index) {
    const RampId ramp = pack.ramp_of(id);
    if (!ramp) continue;
    Variant variant = baked_variant(pack, palettes, id, ramps[ramp.index]);
    if (variant != Variant{drawn_name, ramps[ramp.index].drawn})
      ramps[ramp.index].variants.push_back(std::move(variant));
  }
  std::erase_if(ramps,
                [&](const Ramp& ramp) { return packs::is_of_a_color_group(pack, pack.find<RampId>(ramp.name)); });
  return ramps;
}

std::vector<Color> colors_in(const Pack& pack, SpriteId sprite) {
  model::ColorCensus census;
  for (const LayerId layer : packs::layers_of(pack, {sprite})) {
    for (const Color color : packs::lut_row_of(pack, layer)) {
      if (color.a != 0) census.add({color.r, color.g, color.b, 255});
    }
  }
  std::vector<Color> colors = census.colors();
  std::ranges::stable_sort(colors, {}, model::luma);
  return colors;
}

void list_first(Ramp& ramp, const std::vector<int>& entries) {
  const auto rank = [&](int entry) { return std::find(entries.begin(), entries.end(), entry); };
  std::stable_sort(ramp.listed.begin(), ramp.listed.end(), [&](int a, int b) { return rank(a) < rank(b); });
}

bool relabelled(const Ramp* saved, const Ramp& ramp) {
  const Ramp before = saved != nullptr ? *saved : ramp_of({}, ramp.drawn);
  return before.entry_names != ramp.entry_names || before.listed != ramp.listed;
}

std::string file_name_for(std::string_view name) {
  return file_names_for({std::string(name)}, Slashes::are_replaced).front();
}

bool is_palette_file(const Files& files, const Path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".ase") return kind_of(files.peek(path, signature_bytes)) == FileKind::swatches;
  return extension == ".hex" || extension == ".gpl" || extension == ".pal" || extension == ".act" ||
         extension == ".txt";
}

model::Palette palette_of(const Ramp& ramp, const Variant* variant) {
  model::Palette palette = model::palette_of(variant == nullptr ? ramp.drawn : variant->colors);
  palette.name = variant == nullptr ? ramp.name : ramp.name + "/" + variant->name;
  for (const int entry : ramp.listed) palette.entries[entry].name = ramp.entry_names[entry];
  return palette;
}

bool reaches(const Ramp& ramp, std::string_view slot) {
  return slot.empty() || ramp.slots.empty() || std::count(ramp.slots.begin(), ramp.slots.end(), slot) != 0;
}

std::optional<int> entry_of(const Ramp& ramp, Color source) {
  // An opaque entry also covers its antialiased edges.
  const Color opaque{source.r, source.g, source.b, 255};
  const auto found = std::find_if(ramp.drawn.begin(), ramp.drawn.end(),
                                  [&](Color drawn) { return drawn == source || drawn == opaque; });
  return found == ramp.drawn.end() ? std::nullopt : std::optional(static_cast<int>(found - ramp.drawn.begin()));
}

}  // namespace spritepipe::studio

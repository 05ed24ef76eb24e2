#include "bake/project/ramps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using RampEntries = std::vector<model::RampColor>;

std::vector<std::string> entry_names(const RampEntries& entries) { return mapped(entries, &model::RampColor::name); }

// Editors fill in "Untitled" and the like, which identifies nothing.
bool all_named(const RampEntries& entries) {
  const std::vector<std::string> names = entry_names(entries);
  const std::set<std::string> distinct(names.begin(), names.end());
  return distinct.size() == names.size() && !distinct.contains("");
}

bool all_indexed(const RampEntries& entries) {
  return std::ranges::all_of(entries, [](const model::RampColor& entry) { return entry.index.has_value(); });
}

// Palettes from elsewhere often name each entry for its own colour; such names pair nothing.
bool pairs_by_name(const RampEntries& base, const RampEntries& variant) {
  if (!all_named(base) || !all_named(variant)) return false;
  if (!all_indexed(base) || !all_indexed(variant)) return true;
  const std::vector<std::string> names = entry_names(base);
  return std::ranges::any_of(entry_names(variant), [&](const std::string& name) { return contains(names, name); });
}

std::size_t entry_with_index(const model::RampColors& base, const model::RampColor& wanted) {
  const auto found = std::ranges::find(base.entries, wanted.index, &model::RampColor::index);
  if (found != base.entries.end()) return found - base.entries.begin();
  throw Failure(
      wanted.origin.says(fmt::format("the ramp \"{}\" has no entry {}", base.name.text, wanted.index.value_or(0))));
}

model::RampColors shipped_ramp(const Pack* base, const Name& name) {
  if (base == nullptr) throw Failure(name.origin.says("the ramp has no colours", "give it \"colors\""));
  std::vector<std::string> names;
  for (std::uint32_t i = 0; i < base->count(Kind::ramp); ++i) names.emplace_back(base->name(RampId{i}));
  const RampId id{static_cast<std::uint32_t>(model::position_of(name, names, "ramp of the base pack"))};
  model::RampColors colors{name};
  for (std::uint32_t i = 0; i < base->ramp(id).entry_count; ++i) {
    const RampEntry entry = base->ramp_entry(id, i);
    colors.entries.push_back({std::string(entry.name), static_cast<int>(i), entry.color, name.origin});
  }
  return colors;
}

RampEntries labelled(RampEntries entries, const std::vector<model::EntryLabel>& labels) {
  for (const model::EntryLabel& label : labels) {
    if (label.index >= std::ssize(entries)) {
      throw Failure(label.origin.says(fmt::format("the ramp's entries run from 0 to {}", entries.size() - 1)));
    }
    if (!label.name.empty()) entries[label.index].name = label.name;
  }
  return entries;
}

std::vector<record::Swap> variant_swaps(const model::RampColors& base, const model::RampColors& variant,
                                        bool twins_may_differ) {
  const std::vector<Color> colors = paired_colors(base, variant);
  std::vector<record::Swap> swaps;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const Color from = base.entries[i].color;
    for (std::size_t earlier = 0; earlier < i && !twins_may_differ; ++earlier) {
      if (swaps[earlier].from != from || colors[earlier] == colors[i]) continue;
      throw Failure(variant.name.origin.says(
          fmt::format("\"{}\" tells entries {} and {} of \"{}\" apart, but the art draws both in {:02x}{:02x}{:02x}",
                      variant.name.text, earlier, i, base.name.text, from.r, from.g, from.b),
          "give them different colours in the art and the ramp, or draw the art as an index map"));
    }
    swaps.push_back({from, colors[i], from.a == 255 ? 0U : 1U});
  }
  return swaps;
}

record::Range add_ramp_slots(PackBuilder& builder, const model::Ramp& ramp) {
  const auto name_of_slot = [&](record::SlotName slot) { return std::string(builder.text(slot.name)); };
  const std::vector<std::string> names = mapped(builder.all<record::SlotName>(), name_of_slot);
  return builder.add_all(mapped(ramp.slots, [&](const Name& slot) {
    return record::SlotRef{SlotId{static_cast<std::uint32_t>(model::position_of(slot, names, "slot"))}};
  }));
}

void add_named_palette(PackBuilder& builder, std::set<std::string>& names, const Name& name, record::Palette palette) {
  if (!names.insert(name.text).second) {
    throw Failure(name.origin.says(fmt::format("there are two palettes named \"{}\"", name.text)));
  }
  palette.name = builder.intern(name.text);
  builder.add(palette);
}

void warn_of_unused_ramps(const model::Project& project, const IndexedSprites& sprites, Diagnostics& diagnostics) {
  std::unordered_set<std::uint32_t> used;
  for (const auto& indexed : sprites) {
    for (const Color color : indexed->sprite.index_palette) used.insert(model::opaque_key(color));
    for (const IndexedLayer& layer : indexed->layers) {
      for (const Color color : layer.row) used.insert(color.a == 0 ? 0 : model::opaque_key(color));
    }
  }
  for (const model::Ramp& ramp : project.ramps) {
    const auto is_used = [&](const model::RampColor& entry) { return used.contains(model::opaque_key(entry.color)); };
    if (std::ranges::any_of(ramp.base.entries, is_used)) continue;
    diagnostics.warn(ramp.name.origin.says(fmt::format("no sprite has any colour of the ramp \"{}\"", ramp.name.text),
                                           "\"colors\" are those that the art is drawn in"));
  }
}

}  // namespace

model::RampColors in_stored_order(model::RampColors colors) {
  std::ranges::stable_sort(colors.entries, {}, &model::RampColor::index);
  return colors;
}

std::vector<Color> paired_colors(const model::RampColors& base, const model::RampColors& variant) {
  std::vector<Color> colors = mapped(base.entries, &model::RampColor::color);
  if (pairs_by_name(base.entries, variant.entries)) {
    const std::vector<std::string> names = entry_names(base.entries);
    for (const model::RampColor& entry : variant.entries) {
      colors[model::position_of({entry.name, entry.origin}, names, "entry")] = entry.color;
    }
    return colors;
  }
  if (!all_indexed(base.entries) || !all_indexed(variant.entries)) {
    throw Failure(variant.name.origin.says(
        fmt::format("the entries of \"{}\" cannot be paired with those of \"{}\"", variant.name.text, base.name.text),
        R"(name the entries of both, or write each named one as {"index": 0, "color": "..."})"));
  }
  if (variant.entries.size() != base.entries.size()) {
    throw Failure(variant.name.origin.says(
        fmt::format("{} has {} colours, but {} has {}", variant.file.empty() ? "the variant" : variant.file,
                    variant.entries.size(), base.file.empty() ? "the ramp" : base.file, base.entries.size())));
  }
  for (const model::RampColor& entry : variant.entries) colors[entry_with_index(base, entry)] = entry.color;
  return colors;
}

void add_project_palettes(PackBuilder& builder, const model::Project& project, const IndexedSprites& sprites,
                          const Pack* base, Diagnostics& diagnostics) {
  std::set<std::string> names;
  for (const model::Ramp& ramp : project.ramps) {
    const model::RampColors colors =
        ramp.base.entries.empty() ? shipped_ramp(base, ramp.name) : in_stored_order(ramp.base);
    const auto entries = mapped(labelled(colors.entries, ramp.labels), [&](const model::RampColor& entry) {
      return record::RampEntry{builder.intern(entry.name), entry.color};
    });
    const std::uint32_t id = builder.add(
        record::Ramp{builder.intern(ramp.name.text), builder.add_all(entries), add_ramp_slots(builder, ramp)});
    // Only an index map can tell equal colours apart. An add-on cannot see whether its base has one.
    const bool twins_may_differ = ramp.indexes_art || ramp.base.entries.empty();
    for (const model::RampColors& variant : ramp.variants) {
      const record::Range swaps = builder.add_all(variant_swaps(colors, variant, twins_may_differ));
      const Name name{ramp.name.text + "/" + variant.name.text, variant.name.origin};
      add_named_palette(builder, names, name, {.ramp = id, .swaps = swaps});
    }
  }
  for (const model::FreePalette& palette : project.palettes) {
    std::vector<record::Swap> swaps;
    for (const Swap& swap : palette.swaps) swaps.push_back({swap.from, swap.to, swap.exact ? 1U : 0U});
    add_named_palette(builder, names, palette.name, {.swaps = builder.add_all(swaps), .overlay = palette.overlay});
  }
  if (base == nullptr && !project.ramps.empty()) warn_of_unused_ramps(project, sprites, diagnostics);
}

}  // namespace spritepipe::bake

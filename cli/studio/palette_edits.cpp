#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostics.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "studio/palette_editor.hpp"

namespace spritepipe::studio {
namespace {

[[noreturn]] void refuse(std::string cause) { throw Failure({.cause = std::move(cause)}); }

// A variant's name becomes a file's name, on any system.
void check_variant_name(const Ramp& ramp, const std::string& name) {
  if (lower_case(name) == drawn_name) refuse(fmt::format("\"{}\" stands for the colours as drawn", name));
  if (file_name_for(name) != name) {
    refuse(fmt::format("\"{}\" cannot name a variant, since no file could have that name", name));
  }
  for (const Variant& variant : ramp.variants) {
    if (caseless_key(variant.name) != caseless_key(name)) continue;
    refuse(fmt::format("{} already has a variant named \"{}\"", ramp.name, variant.name));
  }
}

// The art cannot tell apart entries that are drawn in one colour, so what happens to one happens to all.
void keep_twins_equal(const Ramp& ramp, const std::vector<Color>& before, std::vector<Color>& after) {
  const std::vector<Color> edited = after;
  for (std::size_t changed = 0; changed < edited.size(); ++changed) {
    if (edited[changed] == before[changed]) continue;
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (ramp.drawn[i] == ramp.drawn[changed]) after[i] = edited[changed];
    }
  }
}

std::optional<std::size_t> entry_named(const Ramp& ramp, const std::string& name) {
  const auto& names = ramp.entry_names;
  if (name.empty() || std::count(names.begin(), names.end(), name) != 1) return std::nullopt;
  return std::find(names.begin(), names.end(), name) - names.begin();
}

}  // namespace

void PaletteEditor::wear_copy(Ramp& ramp, const std::string& name) {
  ramp.variants.push_back({name, colors(ramp)});
  wear(ramp.name, name);
}

void PaletteEditor::edit_colors(const std::function<void(std::vector<Color>&)>& change) {
  edit([&](Ramp& ramp) {
    std::vector<Color> edited = colors(ramp);
    change(edited);
    if (edited == colors(ramp)) return;
    keep_twins_equal(ramp, colors(ramp), edited);
    if (worn(ramp) == nullptr) wear_copy(ramp, free_variant_name());
    named(ramp.variants, worn(ramp)->name)->colors = std::move(edited);
  });
}

void PaletteEditor::edit_selected(const std::function<Color(Color color, int entry)>& change) {
  edit_colors([&](std::vector<Color>& colors) {
    for (const int entry : selection()) colors[entry] = change(colors[entry], entry);
  });
}

void PaletteEditor::set_color(Color color) {
  edit_selected([&](Color, int) { return color; });
}

void PaletteEditor::type_color(const std::string& hex) {
  const std::optional<model::TypedColor> typed = model::parse_color(trimmed(hex));
  if (!typed) refuse(fmt::format("\"{}\" is not a colour; type rrggbb or rrggbbaa", hex));
  set_color(typed->color);
}

void PaletteEditor::toggle_transparent() {
  if (selection().empty()) return;
  const bool hidden = colors(*ramp())[lead()].a == 0;
  edit_selected([&](Color color, int entry) {
    color.a = hidden ? ramp()->drawn[entry].a : 0;
    return color;
  });
}

void PaletteEditor::restore_drawn() {
  edit_selected([&](Color, int entry) { return ramp()->drawn[entry]; });
}

void PaletteEditor::adjust(const model::ColorChange& change, Scope scope) {
  edit_colors([&](std::vector<Color>& colors) {
    std::vector<bool> is_chosen(colors.size(), scope == Scope::ramp);
    for (const int entry : selection()) is_chosen[entry] = true;
    model::change_chosen(colors, is_chosen, change);
  });
}

std::vector<int> PaletteEditor::selected_as_listed() const {
  std::vector<int> entries = ramp() == nullptr ? std::vector<int>{} : ramp()->listed;
  std::erase_if(entries, [&](int entry) { return !selection().contains(entry); });
  return entries;
}

void PaletteEditor::copy() {
  copied_.clear();
  for (const int entry : selected_as_listed()) copied_.push_back(colors(*ramp())[entry]);
}

void PaletteEditor::paste() {
  std::vector<int> targets = selected_as_listed();
  if (copied_.empty() || targets.empty()) return;
  const std::vector<int>& listed = ramp()->listed;
  if (targets.size() == 1 && copied_.size() > 1) {
    targets.assign(std::find(listed.begin(), listed.end(), targets[0]), listed.end());
    targets.resize(std::min(targets.size(), copied_.size()));
  }
  edit_colors([&](std::vector<Color>& colors) {
    for (std::size_t i = 0; i < targets.size(); ++i) colors[targets[i]] = copied_[i % copied_.size()];
  });
}

void PaletteEditor::rename(int entry, const std::string& name) {
  edit([&](Ramp& ramp) {
    if (name == ramp.entry_names.at(entry)) return;
    if (name.empty()) refuse("an entry's name cannot be empty");
    if (std::count(ramp.entry_names.begin(), ramp.entry_names.end(), name) != 0) {
      refuse(fmt::format("{} already has an entry named \"{}\"", ramp.name, name));
    }
    ramp.entry_names[entry] = name;
  });
}

void PaletteEditor::move(int entry, int position) {
  edit([&](Ramp& ramp) {
    const bool was_listed = std::erase(ramp.listed, entry) > 0;
    if (!was_listed) return;
    ramp.listed.insert(ramp.listed.begin() + std::clamp(position, 0, static_cast<int>(ramp.listed.size())), entry);
  });
}

void PaletteEditor::add_variant(const std::string& name) {
  edit([&](Ramp& ramp) {
    check_variant_name(ramp, name);
    wear_copy(ramp, name);
  });
}

std::string PaletteEditor::free_variant_name() const {
  std::string name = "custom";
  for (int n = 2; ramp() != nullptr && named(ramp()->variants, name) != nullptr; ++n)
    name = fmt::format("custom_{}", n);
  return name;
}

void PaletteEditor::import_palette(const model::Palette& palette, const std::string& file) {
  edit_colors([&](std::vector<Color>& colors) {
    const auto is_known = [&](const model::PaletteEntry& entry) {
      return entry_named(*ramp(), entry.name).has_value();
    };
    if (std::all_of(palette.entries.begin(), palette.entries.end(), is_known)) {
      for (const model::PaletteEntry& entry : palette.entries)
        colors[entry_named(*ramp(), entry.name).value_or(0)] = entry.color;
    } else if (palette.entries.size() == colors.size()) {
      colors = model::colors_of(palette);
    } else {
      throw Failure({.file = file,
                     .cause = fmt::format("it has {} colours, but the ramp \"{}\" has {}", palette.entries.size(),
                                          ramp()->name, colors.size())});
    }
  });
}

model::Palette PaletteEditor::exported() const {
  return ramp() == nullptr ? model::Palette{} : palette_of(*ramp(), worn(*ramp()));
}

}  // namespace spritepipe::studio

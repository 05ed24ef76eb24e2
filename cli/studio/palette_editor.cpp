// What is open, worn and selected, and the history. The edits themselves are in palette_edits.cpp.

#include "studio/palette_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace spritepipe::studio {
namespace {

constexpr std::size_t longest_history = 1000;  // Each step is a copy of all ramps, so memory needs a bound.

// Changes to `before` that made `edited`, made again to `after`, which has the same entries.
Ramp with_edits(const Ramp& before, const Ramp& edited, Ramp after) {
  if (edited.entry_names != before.entry_names) after.entry_names = edited.entry_names;
  if (edited.listed != before.listed) after.listed = edited.listed;
  for (const Variant& variant : edited.variants) {
    const Variant* old = named(before.variants, variant.name);
    Variant* fresh = named(after.variants, variant.name);
    if (fresh == nullptr && (old == nullptr || *old != variant)) after.variants.push_back(variant);
    for (std::size_t i = 0; fresh != nullptr && i < variant.colors.size(); ++i) {
      if (old == nullptr || old->colors[i] != variant.colors[i]) fresh->colors[i] = variant.colors[i];
    }
  }
  return after;
}

}  // namespace

PaletteEditor::PaletteEditor(Ramps saved) : saved_(std::move(saved)), now_{saved_} {
  if (!saved_.empty()) open(saved_.front().name);
}

bool PaletteEditor::unsaved(const Ramp& ramp) const {
  const Ramp* before = named(saved_, ramp.name);
  if (before == nullptr) return ramp != ramp_of(ramp.name, ramp.drawn);
  // Saving never removes a variant, so one that was undone after it was saved is no difference.
  return before->drawn.size() != ramp.drawn.size() || with_edits(*before, ramp, *before) != *before;
}

bool PaletteEditor::unsaved() const {
  return std::any_of(now_.ramps.begin(), now_.ramps.end(), [&](const Ramp& ramp) { return unsaved(ramp); });
}

void PaletteEditor::mark_saved() {
  for (const Ramp& ramp : now_.ramps) {
    if (!unsaved(ramp)) continue;
    Ramp* before = named(saved_, ramp.name);
    if (before == nullptr) before = &saved_.emplace_back();
    *before = ramp;
  }
}

// A three-way merge, as in version control: `saved_` is the common base, the state holds our edits, and `saved` is what
// the files hold now. Our edits win, colour by colour. If a ramp's length has changed, they cannot be matched to its
// entries, so the edited ramp is kept whole.
void PaletteEditor::rebase(State& state, const Ramps& saved) const {
  Ramps merged = saved;
  for (const Ramp& ramp : state.ramps) {
    const Ramp* before = named(saved_, ramp.name);
    Ramp* after = named(merged, ramp.name);
    if (before != nullptr && *before == ramp) continue;
    if (after == nullptr) {
      merged.push_back(ramp);
    } else if (before != nullptr && before->drawn.size() == ramp.drawn.size() &&
               after->drawn.size() == ramp.drawn.size()) {
      *after = with_edits(*before, ramp, *after);
    } else {
      *after = ramp;
    }
  }
  state.ramps = std::move(merged);
  const Ramp* open = named(state.ramps, state.open);
  const int count = open == nullptr ? 0 : static_cast<int>(open->drawn.size());
  state.selection.erase(state.selection.lower_bound(count), state.selection.end());
  if (state.lead >= count) state.lead = 0;
}

void PaletteEditor::reload(Ramps saved) {
  rebase(now_, saved);
  for (State& state : past_) rebase(state, saved);
  for (State& state : future_) rebase(state, saved);
  saved_ = std::move(saved);
}

void PaletteEditor::open(const std::string& ramp) {
  if (ramp == now_.open) return;
  now_.open = ramp;
  now_.selection.clear();
  now_.lead = 0;
  select(this->ramp() == nullptr || this->ramp()->listed.empty() ? 0 : this->ramp()->listed.front());
}

void PaletteEditor::forget_untouched() {
  std::erase_if(now_.ramps, [&](const Ramp& ramp) { return named(saved_, ramp.name) == nullptr && !unsaved(ramp); });
  if (ramp() == nullptr) open(now_.ramps.empty() ? "" : now_.ramps.front().name);
}

void PaletteEditor::open_new(const std::string& name, std::vector<Color> drawn) {
  std::string unused = name;
  for (int n = 2; named(now_.ramps, unused) != nullptr; ++n) unused = name + "_" + std::to_string(n);
  now_.ramps.push_back(ramp_of(unused, std::move(drawn)));
  now_.open.clear();
  open(unused);
}

const Ramp* PaletteEditor::ramp_with(Color source, std::string_view slot) const {
  const auto has_it = [&](const Ramp& ramp) { return reaches(ramp, slot) && entry_of(ramp, source); };
  if (ramp() != nullptr && has_it(*ramp())) return ramp();
  const auto found = std::find_if(now_.ramps.begin(), now_.ramps.end(), has_it);
  return found != now_.ramps.end() ? &*found : nullptr;
}

std::optional<int> PaletteEditor::open_color(Color source, std::string_view slot) {
  const Ramp* holder = ramp_with(source, slot);
  if (holder == nullptr) return std::nullopt;
  open(holder->name);
  return entry_of(*holder, source);
}

const Variant* PaletteEditor::worn(const Ramp& ramp) const {
  const auto found = now_.worn.find(ramp.name);
  return found == now_.worn.end() ? nullptr : named(ramp.variants, found->second);
}

void PaletteEditor::wear(const std::string& ramp, const std::string& variant) { now_.worn[ramp] = variant; }

const std::vector<Color>& PaletteEditor::colors(const Ramp& ramp) const {
  const Variant* variant = worn(ramp);
  return variant == nullptr ? ramp.drawn : variant->colors;
}

std::string PaletteEditor::describe(const Ramp& ramp, int entry) const {
  const std::string& name = ramp.entry_names[entry];
  return fmt::format("{} entry {}{}    {}", ramp.name, entry, name.empty() ? "" : " (" + name + ")",
                     model::hex_of(colors(ramp)[entry]));
}

std::vector<Swap> PaletteEditor::swaps(std::string_view slot) const {
  std::vector<Swap> swaps;
  for (const Ramp& ramp : now_.ramps) {
    if (worn(ramp) == nullptr || !reaches(ramp, slot)) continue;
    for (std::size_t i = 0; i < ramp.drawn.size(); ++i) {
      swaps.push_back(swap_for(ramp.drawn[i], colors(ramp)[i]));
    }
  }
  return swaps;
}

void PaletteEditor::select(int entry) {
  now_.selection.clear();
  toggle(entry);
}

void PaletteEditor::toggle(int entry) {
  if (ramp() == nullptr || entry < 0 || entry >= std::ssize(ramp()->drawn)) return;
  if (!now_.selection.contains(entry)) {
    now_.selection.insert(entry);
    now_.lead = entry;
  } else if (now_.selection.size() > 1) {
    now_.selection.erase(entry);
    if (now_.lead == entry) now_.lead = *now_.selection.begin();
  }
}

void PaletteEditor::select_through(int entry) {
  if (ramp() == nullptr) return;
  const std::vector<int>& listed = ramp()->listed;
  const auto from = std::find(listed.begin(), listed.end(), now_.lead);
  const auto to = std::find(listed.begin(), listed.end(), entry);
  if (from != listed.end() && to != listed.end()) now_.selection = {std::min(from, to), std::max(from, to) + 1};
}

void PaletteEditor::select_next(int steps) {
  if (ramp() == nullptr || ramp()->listed.empty()) return;
  const std::vector<int>& listed = ramp()->listed;
  const std::ptrdiff_t count = std::ssize(listed);
  const std::ptrdiff_t position = std::ranges::find(listed, now_.lead) - listed.begin();
  select(listed[(position + steps % count + count) % count]);
}

void PaletteEditor::select_all() {
  if (ramp() != nullptr) now_.selection = {ramp()->listed.begin(), ramp()->listed.end()};
}

// Every edit passes through here, and leaves a copy of the state before it in the history. Within a drag, the previous
// edit is undone first, so that a slider always acts on the colours from before the drag.
void PaletteEditor::edit(const std::function<void(Ramp&)>& change) {
  if (dragged_) {
    now_ = std::move(past_.back());
    past_.pop_back();
    dragged_ = false;
  }
  if (ramp() == nullptr) return;
  State before = now_;
  change(*named(now_.ramps, now_.open));
  if (now_.ramps == before.ramps) return;
  if (past_.size() == longest_history) past_.erase(past_.begin());
  past_.push_back(std::move(before));
  future_.clear();
  dragged_ = dragging_;
}

void PaletteEditor::undo() {
  if (past_.empty()) return;
  end_drag();
  future_.push_back(std::exchange(now_, std::move(past_.back())));
  past_.pop_back();
}

void PaletteEditor::redo() {
  if (future_.empty()) return;
  end_drag();
  past_.push_back(std::exchange(now_, std::move(future_.back())));
  future_.pop_back();
}

}  // namespace spritepipe::studio

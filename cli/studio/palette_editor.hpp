#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/color_change.hpp"
#include "model/palette.hpp"
#include "studio/ramps.hpp"

namespace spritepipe::studio {

/// Ramps under edit, with a selection and a history. It knows no window and no file.
///
/// One ramp is open at a time, and each ramp has one variant that is worn. The colours that the art is drawn in are
/// never edited: changing a ramp that is worn as drawn starts a new variant. Refused edits throw Failure.
class PaletteEditor {
 public:
  enum class Scope { ramp, selection };

  explicit PaletteEditor(Ramps saved = {});

  [[nodiscard]] const Ramps& ramps() const { return now_.ramps; }
  [[nodiscard]] const Ramps& saved() const { return saved_; }
  [[nodiscard]] bool unsaved(const Ramp& ramp) const;
  [[nodiscard]] bool unsaved() const;
  void mark_saved();
  /// Takes over what the files now hold, except where that would lose an edit.
  void reload(Ramps saved);

  /// The open ramp, or null.
  [[nodiscard]] const Ramp* ramp() const { return named(now_.ramps, now_.open); }
  void open(const std::string& ramp);
  /// Opens a ramp for colours that have none. It needs saving only once it has a variant.
  void open_new(const std::string& name, std::vector<Color> drawn);
  /// Drops such ramps if they were only looked at.
  void forget_untouched();
  /// The ramp that has a source colour in this slot, the open one before others; or null.
  [[nodiscard]] const Ramp* ramp_with(Color source, std::string_view slot) const;
  /// Opens the ramp that has a source colour in this slot, and gives the entry.
  std::optional<int> open_color(Color source, std::string_view slot);

  /// Null for "as drawn".
  [[nodiscard]] const Variant* worn(const Ramp& ramp) const;
  void wear(const std::string& ramp, const std::string& variant);
  [[nodiscard]] const std::vector<Color>& colors(const Ramp& ramp) const;
  /// The entry's index, name and present colour, in a line.
  [[nodiscard]] std::string describe(const Ramp& ramp, int entry) const;
  /// What the worn variants do to the art in a slot.
  [[nodiscard]] std::vector<Swap> swaps(std::string_view slot) const;

  /// Stored indices in the open ramp. The lead is the one that was last clicked.
  [[nodiscard]] const std::set<int>& selection() const { return now_.selection; }
  [[nodiscard]] int lead() const { return now_.lead; }
  void select(int entry);
  void toggle(int entry);
  /// From the lead to `entry`, as listed.
  void select_through(int entry);
  /// So many steps on in the list, round its ends.
  void select_next(int steps);
  void select_all();

  void set_color(Color color);
  void type_color(const std::string& hex);
  /// Hides the selected entries, or shows them again if the lead is hidden.
  void toggle_transparent();
  void restore_drawn();
  void copy();
  [[nodiscard]] bool can_paste() const { return !copied_.empty(); }
  /// One colour goes to every selected entry; several go to them in order, or to the lead and those listed after it.
  void paste();
  void adjust(const model::ColorChange& change, Scope scope);

  void rename(int entry, const std::string& name);
  /// To a position in the list.
  void move(int entry, int position);
  /// A copy of what is worn, which is then worn instead.
  void add_variant(const std::string& name);
  [[nodiscard]] std::string free_variant_name() const;
  /// Pairs entries by name where the palette has the ramp's names, and otherwise by stored index.
  void import_palette(const model::Palette& palette, const std::string& file);
  /// What is worn, in stored order.
  [[nodiscard]] model::Palette exported() const;

  /// While a slider is held, each edit replaces the one before it, so that the whole drag is one step to undo.
  void start_drag() { dragging_ = true; }
  void end_drag() { dragging_ = dragged_ = false; }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

 private:
  struct State {
    Ramps ramps{};
    std::map<std::string, std::string> worn{};
    std::string open{};
    std::set<int> selection{};
    int lead = 0;
  };

  void edit(const std::function<void(Ramp&)>& change);
  void edit_colors(const std::function<void(std::vector<Color>&)>& change);
  void edit_selected(const std::function<Color(Color color, int entry)>& change);
  void wear_copy(Ramp& ramp, const std::string& name);
  [[nodiscard]] std::vector<int> selected_as_listed() const;
  void rebase(State& state, const Ramps& saved) const;

  Ramps saved_;
  State now_;
  std::vector<State> past_;
  std::vector<State> future_;
  std::vector<Color> copied_;
  bool dragging_ = false;
  bool dragged_ = false;  // The newest step of the past belongs to the drag.
};

}  // namespace spritepipe::studio

#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "packs/frame_data.hpp"
#include "studio/art_loader.hpp"
#include "studio/sandbox/bindings.hpp"
#include "studio/sandbox/bout.hpp"
#include "studio/sandbox/template_editor.hpp"

namespace spritepipe::studio {

/// What the player's hands do.
struct Pad {
  action::Stick move{};
  std::vector<std::string> held{};
  bool locks = false;  ///< Onto the nearest foe.

  friend bool operator==(const Pad&, const Pad&) = default;
};

/// One clip of one of the player's actions.
struct MoveRow {
  std::string action;
  std::size_t step = 0;
  std::array<std::string, 3> windows;
  packs::MoveData move;
  std::string owner;  ///< The template that states it, which may be one that the player's extends.
};

/// A designer plays a template and tunes it, with no window. What fails throws Failure and changes nothing.
class Sandbox {
 public:
  /// A project can be edited, and a pack only played. Throws Failure if there is no template that can be played.
  Sandbox(FileAccess access, const LoadedArt& art, const std::string& file);

  /// Follows a change of the files. If their templates cannot be played, the last ones stay.
  void reload(const LoadedArt& art);

  // Playing

  [[nodiscard]] const Bout& bout() const { return *bout_; }
  [[nodiscard]] std::vector<std::string> template_names() const;
  /// Starts afresh.
  void line_up(const Lineup& lineup);

  bool paused = false;
  /// Takes what is held now. A press counts even if it is let go before the next tick.
  void hold(const Pad& pad);
  [[nodiscard]] const Pad& pad() const { return pad_; }
  /// Plays, unless it is paused, or rewinds, by whole ticks.
  void advance(Microseconds delta, bool rewinds = false);
  /// These pause it.
  void step();
  void step_back();

  // Tuning the player's template. An edit goes into the template that states the value, so it may reach others too.

  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] const std::vector<MoveRow>& moves() const { return moves_; }
  /// Null for a pack.
  [[nodiscard]] const TemplateEditor* editor() const { return editor_.get(); }

  /// Makes a phase take this long as it is played, by changing its rate. The art keeps in step.
  void set_phase_time(const MoveRow& row, std::size_t phase, double milliseconds);
  /// Moves the start (0) or the end (1) of the active phase to the frame boundary nearest to a played time.
  void set_active_edge(const MoveRow& row, std::size_t edge, double milliseconds);
  /// From "ignore" to "buffer" to "act", and round.
  void cycle_window(const MoveRow& row, std::size_t phase);
  /// `key` is one of a hit's numbers, such as "damage" or "stun".
  void set_hit(const MoveRow& row, const std::string& key, double value);
  /// With no action, the binding is taken away.
  void bind(const BindingRow& row, const std::optional<std::string>& action);

  /// As TemplateEditor's.
  void start_drag();
  void end_drag();
  void undo();
  void redo();
  std::vector<Path> save();

 private:
  [[nodiscard]] TemplateEditor& editable();
  void set(const JsonPath& path, Json value);
  void follow(const action::Templates& templates);
  void describe_player();
  void play_tick();

  FileAccess access_;
  std::unique_ptr<TemplateEditor> editor_;
  std::unique_ptr<Bout> bout_;
  Controls controls_;
  std::vector<MoveRow> moves_;
  Pad pad_;
  std::vector<std::string> pressed_;  // Since the last tick.
  Microseconds owed_{0};              // Time that is not yet a whole tick.
};

}  // namespace spritepipe::studio

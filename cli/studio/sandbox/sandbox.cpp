#include "studio/sandbox/sandbox.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "base/lists.hpp"
#include "packs/template_names.hpp"

namespace spritepipe::studio {
namespace {

JsonPath path_of_move(const MoveRow& row, std::initializer_list<std::string> more = {}) {
  JsonPath path{"actions", row.action};
  append(path, row.move.keys);
  append(path, more);
  return path;
}

// The first template, against the first other one that has an AI, or else against itself.
Lineup first_lineup(const action::Templates& templates) {
  const std::string player(templates.name(0));
  for (std::uint32_t index = 1; index < templates.count(); ++index) {
    if (packs::has_ai(templates, index)) return {player, {std::string(templates.name(index))}};
  }
  return {player, {player}};
}

action::Vec3 nearest_foe(std::span<const action::Fighter> fighters) {
  const auto distance = [&](const action::Fighter& foe) {
    const action::Vec3 way = foe.body.position - fighters.front().body.position;
    return std::pair{foe.health <= 0, std::hypot(way.x, way.y, way.h)};
  };
  return std::ranges::min(fighters.subspan(1), {}, distance).body.position;
}

}  // namespace

Sandbox::Sandbox(FileAccess access, const LoadedArt& art, const std::string& file) : access_(std::move(access)) {
  if (art.without_templates)
    editor_ = std::make_unique<TemplateEditor>(*access_.files, art.project, art.without_templates);
  const action::Templates templates =
      editor_ ? editor_->templates() : tools::simulate::templates_in(art.pack.value_or(Pack{}), file);
  bout_ = std::make_unique<Bout>(templates, first_lineup(templates));
  describe_player();
}

void Sandbox::reload(const LoadedArt& art) {
  if (editor_ && art.without_templates) {
    editor_->reload(art.without_templates);
    follow(editor_->templates());
  } else if (!editor_ && art.pack) {
    follow(tools::simulate::templates_in(*art.pack, {}));
  }
}

void Sandbox::follow(const action::Templates& templates) {
  const bool is_unchanged = templates.pack().hash() == bout_->templates().pack().hash();
  if (!is_unchanged && !bout_->migrate(templates)) bout_ = std::make_unique<Bout>(templates, first_lineup(templates));
  describe_player();
}

void Sandbox::describe_player() {
  const std::string& player = bout_->lineup().player;
  const auto index = static_cast<std::uint32_t>(Field(Json(player), "").among(template_names(), "template"));
  controls_ = editor_ ? controls_of(editor_->text().cascade(player)) : Controls{};
  if (!editor_) {
    controls_.buttons = packs::input_names(bout_->templates());
    for (const auto& [state, input, action] : packs::binding_names(bout_->templates(), index))
      controls_.bindings.push_back({state, input, action});
  }
  moves_.clear();
  const bake::templates::Cascade source = editor_ ? editor_->text().cascade(player) : bake::templates::Cascade{};
  for (const packs::ActionData& action : packs::frame_data(bout_->templates(), index)) {
    for (std::size_t step = 0; step < action.moves.size(); ++step) {
      MoveRow row{action.name, step, action.windows, action.moves[step], player};
      // A side that borrows another's clip has nothing of its own to edit.
      if (editor_ && !states(source, path_of_move(row))) continue;
      if (editor_) row.owner = owner_of(source, path_of_move(row));
      moves_.push_back(std::move(row));
    }
  }
  // What the player starts comes before what it suffers.
  std::stable_partition(moves_.begin(), moves_.end(),
                        [&](const MoveRow& row) { return contains(controls_.actions, row.action); });
}

std::vector<std::string> Sandbox::template_names() const { return packs::template_names(bout_->templates()); }

void Sandbox::line_up(const Lineup& lineup) {
  bout_ = std::make_unique<Bout>(bout_->templates(), lineup);
  describe_player();
}

void Sandbox::hold(const Pad& pad) {
  for (const std::string& input : pad.held) {
    if (!contains(pad_.held, input)) pressed_.push_back(input);
  }
  pad_ = pad;
}

void Sandbox::play_tick() {
  action::Intent intent{.move = pad_.move};
  for (const std::string& input : pad_.held) intent.held |= bout_->templates().input(input);
  for (const std::string& input : std::exchange(pressed_, {})) intent.pressed |= bout_->templates().input(input);
  if (pad_.locks && bout_->fighters().size() > 1) {
    intent.focus = action::Focus::lock;
    intent.target = nearest_foe(bout_->fighters());
  }
  bout_->step(intent);
}

void Sandbox::advance(Microseconds delta, bool rewinds) {
  constexpr Microseconds longest_catch_up = 10 * Bout::tick;  // After a stall it goes on, and does not race.
  if (paused && !rewinds) return;
  for (owed_ = std::min(owed_ + delta, longest_catch_up); owed_ >= Bout::tick; owed_ -= Bout::tick) {
    if (rewinds) {
      bout_->step_back();
    } else {
      play_tick();
    }
  }
}

void Sandbox::step() {
  paused = true;
  play_tick();
}

void Sandbox::step_back() {
  paused = true;
  bout_->step_back();
}

TemplateEditor& Sandbox::editable() {
  if (!editor_) throw Failure({.cause = "a pack cannot be edited", .hint = "open the project that it was built from"});
  return *editor_;
}

void Sandbox::set(const JsonPath& path, Json value) {
  TemplateEditor& editor = editable();
  editor.edit({owner_of(editor.text().cascade(bout_->lineup().player), path), path, std::move(value)});
  follow(editor.templates());
}

void Sandbox::set_phase_time(const MoveRow& row, std::size_t phase, double milliseconds) {
  constexpr double fastest = 16;
  if (row.move.phases.at(phase) == 0) {
    throw Failure({.cause = "this phase has no frames to slow down", .hint = "drag an end of the active frames first"});
  }
  std::array<double, 3> rates = row.move.rates;
  rates[phase] = std::clamp(row.move.phases[phase] / std::max(milliseconds, 1.0), 1 / fastest, fastest);
  Json list = Json::array();
  // Up, so that the phase is over by that time and does not spill into another tick.
  for (const double rate : rates) list.push(std::ceil(rate * 10'000 - 0.2) / 10'000);
  set(path_of_move(row, {"rates"}), list);
}

void Sandbox::set_active_edge(const MoveRow& row, std::size_t edge, double milliseconds) {
  const packs::MoveData& move = row.move;
  std::array ends{move.phases[0], move.phases[0] + move.phases[1], move.phases[0] + move.phases[1] + move.phases[2]};
  std::vector<double> boundaries = move.frame_ends;
  boundaries.push_back(0);
  boundaries.push_back(ends.at(edge));
  // At least a frame stays active.
  std::erase_if(boundaries, [&](double time) {
    return time != ends[edge] && (edge == 0 ? time >= ends[1] : time <= ends[0] || time > ends[2]);
  });
  ends[edge] =
      std::ranges::min(boundaries, {}, [&](double time) { return std::abs(time - move.clip_time(milliseconds)); });
  set(path_of_move(row, {"phases"}), Json::array({ends[0], ends[1] - ends[0], ends[2] - ends[1]}));
}

void Sandbox::cycle_window(const MoveRow& row, std::size_t phase) {
  std::array<std::string, 3> windows = row.windows;
  windows.at(phase) = windows[phase] == "ignore" ? "buffer" : windows[phase] == "buffer" ? "act" : "ignore";
  set({"actions", row.action, "windows"}, Json::array({windows[0], windows[1], windows[2]}));
}

void Sandbox::set_hit(const MoveRow& row, const std::string& key, double value) {
  if (!row.move.hit) throw Failure({.cause = "this clip has no hit"});
  set(path_of_move(row, {"hit", key}), value);
}

void Sandbox::bind(const BindingRow& row, const std::optional<std::string>& action) {
  TemplateEditor& editor = editable();
  const std::string& player = bout_->lineup().player;
  const bake::templates::Cascade source = editor.text().cascade(player);
  JsonPath path{"bindings", row.state, row.input};
  // Under a state that does not exist, even an empty object is an error.
  const bool has_state = row.state == "none" || source.object("states").find(row.state);
  const bool is_last = source.object("bindings").object(row.state).keys().size() == 1;
  if (!action && !has_state && is_last) path.pop_back();
  editor.edit({states(source, path) ? owner_of(source, path) : player, path, action ? Json(*action) : Json()});
  follow(editor.templates());
}

void Sandbox::start_drag() { editable().start_drag(); }

void Sandbox::end_drag() {
  if (editor_) editor_->end_drag();
}

void Sandbox::undo() {
  editable().undo();
  follow(editor_->templates());
}

void Sandbox::redo() {
  editable().redo();
  follow(editor_->templates());
}

std::vector<Path> Sandbox::save() {
  if (!editor_ || !editor_->unsaved()) return {};
  std::vector<Path> written = editor_->save(access_);
  follow(editor_->templates());
  return written;
}

}  // namespace spritepipe::studio

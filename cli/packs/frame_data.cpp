#include "packs/frame_data.hpp"

#include <algorithm>
#include <set>

#include "action/data/tables.hpp"

namespace spritepipe::packs {
namespace {

namespace baked = action::baked;
using action::detail::Tables;

double in_milliseconds(std::int64_t microseconds) { return static_cast<double>(microseconds) / 1000; }
double in_pixels(action::Fixed length) { return static_cast<double>(length) / action::pixel; }

std::set<baked::Index> reachable_actions(const Tables& tables, const baked::Template& kind) {
  std::vector<baked::Index> waiting{kind.defence.reaction, kind.defence.knock_down, kind.defence.death};
  for (const baked::Binding& binding : tables.rows<baked::Binding>(kind.bindings)) waiting.push_back(binding.action);
  for (const baked::Set& set : tables.rows<baked::Set>(kind.sets)) {
    for (const baked::Number& action : tables.rows<baked::Number>(set.replacements)) waiting.push_back(action.value);
  }
  std::set<baked::Index> found;
  while (!waiting.empty()) {
    const baked::Index index = waiting.back();
    waiting.pop_back();
    if (index == baked::none || !found.insert(index).second) continue;
    const auto& action = tables.at<baked::Action>(index);
    waiting.insert(waiting.end(), {action.counter, action.sprinting, action.landing, action.otherwise});
  }
  return found;
}

std::vector<std::string> keys_of_move(baked::Type type, std::size_t step) {
  constexpr std::array sides{"front", "back", "left", "right", "above", "below"};
  constexpr std::array ways{"forward", "forward_right", "right", "back_right",
                            "back",    "back_left",     "left",  "forward_left"};
  switch (type) {
    case baked::Type::combo: return {"clips", std::to_string(step)};
    case baked::Type::loop: return {"clips", std::array{"enter", "repeat", "exit"}.at(step)};
    case baked::Type::knock_down: return {"clips", step == 0 ? "fall" : "get_up"};
    case baked::Type::four_way: return {"clips", sides.at(step)};
    case baked::Type::four_way_swing: return {"clips", sides.at(step / 2), std::to_string(step % 2)};
    case baked::Type::directional: return {"clips", ways.at(step)};
    default: return step == 0 ? std::vector<std::string>{} : std::vector<std::string>{"bump"};
  }
}

std::vector<double> frame_ends_of(const Pack& pack, ClipId clip) {
  std::vector<double> ends;
  Playhead playhead;
  if (play(pack, playhead, clip, {Loop::once}) != Status::ok) return ends;
  const Microseconds end = std::min(length(pack, playhead), Microseconds{baked::word_limit});
  for (; playhead.time < end; seek(pack, playhead, playhead.step_end))
    ends.push_back(in_milliseconds(playhead.step_end.count()));
  return ends;
}

MoveData move_data(const Tables& tables, const baked::Template& kind, const baked::Move& move) {
  const auto animation = action::detail::id_of<AnimationId>(move.animation);
  const ClipId clip = clip_of(tables.pack, action::detail::id_of<BodyId>(kind.body), animation, Facing::right).clip;
  MoveData data{.clip = std::string(tables.pack.name(animation)), .frame_ends = frame_ends_of(tables.pack, clip)};
  for (std::size_t phase = 0; phase < 3; ++phase) {
    data.phases[phase] = in_milliseconds(move.ends[phase] - (phase == 0 ? 0 : move.ends[phase - 1]));
    data.rates[phase] = static_cast<double>(move.rates[phase]) / baked::one;
  }
  if (move.hit == baked::none) return data;
  const auto& hit = tables.at<baked::Hit>(move.hit);
  data.hit = {.shape = std::array{"slice", "box", "sector", "missile"}.at(static_cast<std::size_t>(hit.shape)),
              .from = in_milliseconds(hit.from),
              .reach = in_pixels(hit.reach),
              .damage = hit.damage,
              .stop = in_milliseconds(hit.stop),
              .stun = in_milliseconds(tables.extension<baked::HitExtension>(move.hit).stun),
              .push = in_pixels(hit.push)};
  return data;
}

ActionData action_data(const Tables& tables, const baked::Template& kind, const baked::Action& action) {
  constexpr std::array types{"none", "locomotion", "plain",      "combo",          "masked",
                             "loop", "reaction",   "four_way",   "four_way_swing", "directional",
                             "jump", "execution",  "knock_down", "death"};
  ActionData data{.name = std::string(tables.text(action.name)),
                  .type = types.at(static_cast<std::size_t>(action.type))};
  for (std::size_t phase = 0; phase < 3; ++phase) {
    const baked::Window window = action.windows[phase];
    data.windows[phase] = window == baked::Window::ignore ? "ignore" : window == baked::Window::act ? "act" : "buffer";
  }
  for (const baked::Move& move : tables.rows<baked::Move>(action.moves)) {
    data.moves.push_back(move_data(tables, kind, move));
    data.moves.back().keys = keys_of_move(action.type, data.moves.size() - 1);
  }
  return data;
}

}  // namespace

double MoveData::played_time(double clip_time) const {
  double time = 0;
  for (std::size_t phase = 0; phase < 3; ++phase) {
    const double within = phase == 2 ? clip_time : std::min(clip_time, phases[phase]);
    time += within / rates[phase];
    clip_time -= within;
  }
  return time;
}

double MoveData::clip_time(double played_time) const {
  double time = 0;
  for (std::size_t phase = 0; phase < 3; ++phase) {
    const double within = phase == 2 ? played_time : std::min(played_time, played(phase));
    time += within * rates[phase];
    played_time -= within;
  }
  return time;
}

std::vector<ActionData> frame_data(const action::Templates& templates, std::uint32_t template_index) {
  const Tables& tables = Tables::of(templates);
  const auto& kind = tables.at<baked::Template>(template_index);
  std::vector<ActionData> actions;
  for (const baked::Index index : reachable_actions(tables, kind)) {
    actions.push_back(action_data(tables, kind, tables.at<baked::Action>(index)));
  }
  return actions;
}

}  // namespace spritepipe::packs

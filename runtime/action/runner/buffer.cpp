#include "action/runner/buffer.hpp"

#include "action/input/inputs.hpp"
#include "action/runner/moves.hpp"

namespace spritepipe::action::detail {
namespace {

baked::Window present_window(const ConstActor& actor) {
  const Condition condition = actor.condition();
  if (!actor.is_free() && condition != Condition::stunned && condition != Condition::down) {
    return baked::Window::ignore;
  }
  const baked::Action* action = actor.action();
  return action == nullptr ? baked::Window::act : action->windows[actor.phase_index()];
}

// Lower is better. Actions that are not listed share the last rank.
std::uint32_t rank_of(const ConstActor& actor, baked::Index wanted) {
  std::uint32_t rank = 0;
  if (actor.action() == nullptr) return rank;
  for (const baked::Number& listed : actor.tables.rows<baked::Number>(actor.action()->priority)) {
    if (listed.value == wanted || in_current_set(actor, listed.value) == wanted) break;
    ++rank;
  }
  return rank;
}

template <class Test>
void drop_requests(Fighter& fighter, Test test) {
  auto& buffer = fighter.state.run.buffer;
  std::fill(std::remove_if(buffer.begin(), buffer.end(), test), buffer.end(), Request{});
}

}  // namespace

void offer(const Actor& actor, const Request& request) {
  if (present_window(actor) == baked::Window::ignore) return;
  drop_request(actor.self, request);
  auto& buffer = actor.self.state.run.buffer;
  std::shift_right(buffer.begin(), buffer.end(), 1);
  buffer[0] = request;
}

bool holds_phase(const ConstActor& actor) {
  const State& state = actor.fighter.state;
  return has_bit(state.input.held, state.run.input) && !state.run.bridging &&
         actor.in_phases(actor.action_extension().holds);
}

bool window_is_open(const ConstActor& actor) { return present_window(actor) == baked::Window::act; }

bool stance_allows(const ConstActor& actor, const baked::Action& action) {
  switch (actor.stance()) {
    case Stance::ground: return action.on_ground != 0;
    case Stance::air: {
      const bool just_left_ground = actor.fighter.state.mover.coyote_left > 0;
      return action.in_air != 0 || (just_left_ground && action.type == baked::Type::jump && action.on_ground != 0);
    }
    case Stance::ladder:
    case Stance::ledge: return action.type == baked::Type::jump;
    default: return false;
  }
}

bool start_best_request(const Actor& actor) {
  const Request* best = nullptr;
  for (const Request& request : actor.self.state.run.buffer) {
    if (request.action == baked::none) break;
    const auto& action = actor.tables.at<baked::Action>(request.action);
    // An execution needs a victim, so combat starts it.
    if (!stance_allows(actor, action) || action.type == baked::Type::execution) continue;
    if (best == nullptr || rank_of(actor, request.action) < rank_of(actor, best->action)) best = &request;
  }
  if (best == nullptr) return false;
  const Request chosen = *best;
  clear_requests(actor.self);
  begin_request(actor, chosen);
  return true;
}

Request* find_request(const Actor& actor, baked::Type type) {
  for (Request& request : actor.self.state.run.buffer) {
    if (request.action == baked::none) break;
    if (actor.tables.at<baked::Action>(request.action).type == type) return &request;
  }
  return nullptr;
}

void clear_requests(Fighter& fighter) { fighter.state.run.buffer.fill({}); }

void drop_request(Fighter& fighter, const Request& request) {
  drop_requests(fighter, [action = request.action](const Request& other) { return other.action == action; });
}

void age_requests(const Actor& actor, std::int32_t delta) {
  auto& buffer = actor.self.state.run.buffer;
  if (buffer[0].action == baked::none) return;
  const bool endless = actor.runs(baked::Type::loop) || holds_phase(actor) || !actor.is_free();
  if (present_window(actor) == baked::Window::buffer && !endless) return;
  for (Request& request : buffer) count_down(request.life, delta);
  drop_requests(actor.self, [](const Request& request) { return request.life == 0; });
}

}  // namespace spritepipe::action::detail

#pragma once

// The input buffer. A press becomes a request for an action, and every request goes through the buffer, even one that
// starts at once. Each phase of the running action has a window, which ignores requests, keeps them for later, or lets
// the best of them start.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// Keeps the request, unless the present phase ignores input.
void offer(const Actor& actor, const Request& request);

// Whether the present phase does not end, because its action's input is held.
[[nodiscard]] bool holds_phase(const ConstActor& actor);

// Whether a request may start now.
[[nodiscard]] bool window_is_open(const ConstActor& actor);
[[nodiscard]] bool stance_allows(const ConstActor& actor, const baked::Action& action);

// Starts the best request that can start, by the running action's priorities, and drops the rest.
bool start_best_request(const Actor& actor);

// The newest request for an action of this type, or null.
[[nodiscard]] Request* find_request(const Actor& actor, baked::Type type);
void clear_requests(Fighter& fighter);
void drop_request(Fighter& fighter, const Request& request);

// Requests expire, except during a window that keeps them and is sure to end.
void age_requests(const Actor& actor, std::int32_t delta);

}  // namespace spritepipe::action::detail

#pragma once

// Input windows and the buffer. Every request passes through it, if only for no time at all.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// Keeps the request, unless the present phase ignores input.
void offer(const Actor& actor, const Request& request);

// Whether a request may start now.
[[nodiscard]] bool window_is_open(const Subject& subject);
[[nodiscard]] bool stance_allows(const Subject& subject, const baked::Action& action);

// Starts the best request that can start, by the running action's priorities, and drops the rest.
bool start_best_request(const Actor& actor);

// The newest request for an action of this type, or null.
[[nodiscard]] Request* find_request(const Actor& actor, baked::Type type);
void clear_requests(Fighter& fighter);
void drop_request(Fighter& fighter, const Request& request);

// Requests grow old, except while an action has promised to take them.
void age_requests(const Actor& actor, std::int32_t delta);

}  // namespace spritepipe::action::detail

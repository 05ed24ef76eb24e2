#pragma once

// Starts and ends actions and their clips.

#include "action/data/actor.hpp"

namespace spritepipe::action::detail {

// Cuts straight to one of an action's clips, whatever was running.
void begin_action(const Actor& actor, baked::Index index, std::uint32_t step = 0);

// Starts an action that an input asked for: it chains a combo, picks a direction's clip and follows transitions.
void begin_request(const Actor& actor, const Request& request);

// Goes on to another clip of the action that runs.
void begin_step(const Actor& actor, std::uint32_t step);

// Does nothing when none runs.
void end_action(const Actor& actor, bool cut_short);

// The same with no event, for use between steps.
void clear_action(Fighter& fighter);

// Turns the action towards the intent, as far as it allows.
void steer(const Actor& actor);

}  // namespace spritepipe::action::detail

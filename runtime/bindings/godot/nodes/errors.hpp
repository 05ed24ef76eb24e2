#pragma once

#include <string>
#include <vector>

#include "bindings/common/assets.hpp"
#include "bindings/godot/engine/method.hpp"

namespace spritepipe::godot {

/// Prints a failure as Godot's error, after the name of what it concerns, and gives its code for the script.
inline GodotError report(const std::string& subject, const Error& error) {
  if (!binding::failed(error)) return GodotError::ok;
  push_error(subject + ": " + error.message());
  return error.status == Status::unknown_name ? GodotError::does_not_exist : GodotError::invalid_parameter;
}

/// No error when there are none.
[[nodiscard]] inline Error error_of_dropped(const std::vector<std::string>& entries) {
  std::string message = "the pack cannot honour these entries of the outfit, which are left out:";
  for (const std::string& entry : entries) message += " " + binding::in_quotes(entry);
  return entries.empty() ? Error{} : binding::error_of(Status::unknown_name, message);
}

}  // namespace spritepipe::godot

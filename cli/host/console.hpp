#pragma once

#include <cstdio>
#include <string>

namespace spritepipe::host {

/// Makes the standard streams carry the same bytes on every system. Windows would add a carriage return to each line.
void make_streams_exact();

/// Whether a person watches this stream, in a terminal that takes escape codes.
[[nodiscard]] bool is_terminal(std::FILE* stream);
/// The same, unless that person has set NO_COLOR.
[[nodiscard]] bool shows_color(std::FILE* stream);

/// Windows gives a program that is started from the desktop an empty console. This closes that one, and tells whether
/// it did. From then on, what is printed is lost.
bool close_own_console();
/// For a program that has closed its console. It returns when the message has been read.
void show_in_message_box(const std::string& title, const std::string& text);

}  // namespace spritepipe::host

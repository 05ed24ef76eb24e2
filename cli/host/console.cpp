#include "host/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <bit>
#include <cstdlib>
#include <string_view>

namespace spritepipe::host {

#ifdef _WIN32

void make_streams_exact() {
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
}

bool is_terminal(std::FILE* stream) {
  const auto console = std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool close_own_console() {
  DWORD process = 0;
  const bool is_shared = GetConsoleProcessList(&process, 1) != 1;
  // A program that redirects what we print wants to read it.
  if (is_shared || _isatty(_fileno(stderr)) == 0) return false;
  return std::freopen("NUL", "wb", stdout) != nullptr && std::freopen("NUL", "wb", stderr) != nullptr &&
         FreeConsole() != FALSE;
}

// The program's manifest makes UTF-8 the encoding of the narrow calls.
void show_in_message_box(const std::string& title, const std::string& text) {
  MessageBoxA(nullptr, text.c_str(), title.c_str(), MB_ICONERROR);
}

#else

void make_streams_exact() {}

bool is_terminal(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool close_own_console() { return false; }

void show_in_message_box(const std::string& /*title*/, const std::string& /*text*/) {}

#endif

bool shows_color(std::FILE* stream) {
  const char* no_color = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_color == nullptr || *no_color == '\0');
}

}  // namespace spritepipe::host

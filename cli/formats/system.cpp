#include "formats/system.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>

#include <thread>
#else
#include <unistd.h>

#include <csignal>
#endif

namespace spritepipe::formats::system {
namespace {

constexpr std::size_t most_bytes_a_call = std::size_t{1} << 30;

#ifdef _WIN32

int open_file(const Path& path, int flags) {
  return _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int close_file(int file) { return _close(file); }
int flush_to_disk(int file) { return _commit(file); }
std::ptrdiff_t read_some(int file, void* to, std::size_t size) { return _read(file, to, static_cast<unsigned>(size)); }
std::ptrdiff_t write_some(int file, const void* from, std::size_t size) {
  return _write(file, from, static_cast<unsigned>(size));
}

#else

int open_file(const Path& path, int flags) { return open(path.c_str(), flags | O_CLOEXEC, 0666); }
int close_file(int file) { return close(file); }
// Some file systems cannot flush, which is no reason to refuse them.
int flush_to_disk(int file) { return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : -1; }
std::ptrdiff_t read_some(int file, void* to, std::size_t size) { return read(file, to, size); }
std::ptrdiff_t write_some(int file, const void* from, std::size_t size) {
  // A size limit must fail the write. Its signal would end the process and leave the temporary file.
  [[maybe_unused]] static const auto previous = std::signal(SIGXFSZ, SIG_IGN);
  return write(file, from, size);
}

#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_and_close(int file, ByteView content, Durability durability) {
  if (file < 0) return last_error();
  std::error_code error;
  while (!content.empty() && !error) {
    const std::ptrdiff_t written = write_some(file, content.data(), std::min(content.size(), most_bytes_a_call));
    if (written >= 0) {
      content = content.subspan(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      error = last_error();
    }
  }
  if (!error && durability == Durability::on_disk && flush_to_disk(file) != 0) error = last_error();
  // Network file systems report a full disk only here.
  if (close_file(file) != 0 && !error) error = last_error();
  return error;
}

}  // namespace

std::error_code read_into(const Path& path, Bytes& content) {
  const int file = open_file(path, O_RDONLY);
  if (file < 0) return last_error();
  std::error_code error;
  for (std::size_t filled = 0; filled < content.size() && !error;) {
    const std::ptrdiff_t got =
        read_some(file, content.data() + filled, std::min(content.size() - filled, most_bytes_a_call));
    if (got > 0) {
      filled += static_cast<std::size_t>(got);
    } else if (got == 0) {
      content.resize(filled);
    } else if (errno != EINTR) {
      error = last_error();
    }
  }
  close_file(file);
  return error;
}

Stamp stamp_of(const Path& path) {
  using std::chrono::system_clock;
#ifdef _WIN32
  WIN32_FILE_ATTRIBUTE_DATA status{};
  if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &status)) return {};
  const auto wide = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
  const Ticks written(wide(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime));
  return {true, (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
          wide(status.nFileSizeHigh, status.nFileSizeLow),
          wide(status.ftCreationTime.dwHighDateTime, status.ftCreationTime.dwLowDateTime),
          system_clock::time_point{std::chrono::duration_cast<system_clock::duration>(written - from_1601_to_1970)}};
#else
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  const auto since_epoch = std::chrono::seconds{changed.tv_sec} + std::chrono::nanoseconds{changed.tv_nsec};
  return {true, S_ISDIR(status.st_mode), static_cast<std::uint64_t>(status.st_size), status.st_ino,
          system_clock::time_point{std::chrono::duration_cast<system_clock::duration>(since_epoch)}};
#endif
}

std::error_code write_new(const Path& path, ByteView content, Durability durability) {
  return write_and_close(open_file(path, O_WRONLY | O_CREAT | O_EXCL), content, durability);
}

std::error_code write_through(const Path& path, ByteView content) {
  return write_and_close(open_file(path, O_WRONLY), content, Durability::cached);
}

std::error_code replace(const Path& target, const Path& replacement) {
  std::error_code error;
  std::filesystem::rename(replacement, target, error);
#ifdef _WIN32
  // A game that is reloading the file, or a virus scanner, holds it for a moment.
  for (int attempt = 0; error == std::errc::permission_denied && attempt < 40; ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds{25});
    std::filesystem::rename(replacement, target, error);
  }
#endif
  return error;
}

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
  const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
#else
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
#endif
}

}  // namespace spritepipe::formats::system

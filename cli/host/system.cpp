#include "host/system.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <share.h>
#include <windows.h>

#include <thread>
#else
#include <dirent.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#endif

namespace spritepipe::host::system {
namespace {

constexpr std::size_t most_bytes_a_call = std::size_t{1} << 30;

#ifdef _WIN32

constexpr const char* mark_name = ":spritepipe.output";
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

constexpr const char* mark_name = "user.spritepipe.output";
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

std::chrono::system_clock::time_point time_after_1970(std::chrono::nanoseconds elapsed) {
  return std::chrono::system_clock::time_point{
      std::chrono::duration_cast<std::chrono::system_clock::duration>(elapsed)};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_all(int file, ByteView content, Durability durability) {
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
  return error;
}

std::error_code write_and_close(int file, ByteView content, Durability durability) {
  if (file < 0) return last_error();
  std::error_code error = write_all(file, content, durability);
  // Network file systems report a full disk only here.
  if (close_file(file) != 0 && !error) error = last_error();
  return error;
}

}  // namespace

Path program_path() {
#ifdef _WIN32
  std::wstring path(32'768, L'\0');  // The longest that Windows has.
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
#else
  return "/proc/self/exe";
#endif
}

std::error_code append_to(const Path& path, ByteView content) {
  return write_and_close(open_file(path, O_WRONLY | O_APPEND), content, Durability::cached);
}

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

#ifdef _WIN32

Stamp stamp_of(const Path& path) {
  const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return {.error = {static_cast<int>(GetLastError()), std::system_category()}};
  BY_HANDLE_FILE_INFORMATION status{};
  const bool on_disk = GetFileInformationByHandle(file, &status) != 0;
  CloseHandle(file);
  if (!on_disk) return {FileType::other};

  const auto wide = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
  const Ticks written(wide(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime));
  return {(status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::folder : FileType::file,
          wide(status.nFileSizeHigh, status.nFileSizeLow), status.dwVolumeSerialNumber,
          wide(status.nFileIndexHigh, status.nFileIndexLow), time_after_1970(written - from_1601_to_1970)};
}

Listing entries_of(const Path& folder) {
  Listing listing;
  std::error_code& error = listing.error;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error))
    listing.entries.push_back({text_of(item->path().filename()), stamp_of(item->path()).type});
  return listing;
}

void set_mark(const Path& path, std::uint64_t mark) {
  const ByteView bytes(reinterpret_cast<const std::uint8_t*>(&mark), sizeof mark);
  std::ignore = write_new(Path(path) += mark_name, bytes, Durability::cached);
}

std::optional<std::uint64_t> mark_of(const Path& path) {
  Bytes bytes(sizeof(std::uint64_t));
  if (read_into(Path(path) += mark_name, bytes) || bytes.size() != sizeof(std::uint64_t)) return std::nullopt;
  std::uint64_t mark = 0;
  std::memcpy(&mark, bytes.data(), sizeof mark);
  return mark;
}

// Others may still read it, but not open it for writing.
LockedFile::LockedFile(const Path& path, Opening opening) {
  const int flags = O_WRONLY | _O_BINARY | _O_NOINHERIT | (opening == Opening::create ? O_CREAT | O_EXCL : 0);
  file_ = _wsopen(path.c_str(), flags, _SH_DENYWR, _S_IREAD | _S_IWRITE);
  if (file_ < 0) error_ = last_error();
}

#else

Stamp stamp_of(const Path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {.error = last_error()};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  FileType type = FileType::other;
  if (S_ISREG(status.st_mode)) type = FileType::file;
  if (S_ISDIR(status.st_mode)) type = FileType::folder;
  return {type, static_cast<std::uint64_t>(status.st_size), static_cast<std::uint64_t>(status.st_dev), status.st_ino,
          time_after_1970(std::chrono::seconds{changed.tv_sec} + std::chrono::nanoseconds{changed.tv_nsec})};
}

// A `directory_iterator` makes a whole path of each entry, which was a sixth of a cached build's time.
Listing entries_of(const Path& folder) {
  DIR* const stream = opendir(folder.c_str());
  if (stream == nullptr) return {.error = last_error()};
  Listing listing;
  for (errno = 0; const dirent* entry = readdir(stream); errno = 0) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    // The listing itself tells files from folders, so only links cost a further call.
    FileType type = entry->d_type == DT_DIR ? FileType::folder : FileType::file;
    if (entry->d_type != DT_DIR && entry->d_type != DT_REG) type = stamp_of(folder / name).type;
    listing.entries.push_back({std::string(name), type});
  }
  if (errno != 0) listing.error = last_error();
  closedir(stream);
  return listing;
}

void set_mark(const Path& path, std::uint64_t mark) {
#ifdef __APPLE__
  setxattr(path.c_str(), mark_name, &mark, sizeof mark, 0, 0);
#else
  setxattr(path.c_str(), mark_name, &mark, sizeof mark, 0);
#endif
}

std::optional<std::uint64_t> mark_of(const Path& path) {
  std::uint64_t mark = 0;
#ifdef __APPLE__
  const std::ptrdiff_t size = getxattr(path.c_str(), mark_name, &mark, sizeof mark, 0, 0);
#else
  const std::ptrdiff_t size = getxattr(path.c_str(), mark_name, &mark, sizeof mark);
#endif
  return size == sizeof mark ? std::optional(mark) : std::nullopt;
}

// A new file is waited for, since another run may be taking a look at it. Where the file system has no locks, the
// creator goes on without one and nobody else ever holds the file.
LockedFile::LockedFile(const Path& path, Opening opening) {
  const bool creates = opening == Opening::create;
  file_ = open_file(path, O_WRONLY | (creates ? O_CREAT | O_EXCL : 0));
  const bool locked = file_ >= 0 && flock(file_, creates ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
  if (file_ < 0 || (!locked && !creates)) error_ = last_error();
}

#endif

LockedFile::~LockedFile() {
  if (file_ >= 0) close_file(file_);
}

std::error_code LockedFile::append(ByteView content) const { return write_all(file_, content, Durability::on_disk); }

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

bool shows_color(std::FILE* stream) {
  const char* no_color = std::getenv("NO_COLOR");
  return is_terminal(stream) && (no_color == nullptr || *no_color == '\0');
}

}  // namespace spritepipe::host::system

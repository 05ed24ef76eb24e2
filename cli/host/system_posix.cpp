#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <filesystem>

#include "host/system.hpp"

namespace spritepipe::host::system {
namespace {

constexpr std::size_t most_bytes_a_call = std::size_t{1} << 30;
constexpr const char* mark_name = "user.spritepipe.output";

int open_file(const Path& path, int flags) { return open(path.c_str(), flags | O_CLOEXEC, 0666); }

// Some file systems cannot flush, which is no reason to refuse them.
bool flush_to_disk(int file) { return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP; }

std::chrono::system_clock::time_point time_after_1970(std::chrono::nanoseconds elapsed) {
  return std::chrono::system_clock::time_point{
      std::chrono::duration_cast<std::chrono::system_clock::duration>(elapsed)};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_all(int file, ByteView content, Durability durability) {
  // A size limit must fail the write. Its signal would end the process and leave the temporary file.
  [[maybe_unused]] static const auto previous = std::signal(SIGXFSZ, SIG_IGN);
  std::error_code error;
  while (!content.empty() && !error) {
    const std::ptrdiff_t written = write(file, content.data(), std::min(content.size(), most_bytes_a_call));
    if (written >= 0) {
      content = content.subspan(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      error = last_error();
    }
  }
  if (!error && durability == Durability::on_disk && !flush_to_disk(file)) error = last_error();
  return error;
}

std::error_code write_and_close(int file, ByteView content, Durability durability) {
  if (file < 0) return last_error();
  std::error_code error = write_all(file, content, durability);
  // Network file systems report a full disk only here.
  if (close(file) != 0 && !error) error = last_error();
  return error;
}

}  // namespace

Path program_path() {
#ifdef __APPLE__
  char path[PATH_MAX] = {};
  std::uint32_t size = sizeof path;
  return _NSGetExecutablePath(path, &size) == 0 ? path : "";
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
        read(file, content.data() + filled, std::min(content.size() - filled, most_bytes_a_call));
    if (got > 0) {
      filled += static_cast<std::size_t>(got);
    } else if (got == 0) {
      content.resize(filled);
    } else if (errno != EINTR) {
      error = last_error();
    }
  }
  close(file);
  return error;
}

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
  const int file = open_file(path, O_WRONLY | (creates ? O_CREAT | O_EXCL : 0));
  file_ = file;
  const bool locked = file >= 0 && flock(file, creates ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
  if (file_ < 0 || (!locked && !creates)) error_ = last_error();
}

LockedFile::~LockedFile() {
  if (file_ >= 0) close(static_cast<int>(file_));
}

std::error_code LockedFile::append(ByteView content) const {
  return write_all(static_cast<int>(file_), content, Durability::on_disk);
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
  return error;
}

Path resolved(const Path& path) {
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(path, error);
  return error ? path : real;
}

Path behind_links(Path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int link = 0; link < most_links && std::filesystem::is_symlink(path, error); ++link) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

std::error_code remove(const Path& path) {
  std::error_code error;
  std::filesystem::remove(path, error);
  return error;
}

std::error_code make_folder(const Path& path) {
  return mkdir(path.c_str(), 0777) == 0 ? std::error_code() : last_error();
}

std::error_code keep_copy(const Path& file, const Path& copy) {
  std::error_code error;
  std::filesystem::create_hard_link(file, copy, error);
  if (error) std::filesystem::copy_file(file, copy, error);
  return error;
}

void touch(const Path& path) { utimensat(AT_FDCWD, path.c_str(), nullptr, 0); }

bool is_read_only(const Path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
}

void copy_permissions(const Path& from, const Path& to) {
  struct stat status {};
  if (stat(from.c_str(), &status) == 0) chmod(to.c_str(), status.st_mode & 07777);
}

}  // namespace spritepipe::host::system

#endif

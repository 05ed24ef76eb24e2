#ifdef _WIN32

#include <windows.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <filesystem>
#include <string>
#include <thread>
#include <tuple>

#include "host/system.hpp"

namespace spritepipe::host::system {
namespace {

constexpr std::size_t most_bytes_a_call = std::size_t{1} << 30;
constexpr DWORD longest_path = 32'768;
constexpr const wchar_t* mark_stream = L":spritepipe.output";
constexpr std::wstring_view long_prefix = LR"(\\?\)";
constexpr std::wstring_view long_share_prefix = LR"(\\?\UNC\)";
// What we hold must never stop an artist's editor from saving over it.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Windows takes a long path only with a prefix, after which it no longer understands "/", "." or "..".
std::wstring spelt_in_full(const Path& path) {
  constexpr std::size_t longest_plain = MAX_PATH - 16;  // A folder must leave room for a name.
  std::error_code error;
  std::wstring full = std::filesystem::absolute(path, error).make_preferred().native();
  if (error) return path.native();
  if (full.size() <= longest_plain || full.starts_with(long_prefix)) return full;
  return full.starts_with(LR"(\\)") ? std::wstring(long_share_prefix) + full.substr(2)
                                    : std::wstring(long_prefix) + full;
}

Path without_prefix(const std::wstring& path) {
  if (path.starts_with(long_share_prefix)) return LR"(\\)" + path.substr(long_share_prefix.size());
  return path.starts_with(long_prefix) ? path.substr(long_prefix.size()) : path;
}

// The causes that callers tell apart get POSIX's names, and so its words.
std::error_code last_error() {
  const DWORD code = GetLastError();
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_DIRECTORY: return std::make_error_code(std::errc::not_a_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return std::make_error_code(std::errc::file_exists);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return std::make_error_code(std::errc::device_or_resource_busy);
    default: return {static_cast<int>(code), std::system_category()};
  }
}

std::error_code error_unless(BOOL succeeded) { return succeeded != FALSE ? std::error_code() : last_error(); }

HANDLE open_handle(const Path& path, DWORD access, DWORD disposition, DWORD sharing = share_all) {
  const DWORD flags =
      access == GENERIC_READ || access == GENERIC_WRITE ? 0 : FILE_FLAG_BACKUP_SEMANTICS;  // Folders too.
  return CreateFileW(spelt_in_full(path).c_str(), access, sharing, nullptr, disposition, flags, nullptr);
}

struct OpenFile {
  OpenFile(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING)
      : handle(open_handle(path, access, disposition)), error(error_unless(handle != INVALID_HANDLE_VALUE)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (!error) CloseHandle(handle);
  }

  HANDLE handle;
  std::error_code error;
};

DWORD bytes_in_one_call(std::size_t left) { return static_cast<DWORD>(std::min(left, most_bytes_a_call)); }

std::error_code write_all(HANDLE file, ByteView content, Durability durability) {
  for (DWORD written = 0; !content.empty(); content = content.subspan(written)) {
    if (WriteFile(file, content.data(), bytes_in_one_call(content.size()), &written, nullptr) == FALSE)
      return last_error();
  }
  return error_unless(durability == Durability::cached || FlushFileBuffers(file) != FALSE);
}

std::error_code write_to(const OpenFile& file, ByteView content, Durability durability) {
  return file.error ? file.error : write_all(file.handle, content, durability);
}

std::chrono::system_clock::time_point time_of(LARGE_INTEGER ticks) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};
  return std::chrono::system_clock::time_point(Ticks(ticks.QuadPart) - from_1601_to_1970);
}

FileType type_of(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::folder : FileType::file;
}

bool has_attribute(const Path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(spelt_in_full(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

// Some drives that have none would take a stream's name for that of another file.
bool has_streams(const Path& path) {
  const OpenFile file(path, FILE_READ_ATTRIBUTES);
  DWORD features = 0;
  if (!file.error) GetVolumeInformationByHandleW(file.handle, nullptr, 0, nullptr, nullptr, &features, nullptr, 0);
  return (features & FILE_NAMED_STREAMS) != 0;
}

}  // namespace

Path program_path() {
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

std::error_code read_into(const Path& path, Bytes& content) {
  const OpenFile file(path, GENERIC_READ);
  if (file.error) return file.error;
  DWORD got = 0;
  for (std::size_t filled = 0; filled < content.size(); filled += got) {
    if (ReadFile(file.handle, &content[filled], bytes_in_one_call(content.size() - filled), &got, nullptr) == FALSE)
      return last_error();
    if (got == 0) content.resize(filled);
  }
  return {};
}

Stamp stamp_of(const Path& path) {
  const OpenFile file(path, FILE_READ_ATTRIBUTES);
  if (file.error) return {.error = file.error};
  BY_HANDLE_FILE_INFORMATION status{};
  FILE_BASIC_INFO times{};
  if (GetFileType(file.handle) != FILE_TYPE_DISK || GetFileInformationByHandle(file.handle, &status) == FALSE ||
      GetFileInformationByHandleEx(file.handle, FileBasicInfo, &times, sizeof times) == FALSE) {
    return {FileType::other};
  }
  const auto wide = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  // An editor can set the time of writing back, but not that of the last change. FAT keeps only the first.
  const LARGE_INTEGER changed = times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime;
  return {type_of(status.dwFileAttributes), wide(status.nFileSizeHigh, status.nFileSizeLow),
          status.dwVolumeSerialNumber, wide(status.nFileIndexHigh, status.nFileIndexLow), time_of(changed)};
}

Listing entries_of(const Path& folder) {
  WIN32_FIND_DATAW entry{};
  const HANDLE search = FindFirstFileExW((spelt_in_full(folder / "") + L'*').c_str(), FindExInfoBasic, &entry,
                                         FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  // An empty drive has not even ".".
  if (search == INVALID_HANDLE_VALUE) return {.error = error_unless(GetLastError() == ERROR_FILE_NOT_FOUND)};
  Listing listing;
  do {
    const Path name = entry.cFileName;
    if (name == "." || name == "..") continue;
    const bool may_be_a_link = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    const FileType type = may_be_a_link ? stamp_of(folder / name).type : type_of(entry.dwFileAttributes);
    listing.entries.push_back({text_of(name), type});
  } while (FindNextFileW(search, &entry) != FALSE);
  listing.error = error_unless(GetLastError() == ERROR_NO_MORE_FILES);
  FindClose(search);
  return listing;
}

Path resolved(const Path& path) {
  const OpenFile file(path, FILE_READ_ATTRIBUTES);
  if (file.error) return path.has_relative_path() ? resolved(path.parent_path()) / path.filename() : path;
  std::wstring real(longest_path, L'\0');
  real.resize(GetFinalPathNameByHandleW(file.handle, real.data(), longest_path, FILE_NAME_NORMALIZED));
  return real.empty() ? path : without_prefix(real);
}

Path behind_links(Path path) {
  if (has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) path = resolved(std::filesystem::absolute(path));
  return path;
}

std::error_code remove(const Path& path) {
  const auto call = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? RemoveDirectoryW : DeleteFileW;
  const std::wstring full = spelt_in_full(path);
  const std::error_code error = error_unless(call(full.c_str()));
  return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

std::error_code make_folder(const Path& path) {
  const std::wstring full = spelt_in_full(path);
  return error_unless(CreateDirectoryW(full.c_str(), nullptr));
}

// No hard link: a program that holds the file open would hold its second name too, which then could not be removed.
std::error_code keep_copy(const Path& file, const Path& copy) {
  const std::wstring from = spelt_in_full(file);
  const std::wstring to = spelt_in_full(copy);
  return error_unless(CopyFileW(from.c_str(), to.c_str(), TRUE));
}

void touch(const Path& path) {
  FILETIME now{};
  GetSystemTimeAsFileTime(&now);
  const OpenFile file(path, FILE_WRITE_ATTRIBUTES);
  if (!file.error) SetFileTime(file.handle, nullptr, nullptr, &now);
}

bool is_read_only(const Path& path) { return has_attribute(path, FILE_ATTRIBUTE_READONLY); }

// A new file inherits its folder's.
void copy_permissions(const Path& /*from*/, const Path& /*to*/) {}

std::error_code write_new(const Path& path, ByteView content, Durability durability) {
  return write_to({path, GENERIC_WRITE, CREATE_NEW}, content, durability);
}

std::error_code append_to(const Path& path, ByteView content) {
  return write_to({path, FILE_APPEND_DATA}, content, Durability::cached);
}

std::error_code write_through(const Path& path, ByteView content) {
  return write_to({path, GENERIC_WRITE}, content, Durability::cached);
}

// Windows replaces no file that a program has open. A game that reloads it, or a virus scanner, lets go in a moment.
std::error_code replace(const Path& target, const Path& replacement) {
  constexpr std::chrono::milliseconds pause{25};
  constexpr int attempts = 80;
  const std::wstring from = spelt_in_full(replacement);
  const std::wstring to = spelt_in_full(target);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::error_code error = error_unless(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING));
    const bool may_be_open = error == std::errc::permission_denied || error == std::errc::device_or_resource_busy;
    if (!may_be_open || has_attribute(target, FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) return error;
    std::this_thread::sleep_for(pause);
  }
  return std::make_error_code(std::errc::device_or_resource_busy);
}

void set_mark(const Path& path, std::uint64_t mark) {
  const ByteView bytes(reinterpret_cast<const std::uint8_t*>(&mark), sizeof mark);
  if (has_streams(path)) std::ignore = write_new(Path(path) += mark_stream, bytes, Durability::cached);
}

std::optional<std::uint64_t> mark_of(const Path& path) {
  Bytes bytes(sizeof(std::uint64_t));
  if (read_into(Path(path) += mark_stream, bytes) || bytes.size() != sizeof(std::uint64_t)) return std::nullopt;
  std::uint64_t mark = 0;
  std::memcpy(&mark, bytes.data(), sizeof mark);
  return mark;
}

// Others may still read it, but not open it for writing.
LockedFile::LockedFile(const Path& path, Opening opening) {
  const HANDLE file =
      open_handle(path, GENERIC_WRITE, opening == Opening::create ? CREATE_NEW : OPEN_EXISTING, FILE_SHARE_READ);
  error_ = error_unless(file != INVALID_HANDLE_VALUE);
  file_ = reinterpret_cast<std::intptr_t>(file);
}

LockedFile::~LockedFile() {
  if (!error_) CloseHandle(std::bit_cast<HANDLE>(file_));
}

std::error_code LockedFile::append(ByteView content) const {
  return write_all(std::bit_cast<HANDLE>(file_), content, Durability::on_disk);
}

}  // namespace spritepipe::host::system

#endif

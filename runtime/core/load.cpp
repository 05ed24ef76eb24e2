#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/error.hpp"
#include "spritepipe/pack.hpp"

#ifdef _WIN32
#include <filesystem>
#endif

namespace spritepipe {
namespace {

std::FILE* open_utf8_path(const char* path) {
#ifdef _WIN32
  return _wfopen(std::filesystem::path(reinterpret_cast<const char8_t*>(path)).c_str(), L"rb");
#else
  return std::fopen(path, "rb");
#endif
}

bool read_whole_file(std::FILE* file, std::vector<std::byte>& bytes) {
  // A folder opens too, and claims any size, but cannot be read.
  if (std::fgetc(file) == EOF) return std::ferror(file) == 0;
  if (std::fseek(file, 0, SEEK_END) != 0) return false;
  const long size = std::ftell(file);
  if (size < 0 || std::fseek(file, 0, SEEK_SET) != 0) return false;
  bytes.resize(static_cast<std::size_t>(size));
  return size == 0 || std::fread(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

}  // namespace

Result<Pack> Pack::load(const char* path, OpenOptions options) noexcept {
  if (path == nullptr) return Status::invalid_argument;
  std::vector<std::byte> bytes;
  std::FILE* file = open_utf8_path(path);
  const bool read = file != nullptr && read_whole_file(file, bytes);
  const int cause = errno;
  if (file != nullptr) std::fclose(file);
  if (!read) return detail::make_error(Status::cannot_read, path, ": ", std::strerror(cause));

  Result<Pack> pack = adopt(std::move(bytes), options);
  if (!pack) return detail::make_error(pack.error().status, path, ": ", pack.error().message());
  return pack;
}

}  // namespace spritepipe

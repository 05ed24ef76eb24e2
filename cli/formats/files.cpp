#include "formats/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "model/diagnostics.hpp"

namespace spritepipe::formats {

Path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) {
  std::string extension = text_of(path.extension());
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return extension;
}

Bytes read_file(const Path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw model::Failure({.file = text_of(path), .cause = "cannot be read: " + error.message()});
  Bytes content(size);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(content.data()), static_cast<std::streamsize>(size))) {
    throw model::Failure({.file = text_of(path), .cause = "cannot be read: " + std::generic_category().message(errno)});
  }
  if (text_in(content).starts_with("version https://git-lfs")) {
    throw model::Failure(
        {.file = text_of(path), .cause = "this is a Git LFS pointer, not the file", .hint = "run `git lfs pull`"});
  }
  return content;
}

void write_file(const Path& path, ByteView content) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  const Path temporary = path.parent_path() / fmt::format(".spritepipe-{:08x}.tmp", std::random_device{}());
  std::ofstream file(temporary, std::ios::binary);
  file.write(text_in(content).data(), static_cast<std::streamsize>(content.size()));
  file.close();
  if (file) {
    std::filesystem::rename(temporary, path, error);
    if (!error) return;
  } else {
    error.assign(errno, std::generic_category());
  }
  const std::string cause = "cannot be written: " + error.message();
  std::filesystem::remove(temporary, error);
  throw model::Failure({.file = text_of(path), .cause = cause});
}

}  // namespace spritepipe::formats

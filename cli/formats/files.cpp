#include "formats/files.hpp"

#include <system_error>

#include "formats/limits.hpp"
#include "formats/staged_files.hpp"
#include "formats/system.hpp"
#include "formats/text_encoding.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void refuse_to_read(const Path& path, std::error_code error) {
  const std::string reason = error == std::errc::not_supported ? "it is not a regular file" : error.message();
  throw model::Failure({.file = text_of(path), .cause = "cannot be read: " + reason});
}

}  // namespace

Path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string extension_of(const Path& path) { return lower_case(text_of(path.extension())); }

Bytes read_any_file(const Path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) refuse_to_read(path, error);
  limits::check(static_cast<std::int64_t>(size), limits::file_bytes, "bytes", text_of(path));
  Bytes content(size);
  if (const std::error_code failed = system::read_into(path, content)) refuse_to_read(path, failed);
  return content;
}

Bytes read_file(const Path& path) {
  Bytes content = read_any_file(path);
  if (text_in(content).starts_with("version https://git-lfs")) {
    throw model::Failure(
        {.file = text_of(path), .cause = "this is a Git LFS pointer, not the file", .hint = "run `git lfs pull`"});
  }
  return content;
}

Bytes read_file_start(const Path& path, std::size_t most) {
  Bytes content(most);
  if (system::read_into(path, content)) content.clear();
  return content;
}

void write_file(const Path& path, ByteView content) {
  StagedFiles file(system::Durability::on_disk);
  file.stage(path, content);
  file.commit();
}

}  // namespace spritepipe::formats

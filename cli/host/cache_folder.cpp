#include "host/cache_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "base/content_hash.hpp"
#include "host/disk.hpp"
#include "host/system.hpp"

namespace spritepipe::host {
namespace {

constexpr const char* cache_extension = ".spcache";

// Of the program's own bytes, since two builds of one version number may read art differently.
std::uint64_t program_hash() {
  static const std::uint64_t hash = [] {
    const Bytes program = content_or_nothing(system::program_path());
    return program.empty() ? std::uint64_t{std::random_device()()} : hash_of(std::span(program), 0);
  }();
  return hash;
}

Path cache_path(const Path& folder, const std::string& name) {
  return folder / fmt::format("{:016x}{}", hash_of(bytes_of(name), program_hash()), cache_extension);
}

void remove_least_used(const Path& folder) {
  constexpr std::size_t most_files = 64;
  constexpr std::uintmax_t most_bytes = std::uintmax_t{2} << 30;
  std::vector<std::pair<Stamp, Path>> files;
  for (const FolderEntry& entry : system::entries_of(folder).entries) {
    const Path path = folder / path_of(entry.name);
    if (entry.name.ends_with(cache_extension)) files.emplace_back(system::stamp_of(path), path);
  }
  std::ranges::sort(files, std::greater{}, [](const auto& file) { return file.first.changed; });
  std::uintmax_t bytes = 0;
  for (std::size_t number = 0; number < files.size(); ++number) {
    bytes += files[number].first.size;
    if (number >= most_files || bytes > most_bytes) system::remove(files[number].second);
  }
}

std::error_code make_folders(const Path& folder) {
  if (!folder.has_relative_path() || system::stamp_of(folder).type == FileType::folder) return {};
  std::error_code error = make_folders(folder.parent_path());
  if (!error) error = system::make_folder(folder);
  return error == std::errc::file_exists ? std::error_code() : error;
}

}  // namespace

Bytes read_cache_file(const Path& folder, const std::string& name) {
  const Path path = cache_path(folder, name);
  Bytes content = content_or_nothing(path);
  std::uint64_t seal = 0;
  if (content.size() < sizeof seal) return {};
  std::memcpy(&seal, &content[content.size() - sizeof seal], sizeof seal);
  content.resize(content.size() - sizeof seal);
  if (seal != hash_of(std::span(content), program_hash())) return {};
  system::touch(path);  // Which tells that it is in use.
  return content;
}

std::error_code write_cache_file(const Path& folder, const std::string& name, ByteView content) {
  const std::uint64_t seal = hash_of(content, program_hash());
  // One that a killed run leaves behind has our extension, and so goes in its turn.
  const Path staged = folder / fmt::format("new-{:08x}{}", std::random_device()(), cache_extension);
  std::error_code error = make_folders(folder);
  if (!error) error = system::write_new(staged, content, system::Durability::cached);
  if (!error) error = system::append_to(staged, {reinterpret_cast<const std::uint8_t*>(&seal), sizeof seal});
  if (!error) error = system::replace(cache_path(folder, name), staged);
  if (error) system::remove(staged);
  remove_least_used(folder);
  return error;
}

Path user_cache_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "spritepipe"},
                                        {"LOCALAPPDATA", "spritepipe/cache"},
                                        {"HOME", ".cache/spritepipe"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return path_of(value) / below;
  }
  return {};
}

}  // namespace spritepipe::host

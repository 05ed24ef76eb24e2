#include "formats/staged_files.hpp"

#include <fmt/core.h>

#include <random>

#include "model/diagnostics.hpp"

namespace spritepipe::formats {
namespace {

// The leading dot keeps a file that a killed run left behind out of later builds.
Path temporary_beside(const Path& target) {
  thread_local std::random_device random;
  return target.parent_path() / fmt::format(".spritepipe-{:08x}{:08x}.tmp", random(), random());
}

// Unlike a canonical path, this also works for a link whose target is yet to be made.
Path behind_links(Path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int link = 0; link < most_links && std::filesystem::is_symlink(path, error); ++link) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

[[noreturn]] void refuse_to_write(const Path& path, std::error_code error) {
  const bool no_room = error == std::errc::no_space_on_device || error == std::errc::file_too_large;
  throw model::Failure({.file = text_of(path),
                        .cause = "cannot be written: " + error.message(),
                        .hint = no_room ? "make room and run again; nothing was changed" : ""});
}

std::error_code keep_copy(const Path& file, const Path& copy) {
  std::error_code error;
  std::filesystem::create_hard_link(file, copy, error);
  if (error) std::filesystem::copy_file(file, copy, error);
  return error;
}

}  // namespace

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const Staged& file : staged_) {
    if (!file.temporary.empty()) std::filesystem::remove(file.temporary, ignored);
    if (!file.backup.empty()) std::filesystem::remove(file.backup, ignored);
  }
  for (auto folder = made_folders_.rbegin(); folder != made_folders_.rend(); ++folder) {
    std::filesystem::remove(*folder, ignored);
  }
}

std::error_code StagedFiles::make_folders(const Path& folder) {
  std::error_code error;
  if (!folder.has_relative_path() || std::filesystem::is_directory(folder, error)) return {};
  if (const std::error_code above = make_folders(folder.parent_path())) return above;
  if (std::filesystem::create_directory(folder, error)) made_folders_.push_back(folder);
  return error;
}

void StagedFiles::stage(const Path& path, ByteView content) {
  std::error_code error;
  const std::filesystem::file_status old = std::filesystem::status(path, error);
  if (old.type() == std::filesystem::file_type::none) refuse_to_write(path, error);
  if (std::filesystem::is_directory(old) || !path.has_filename()) {
    refuse_to_write(path, std::make_error_code(std::errc::is_a_directory));
  }
  if (std::filesystem::is_other(old)) {
    if (const std::error_code failed = system::write_through(path, content)) refuse_to_write(path, failed);
    return;
  }

  {
    const std::scoped_lock lock(mutex_);
    if (!held_) held_.emplace();
  }
  if (interrupted()) refuse_to_write(path, std::make_error_code(std::errc::interrupted));
  const Path target = behind_links(path);
  Staged file{target, temporary_beside(target), std::filesystem::exists(old)};
  const system::Durability durability = file.replaces ? replacing_ : system::Durability::cached;
  error = system::write_new(file.temporary, content, durability);
  if (error == std::errc::no_such_file_or_directory) {
    {
      const std::scoped_lock lock(mutex_);
      error = make_folders(target.parent_path());
    }
    if (!error) error = system::write_new(file.temporary, content, durability);
  }
  std::error_code ignored;
  if (error) {
    std::filesystem::remove(file.temporary, ignored);
    refuse_to_write(path, error);
  }
  if (file.replaces) std::filesystem::permissions(file.temporary, old.permissions(), ignored);
  const std::scoped_lock lock(mutex_);
  staged_.push_back(std::move(file));
}

void StagedFiles::undo(std::size_t placed) {
  while (placed > 0) {
    Staged& file = staged_[--placed];
    std::error_code error;
    if (!file.replaces) {
      std::filesystem::remove(file.target, error);
    } else if (system::replace(file.target, file.backup)) {
      file.backup.clear();  // It is now the only copy, so it stays.
    }
  }
}

void StagedFiles::commit() {
  // Work that was interrupted may have left files out. From here on, the signal waits until all are in place.
  if (interrupted() && !staged_.empty())
    refuse_to_write(staged_[0].target, std::make_error_code(std::errc::interrupted));
  for (std::size_t placed = 0; placed < staged_.size(); ++placed) {
    Staged& file = staged_[placed];
    std::error_code error;
    // Nothing can fail after the last file, so it needs no way back.
    if (file.replaces && placed + 1 < staged_.size()) {
      file.backup = temporary_beside(file.target);
      error = keep_copy(file.target, file.backup);
    }
    if (!error) error = system::replace(file.target, file.temporary);
    if (error) {
      undo(placed);
      refuse_to_write(file.target, error);
    }
    file.temporary.clear();
  }
  std::error_code ignored;
  for (const Staged& file : staged_) {
    if (!file.backup.empty()) std::filesystem::remove(file.backup, ignored);
  }
  staged_.clear();
  made_folders_.clear();
  held_.reset();
}

}  // namespace spritepipe::formats

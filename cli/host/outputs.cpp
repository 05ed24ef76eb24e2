#include "host/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "host/overwrite_rule.hpp"

namespace spritepipe::host {
namespace {

[[noreturn]] void refuse_to_write(const Path& path, std::error_code error) {
  if (error == std::errc::device_or_resource_busy) {
    throw Failure({.file = text_of(path),
                   .cause = "cannot be written: another program has it open",
                   .hint = "close it there and run again; nothing was changed"});
  }
  const bool no_room = error == std::errc::no_space_on_device || error == std::errc::file_too_large;
  throw Failure({.file = text_of(path),
                 .cause = "cannot be written: " + error.message(),
                 .hint = no_room ? "make room and run again; nothing was changed" : ""});
}

// Renaming would replace it all the same.
void refuse_read_only(const Path& path) {
  if (!system::is_read_only(path)) return;
  throw Failure({.file = text_of(path),
                 .cause = "it is read-only, which is how version control marks art that someone else has locked",
                 .hint = "check it out or lock it yourself, or leave it out"});
}

// hero.png is kept as .hero.old-1.png, or under the next free number, which builds pass over and editors still open.
Path set_aside(const Path& file) {
  for (int number = 1;; ++number) {
    const std::string name = fmt::format(".{}.old-{}{}", text_of(file.stem()), number, text_of(file.extension()));
    Path aside = file.parent_path() / path_of(name);
    const std::error_code error = system::keep_copy(file, aside);
    if (!error) return aside;
    if (error != std::errc::file_exists) refuse_to_write(aside, error);
  }
}

// The deepest folder that exists and holds all of `paths`.
Path common_folder(const Disk& disk, const std::vector<Path>& paths) {
  Path common = disk.absolute(paths.front()).parent_path();
  for (const Path& path : paths) {
    const Path whole = disk.absolute(path);
    const auto holds_it = [&] { return std::ranges::mismatch(common, whole).in1 == common.end(); };
    while (common.has_relative_path() && !holds_it()) common = common.parent_path();
  }
  while (common.has_relative_path() && !disk.is_folder(common)) common = common.parent_path();
  return common;
}

std::string random_word() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

Outputs::Outputs(const Disk& disk, system::Durability replacing)
    : disk_(disk), replacing_(replacing), run_(random_word()) {}

Outputs::~Outputs() {
  remove_temporaries();
  for (auto folder = made_folders_.rbegin(); folder != made_folders_.rend(); ++folder) system::remove(*folder);
}

void Outputs::hold_signals() {
  const std::scoped_lock lock(mutex_);
  if (!held_) held_.emplace();
}

void Outputs::allow_edits(const std::vector<Path>& paths) {
  std::vector<Path> targets;
  for (const Path& path : paths) {
    targets.push_back(disk_.resolved(system::behind_links(path)));
    edits_[path] = targets.back();
  }
  if (paths.empty() || disk_.is_dry_run()) return;
  hold_signals();
  try {
    journal_.emplace(common_folder(disk_, paths), run_, targets);
  } catch (const Failure&) {
    // Inputs from far apart may have only a folder of the system's in common.
    journal_.emplace(common_folder(disk_, {paths.front()}), run_, targets);
  }
}

void Outputs::rehearse(const Path& path) {
  if (edits_.contains(path)) return refuse_read_only(path);
  const std::scoped_lock lock(mutex_);
  rehearsed_.push_back(path);
}

void Outputs::stage(const Path& path, ByteView content) {
  const Stamp old = disk_.stamp(path);
  const bool is_absent = old.error == std::errc::no_such_file_or_directory || old.error == std::errc::not_a_directory;
  if (old.error && !is_absent) refuse_to_write(path, old.error);
  if (old.type == FileType::folder || !path.has_filename())
    refuse_to_write(path, std::make_error_code(std::errc::is_a_directory));
  if (old.type == FileType::other) {
    if (const std::error_code failed = system::write_through(path, content)) refuse_to_write(path, failed);
    return;
  }

  const auto edit = edits_.find(path);
  Staged file{.mark = mark_for(content), .replaces = !is_absent, .is_edit = edit != edits_.end()};
  file.target = file.is_edit ? edit->second : system::behind_links(path);
  file.temporaries = temporaries_of(file.target, run_);
  if (file.is_edit) refuse_read_only(path);
  if (!file.is_edit && file.replaces) file.sets_aside = judge_old_file(disk_, path, content) == OldFile::set_aside;

  hold_signals();
  if (interrupted()) refuse_to_write(path, std::make_error_code(std::errc::interrupted));
  write_staged(file, path, content);
  // An edited file is still the artist's, so it gets no mark.
  if (!file.is_edit) system::set_mark(file.temporaries.staged, file.mark);
  if (file.replaces) system::copy_permissions(path, file.temporaries.staged);
  const std::scoped_lock lock(mutex_);
  staged_.push_back(std::move(file));
}

void Outputs::write_staged(const Staged& file, const Path& path, ByteView content) {
  const Path& staged = file.temporaries.staged;
  const system::Durability durability = file.replaces ? replacing_ : system::Durability::cached;
  std::error_code error = system::write_new(staged, content, durability);
  if (error == std::errc::no_such_file_or_directory) {
    std::unique_lock lock(mutex_);
    error = make_folders(staged.parent_path());
    lock.unlock();
    if (!error) error = system::write_new(staged, content, durability);
  }
  if (!error) return;
  // The hidden name follows from the file's own, however its folder is spelt.
  if (error == std::errc::file_exists && disk_.exists(staged)) {
    throw Failure(
        {.file = text_of(path), .cause = "two outputs would be written to it", .hint = "name another file for one"});
  }
  system::remove(staged);
  refuse_to_write(path, error);
}

std::error_code Outputs::make_folders(const Path& folder) {
  if (!folder.has_relative_path() || disk_.is_folder(folder)) return {};
  if (const std::error_code above = make_folders(folder.parent_path())) return above;
  const std::error_code error = system::make_folder(folder);
  if (!error) made_folders_.push_back(folder);
  return disk_.is_folder(folder) ? std::error_code() : error;  // Another run may have made it meanwhile.
}

void Outputs::place(Staged& file, bool is_last) {
  if (file.sets_aside) file.aside = set_aside(file.target);
  // Without a journal to end, nothing can fail after the last file, so it needs no way back.
  const bool may_be_undone = !is_last || journal_.has_value();
  file.has_backup = file.is_edit || (file.replaces && may_be_undone);
  std::error_code error;
  if (file.has_backup) {
    const Path& backup = file.temporaries.backup;
    error = file.replaces ? system::keep_copy(file.target, backup)
                          : system::write_new(backup, {}, system::Durability::cached);
  }
  if (!error) error = system::replace(file.target, file.temporaries.staged);
  if (error) refuse_to_write(file.target, error);
  file.placed = true;
}

void Outputs::undo() {
  for (Staged& file : staged_) {
    std::error_code error;
    if (file.placed && file.replaces) error = system::replace(file.target, file.temporaries.backup);
    if (file.placed && !file.replaces) error = system::remove(file.target);
    if (error) {
      file.has_backup = false;  // It is now the only copy, so it stays.
      if (journal_) journal_->keep();
    } else if (!file.aside.empty()) {
      system::remove(file.aside);
    }
  }
}

void Outputs::remove_temporaries() {
  for (const Staged& file : staged_) {
    if (file.has_backup) system::remove(file.temporaries.backup);
    if (!file.placed) system::remove(file.temporaries.staged);
  }
  staged_.clear();
}

bool Outputs::commit(Diagnostics& diagnostics) {
  if (diagnostics.failed()) return false;
  // Work that was interrupted may have left files out. From here on, the signal waits until all are in place.
  if (interrupted() && !staged_.empty())
    refuse_to_write(staged_[0].target, std::make_error_code(std::errc::interrupted));
  std::ranges::sort(rehearsed_);  // Threads gave them in any order, and what is said must not depend on it.

  // A file may have been read after the output that would replace it was staged.
  std::map<Path, std::uint64_t> edited;
  for (const Path& path : rehearsed_) refuse_to_overwrite_input(disk_, path);
  for (const Staged& file : staged_) {
    if (file.is_edit) edited[file.target] = file.mark;
    if (!file.is_edit && file.replaces) refuse_to_overwrite_input(disk_, file.target);
  }

  try {
    if (journal_) journal_->record_contents(edited);
    for (Staged& file : staged_) place(file, &file == &staged_.back());
    if (journal_) journal_->record_end();
  } catch (const Failure&) {
    undo();
    throw;
  }

  std::map<Path, Path> kept;
  for (const Staged& file : staged_) {
    if (!file.aside.empty()) kept[file.target] = file.aside;
  }
  for (const auto& [target, aside] : kept) {
    diagnostics.notify(
        {.file = text_of(target),
         .cause = "the file that was here is not spritepipe's, or was edited, so it is kept as " + text_of(aside)});
  }
  remove_temporaries();
  made_folders_.clear();
  journal_.reset();
  held_.reset();
  return true;
}

bool write_output(const Disk& disk, const Path& path, ByteView content, Diagnostics& diagnostics) {
  if (diagnostics.failed()) return false;
  Outputs outputs(disk);
  outputs.stage(path, content);
  return outputs.commit(diagnostics);
}

void write_edits(const Disk& disk, const std::map<Path, Bytes>& contents) {
  std::vector<Path> paths;
  for (const auto& [path, content] : contents) paths.push_back(path);
  Outputs outputs(disk);
  outputs.allow_edits(paths);
  for (const auto& [path, content] : contents) outputs.stage(path, content);
  Diagnostics nothing_to_say;
  outputs.commit(nothing_to_say);
}

}  // namespace spritepipe::host

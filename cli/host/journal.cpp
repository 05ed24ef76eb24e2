#include "host/journal.hpp"

#include <fmt/format.h>

#include <span>
#include <string_view>
#include <system_error>

#include "base/content_hash.hpp"
#include "host/disk.hpp"

namespace spritepipe::host {
namespace {

// A record is one of these letters, its text and a zero byte, which no path can hold.
constexpr char file_record = 'F';     // A path from the journal's folder.
constexpr char content_record = 'C';  // Sixteen hex digits, and such a path.
constexpr char end_record = 'E';
constexpr std::size_t hash_digits = 16;

struct RecordedChange {
  std::map<Path, std::string> hashes;  // Of each file's new content; empty if none was recorded.
  bool ended = false;
};

RecordedChange parse_journal(std::string_view text, const Path& folder) {
  RecordedChange change;
  for (std::size_t end = text.find('\0'); end != std::string_view::npos; end = text.find('\0')) {
    const std::string_view record = text.substr(0, end);
    text.remove_prefix(end + 1);
    if (record.starts_with(file_record)) change.hashes[folder / path_of(record.substr(1))];
    if (record.starts_with(content_record) && record.size() > hash_digits) {
      change.hashes[folder / path_of(record.substr(1 + hash_digits))] = record.substr(1, hash_digits);
    }
    if (record.starts_with(end_record)) change.ended = true;
  }
  return change;
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

// True if `target` was replaced, and is now as it was before.
bool undo_file(const Path& target, const Temporaries& temporaries, const std::string& new_hash,
               Diagnostics& diagnostics) {
  const Stamp backup = system::stamp_of(temporaries.backup);
  if (backup.type != FileType::file) return false;
  const Bytes content = content_or_nothing(target);
  if (hash_text(hash_of(std::span(content), 0)) != new_hash) {
    diagnostics.notify({.file = text_of(target),
                        .cause = "it was edited after a run that did not finish had changed it, so it stays as it is",
                        .hint = "what it held before that run is in " + text_of(temporaries.backup)});
    return false;
  }
  std::error_code error;
  if (backup.size == 0) {
    error = system::remove(target);
    if (!error) error = system::remove(temporaries.backup);
  } else {
    error = system::replace(target, temporaries.backup);
  }
  if (error)
    throw Failure(
        {.file = text_of(target), .cause = "an unfinished change to it cannot be undone: " + error.message()});
  return true;
}

void undo_change(const Path& folder, const std::string& run, const RecordedChange& change, Diagnostics& diagnostics) {
  std::size_t undone = 0;
  for (const auto& [target, new_hash] : change.hashes) {
    const Temporaries temporaries = temporaries_of(target, run);
    if (change.ended || system::stamp_of(temporaries.staged).type != FileType::missing) {
      // The backup goes first: with no staged file beside it, it would say that the target was replaced.
      system::remove(temporaries.backup);
      system::remove(temporaries.staged);
    } else if (undo_file(target, temporaries, new_hash, diagnostics)) {
      ++undone;
    }
  }
  if (undone == 0) return;
  diagnostics.notify(
      {.file = text_of(folder),
       .cause = fmt::format("an earlier run was killed after it had changed {} of its files in place; all are now as "
                            "they were before it",
                            undone)});
}

// The hidden folder goes with the last journal in it.
void remove_journal(const Path& path) {
  system::remove(path);
  system::remove(path.parent_path());
}

}  // namespace

Temporaries temporaries_of(const Path& target, const std::string& run) {
  // A hash stands for the name, which may already be as long as a name can be.
  const std::string name = text_of(target.filename());
  const std::string stem = fmt::format(".spritepipe-{}-{:016x}", run, hash_of(std::span(name), 0));
  return {target.parent_path() / (stem + ".new"), target.parent_path() / (stem + ".old")};
}

Journal::Journal(const Path& folder, const std::string& run, const std::vector<Path>& targets)
    : folder_(system::resolved(folder)), path_(folder / journal_folder / run) {
  // Another run may remove the hidden folder between the two calls.
  std::error_code error;
  do {
    error = system::make_folder(path_.parent_path());
    if (error == std::errc::file_exists) error.clear();
    file_.emplace(path_, system::LockedFile::Opening::create);
  } while (!error && file_->error() == std::errc::no_such_file_or_directory);
  if (!error) error = file_->error();

  std::string records;
  for (const Path& target : targets) records += file_record + name_of(target) + '\0';
  if (!error) error = file_->append(bytes_of(records));
  if (!error) return;
  file_.reset();
  remove_journal(path_);
  throw Failure({.file = text_of(folder), .cause = "cannot be written: " + error.message()});
}

Journal::~Journal() {
  file_.reset();
  if (!kept_) remove_journal(path_);
}

std::string Journal::name_of(const Path& target) const { return text_of(target.lexically_proximate(folder_)); }

void Journal::append(const std::string& records) {
  const std::error_code error = file_ ? file_->append(bytes_of(records)) : std::error_code();
  if (error) throw Failure({.file = text_of(path_), .cause = "cannot be written: " + error.message()});
}

void Journal::record_contents(const std::map<Path, std::uint64_t>& hashes) {
  std::string records;
  for (const auto& [target, hash] : hashes) records += content_record + hash_text(hash) + name_of(target) + '\0';
  append(records);
}

void Journal::record_end() { append({end_record, '\0'}); }

void undo_unfinished_changes(const Path& folder, bool only_report, Diagnostics& diagnostics) {
  for (const FolderEntry& entry : system::entries_of(folder / journal_folder).entries) {
    const Path journal = folder / journal_folder / path_of(entry.name);
    {
      const system::LockedFile lock(journal, system::LockedFile::Opening::existing);
      const Bytes records = content_or_nothing(journal);
      // Its run lives, or has only just made it and is about to lock it.
      if (lock.error() || records.empty()) continue;
      if (only_report) {
        diagnostics.notify({.file = text_of(folder),
                            .cause = "an earlier run was killed while it changed files in place here",
                            .hint = "the next run that is not a dry run undoes that change first"});
        continue;
      }
      undo_change(folder, entry.name, parse_journal(text_in(records), folder), diagnostics);
    }
    remove_journal(journal);
  }
}

}  // namespace spritepipe::host

#include "host/overwrite_rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/content_hash.hpp"
#include "base/file_kind.hpp"
#include "base/limits.hpp"
#include "host/system.hpp"

namespace spritepipe::host {
namespace {

[[noreturn]] void refuse_to_overwrite(const Path& path, std::string_view what) {
  throw Failure({.file = text_of(path),
                 .cause = fmt::format("the output would overwrite {}", what),
                 .hint = "name another file, or remove this one first"});
}

bool is_same_or_ours(const Disk& disk, const Path& path, ByteView content) {
  while (true) {
    const Stamp stamp = disk.stamp(path);
    const std::optional<std::uint64_t> mark = system::mark_of(path);
    if (!mark && stamp.size != content.size()) return false;
    const Bytes old = disk.peek(path, limits::file_bytes);
    if (mark == mark_for(old) || std::ranges::equal(old, content)) return true;
    // If another run has just replaced the file, the mark and the bytes may be of two versions.
    if (disk.stamp(path).identity == stamp.identity) return false;
  }
}

}  // namespace

std::uint64_t mark_for(ByteView content) { return hash_of(content, 0); }

void refuse_to_overwrite_input(const Disk& disk, const Path& path) {
  if (!disk.was_read(disk.stamp(path))) return;
  throw Failure({.file = text_of(path),
                 .cause = "the output would overwrite a source",
                 .hint = "write it apart from the files that are read"});
}

OldFile judge_old_file(const Disk& disk, const Path& path, ByteView content) {
  refuse_to_overwrite_input(disk, path);
  if (disk.stamp(path).size == 0) return OldFile::replaced;
  const FileKind old_kind = kind_of(disk.peek(path, signature_bytes));
  const FileKind new_kind = kind_of(content);
  if (old_kind == FileKind::pack && new_kind == FileKind::pack) return OldFile::replaced;
  // A pack is the one output that is the input of other commands, so a forgotten name is likely to hit it.
  if (old_kind != FileKind::pack && is_same_or_ours(disk, path, content)) return OldFile::replaced;

  // A damaged file, or a Git LFS pointer, has only its name to say what it is.
  const bool named_as_new_kind =
      old_kind == FileKind::unknown && path.has_extension() && extension_of(path) == usual_extension(new_kind);
  if (old_kind != new_kind && !named_as_new_kind) refuse_to_overwrite(path, kind_in_words(old_kind));
  if (disk.is_dry_run()) refuse_to_overwrite(path, "a file that spritepipe did not write, and this is a dry run");
  return OldFile::set_aside;
}

}  // namespace spritepipe::host

#pragma once

#include <cstdint>

#include "host/disk.hpp"

namespace spritepipe::host {

/// What becomes of the file that lies where an output is to go.
enum class OldFile { replaced, set_aside };

/// Nothing that spritepipe did not write is ever destroyed. The first of these that fits counts:
///   - An input of this run is refused.
///   - An empty file, the same bytes, or an earlier output that nobody has edited, is replaced.
///   - A file of another kind, or any file in a dry run, is refused: its name was surely given by mistake.
///   - Any other file is set aside, so that an artist loses nothing and an old script goes on.
/// An output is known by its mark, which is the hash of what was written. A pack needs none: nobody edits one.
/// Throws Failure to refuse.
[[nodiscard]] OldFile judge_old_file(const Disk& disk, const Path& path, ByteView content);

/// The first of those rules alone.
void refuse_to_overwrite_input(const Disk& disk, const Path& path);

/// The mark of a file that holds `content`.
[[nodiscard]] std::uint64_t mark_for(ByteView content);

}  // namespace spritepipe::host

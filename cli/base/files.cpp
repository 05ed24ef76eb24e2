#include "base/files.hpp"

#include "base/diagnostics.hpp"

namespace spritepipe::inline base {

Bytes Files::read(const Path& path) const {
  Bytes content = read_any(path);
  if (text_in(content).starts_with("version https://git-lfs")) {
    throw Failure(
        {.file = text_of(path), .cause = "this is a Git LFS pointer, not the file", .hint = "run `git lfs pull`"});
  }
  return content;
}

}  // namespace spritepipe::inline base

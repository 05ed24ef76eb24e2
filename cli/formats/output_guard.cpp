#include "formats/output_guard.hpp"

#include "formats/sources/kind.hpp"
#include "model/diagnostics.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void spare(const Path& output, const std::string& what) {
  throw model::Failure({.file = text_of(output),
                        .cause = "the output would overwrite " + what,
                        .hint = "name another file, or remove this one first"});
}

}  // namespace

void refuse_to_overwrite(const Path& output, const std::vector<Path>& sources) {
  std::error_code ignored;
  if (!std::filesystem::exists(output, ignored)) return;
  for (const Path& source : sources) {
    if (std::filesystem::equivalent(output, source, ignored)) spare(output, "a source");
  }
}

void refuse_to_overwrite_art(const Path& output, OutputKind kind) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored)) return;
  const SourceKind found = kind_by_content(output);
  if (found == SourceKind::native) spare(output, "an Aseprite file");
  if (found == SourceKind::json) spare(output, "a JSON file");
  if (found != SourceKind::image) return;
  // A PNG's height is at byte 20, and the swatch strips that we write are one pixel high.
  const Bytes start = read_file_start(output, 24);
  const bool is_strip = text_in(start).ends_with(std::string_view("\0\0\0\1", 4));
  if (kind != OutputKind::palette || !is_strip) spare(output, "a picture");
}

}  // namespace spritepipe::formats

#include "build/sources/kind.hpp"

#include <algorithm>

#include "base/file_kind.hpp"
#include "formats/image/image_file.hpp"

namespace spritepipe::build {

SourceKind kind_by_extension(const Path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".json") return SourceKind::json;
  if (extension == ".xml") return SourceKind::xml;
  if (extension == ".aseprite" || extension == ".ase") return SourceKind::native;
  return formats::has_image_extension(path) ? SourceKind::image : SourceKind::unknown;
}

SourceKind kind_by_content(const Files& files, const Path& path) {
  return kind_by_content(files.peek(path, signature_bytes));
}

SourceKind kind_by_content(ByteView content) {
  switch (kind_of(content.first(std::min<std::size_t>(content.size(), signature_bytes)))) {
    case FileKind::png:
    case FileKind::gif:
    case FileKind::bmp: return SourceKind::image;
    case FileKind::aseprite: return SourceKind::native;
    case FileKind::swatches: return SourceKind::swatches;
    case FileKind::json: return SourceKind::json;
    default: return SourceKind::unknown;
  }
}

}  // namespace spritepipe::build

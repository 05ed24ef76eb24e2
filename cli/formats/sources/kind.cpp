#include "formats/sources/kind.hpp"

#include "formats/image_file.hpp"
#include "formats/text_encoding.hpp"

namespace spritepipe::formats {

SourceKind kind_by_extension(const Path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".json") return SourceKind::json;
  if (extension == ".aseprite" || extension == ".ase") return SourceKind::native;
  return has_image_extension(path) ? SourceKind::image : SourceKind::unknown;
}

SourceKind kind_by_content(const Path& path) {
  const Bytes bytes = read_file_start(path, 64);
  const std::string_view start = text_in(bytes);
  if (start.starts_with("ASEF")) return SourceKind::swatches;
  if (start.starts_with("\x89PNG") || start.starts_with("GIF8")) return SourceKind::image;
  if (start.size() >= 6 && start.substr(4, 2) == "\xE0\xA5") return SourceKind::native;
  if (start.starts_with("BM")) return SourceKind::image;
  const std::string text = decoded_text(bytes);
  const std::size_t brace = text.find_first_not_of(" \t\r\n");
  const std::size_t quote = brace == std::string::npos ? brace : text.find_first_not_of(" \t\r\n", brace + 1);
  return quote != std::string::npos && text[brace] == '{' && text[quote] == '"' ? SourceKind::json
                                                                                : SourceKind::unknown;
}

}  // namespace spritepipe::formats

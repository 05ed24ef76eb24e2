#include <fmt/core.h>

#include "formats/aseprite/read_aseprite.hpp"
#include "formats/image_file.hpp"
#include "formats/keep_frames.hpp"
#include "formats/sheet/read_export.hpp"
#include "formats/sources.hpp"
#include "formats/sources/kind.hpp"

namespace spritepipe::formats {
namespace {

LoadedSource read_by_kind(const Source& source, model::Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  const std::string file = text_of(path);
  LoadedSource loaded{.files = source.files};
  const SourceKind by_content = kind_by_content(path);
  switch (by_content != SourceKind::unknown ? by_content : kind_by_extension(path)) {
    case SourceKind::json: return read_export(source, diagnostics);
    case SourceKind::image: loaded.sprites.push_back(read_image_sprite(source, diagnostics)); break;
    case SourceKind::native:
    case SourceKind::swatches:
      loaded.sprites.push_back(read_aseprite(read_file(path), file, source.options, diagnostics));
      break;
    case SourceKind::unknown:
      std::ignore = read_file(path);  // A file that cannot be read, or a Git LFS pointer, is better called that.
      throw model::Failure(
          {.file = file,
           .cause = "this is no kind of file that sprites are read from",
           .hint = "give a JSON export, an .aseprite file, a PNG, GIF, BMP or TGA image, or a folder of them"});
  }
  loaded.sprites.front().name = source.name;
  loaded.sprites.front().file = file;
  return loaded;
}

}  // namespace

LoadedSource load_source(const Source& source, model::Diagnostics& diagnostics) {
  LoadedSource loaded = read_by_kind(source, diagnostics);
  for (model::Sprite& sprite : loaded.sprites) {
    sprite.pivot = source.options.pivot;
    sprite.index_palette = source.options.index_palette;
    keep_tags(sprite, source.options.tags);
    if (sprite.frame_count() > 0) continue;
    diagnostics.warn(
        {.file = sprite.file,
         .cause = fmt::format("the tag patterns leave no frame of \"{}\", so it is left out", sprite.name)});
  }
  std::erase_if(loaded.sprites, [](const model::Sprite& sprite) { return sprite.frame_count() == 0; });
  return loaded;
}

}  // namespace spritepipe::formats

#include <fmt/core.h>

#include "base/limits.hpp"
#include "build/read.hpp"
#include "build/sources.hpp"
#include "build/sources/find_sheet.hpp"
#include "build/sources/kind.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "formats/image/image_file.hpp"
#include "formats/sheet/read_export.hpp"
#include "model/keep_frames.hpp"

namespace spritepipe::build {
namespace {

LoadedSource load_export(const Files& files, const Source& source, Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  LoadedSource loaded{.files = {path}};
  const auto read_sheet = [&](const std::string& named) -> std::optional<NamedBytes> {
    const std::optional<Path> found = find_sheet(files, path, named);
    if (!found) return std::nullopt;
    loaded.files.push_back(*found);
    return read_named(files, *found);
  };
  loaded.sprites =
      formats::read_export(read_named(files, path), read_sheet, source.name, source.options.layers, diagnostics);
  return loaded;
}

model::Sprite load_images(const Files& files, const Source& source, Diagnostics& diagnostics) {
  limits::check(std::ssize(source.files), limits::frames, "frames", source.name);
  const auto read_image = [&](std::size_t number) { return read_named(files, source.files[number]); };
  return formats::read_image_sprite(source.files.size(), read_image, source.options, diagnostics);
}

LoadedSource read_by_kind(const Files& files, const Source& source, Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  const std::string file = text_of(path);
  LoadedSource loaded{.files = source.files};
  const SourceKind by_content = kind_by_content(files, path);
  switch (by_content != SourceKind::unknown ? by_content : kind_by_extension(path)) {
    case SourceKind::json: return load_export(files, source, diagnostics);
    case SourceKind::image: loaded.sprites.push_back(load_images(files, source, diagnostics)); break;
    case SourceKind::native:
    case SourceKind::swatches:
      loaded.sprites.push_back(formats::read_aseprite(files.read(path), file, source.options, diagnostics));
      break;
    case SourceKind::unknown:
      std::ignore = files.read(path);  // A file that cannot be read, or a Git LFS pointer, is better called that.
      throw Failure(
          {.file = file,
           .cause = "this is no kind of file that sprites are read from",
           .hint = "give a JSON export, an .aseprite file, a PNG, GIF, BMP or TGA image, or a folder of them"});
  }
  loaded.sprites.front().name = source.name;
  loaded.sprites.front().file = file;
  return loaded;
}

}  // namespace

LoadedSource load_source(const Files& files, const Source& source, Diagnostics& diagnostics) {
  LoadedSource loaded = read_by_kind(files, source, diagnostics);
  for (model::Sprite& sprite : loaded.sprites) {
    sprite.pivot = source.options.pivot;
    sprite.index_palette = source.options.index_palette;
    loaded.filters.add(sprite, source.options);
    model::keep_tags(sprite, source.options.tags);
    if (sprite.frame_count() > 0) continue;
    diagnostics.warn(
        {.file = sprite.file,
         .cause = fmt::format("the tag patterns leave no frame of \"{}\", so it is left out", sprite.name)});
  }
  std::erase_if(loaded.sprites, [](const model::Sprite& sprite) { return sprite.frame_count() == 0; });
  return loaded;
}

}  // namespace spritepipe::build

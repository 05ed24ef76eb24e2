#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "build/read.hpp"
#include "build/sources.hpp"
#include "build/sources/find_sheet.hpp"
#include "build/sources/kind.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "formats/image/image_file.hpp"
#include "formats/sheet/read_export.hpp"
#include "model/color_key.hpp"
#include "model/keep_frames.hpp"
#include "model/palette.hpp"
#include "model/pivots.hpp"
#include "model/split_slices.hpp"

namespace spritepipe::build {
namespace {

LoadedSource load_export(const Files& files, const Source& source, Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  const NamedBytes text{text_of(path), read_json_bytes(files, path)};
  LoadedSource loaded;
  SheetFinder finder(files);
  const auto read_found = [&](const std::optional<Path>& found) -> std::optional<NamedBytes> {
    if (!found) return std::nullopt;

    return read_named(files, *found);
  };
  const auto read_sheet = [&](const std::string& file, const std::string& named) {
    const auto known = std::ranges::find_if(source.sheets, [&](const FoundSheet& sheet) {
      return sheet.named == named && sheet.export_file == path_of(file);
    });
    return read_found(known != source.sheets.end() ? known->sheet : finder.sheet(path_of(file), named));
  };
  std::map<Path, Path> spellings{{files.resolved(path), path}};  // Links may reach one file by several paths.
  const auto read_linked = [&](const std::string& file, const std::string& named) {
    std::optional<Path> found = finder.linked(path_of(file), named);
    if (found) found = spellings.try_emplace(files.resolved(*found), *found).first->second;
    return read_found(found);
  };
  loaded.sprites = formats::read_export(text, {read_sheet, read_linked}, source.name, source.options, diagnostics);
  return loaded;
}

// `first` is the first file, if that has been read.
model::Sprite load_images(const Files& files, const Source& source, std::optional<NamedBytes>& first,
                          Diagnostics& diagnostics) {
  limits::check(std::ssize(source.files), limits::frames, "frames", source.name);
  const auto read_image = [&](std::size_t number) {
    return number == 0 && first ? std::move(*first) : read_named(files, source.files[number]);
  };
  return formats::read_image_sprite(source.files.size(), read_image, source.options, diagnostics);
}

LoadedSource read_by_kind(const Files& files, const Source& source, Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  const std::string file = text_of(path);
  LoadedSource loaded;
  // A picture is nearly always what its name says, so it is read at once and not opened twice.
  std::optional<NamedBytes> picture;
  if (kind_by_extension(path) == SourceKind::image) picture = read_named(files, path);
  const SourceKind by_content = picture ? kind_by_content(picture->content) : kind_by_content(files, path);
  switch (by_content != SourceKind::unknown ? by_content : kind_by_extension(path)) {
    case SourceKind::json:
    case SourceKind::xml: return load_export(files, source, diagnostics);
    case SourceKind::image: loaded.sprites.push_back(load_images(files, source, picture, diagnostics)); break;
    case SourceKind::native:
    case SourceKind::swatches:
      loaded.sprites.push_back(formats::read_aseprite(files.read(path), file, source.options, diagnostics));
      break;
    case SourceKind::unknown:
      std::ignore = files.read(path);  // A file that cannot be read, or a Git LFS pointer, is better called that.
      throw Failure({.file = file,
                     .cause = "this is no kind of file that sprites are read from",
                     .hint = "give a JSON export, an XML atlas, an .aseprite file, a PNG, GIF, BMP or TGA image, or a "
                             "folder of them"});
  }
  loaded.sprites.front().name = source.name;
  loaded.sprites.front().file = file;
  return loaded;
}

// A sprite without slices stays whole, and so does a packer's frame, whose one slice only holds its borders.
std::vector<model::Sprite> split_by_slices(std::vector<model::Sprite> sprites) {
  std::vector<model::Sprite> pieces;
  for (model::Sprite& sprite : sprites) {
    if (sprite.slices.empty() || sprite.slices.front().name == model::nine_slice_name) {
      pieces.push_back(std::move(sprite));
    } else {
      append(pieces, model::split_by_slices(sprite));
    }
  }
  return pieces;
}

void apply_color_key(model::Sprite& sprite, const model::ImportOptions& options, Diagnostics& diagnostics) {
  if (options.color_key) return model::clear_color(sprite, *options.color_key);
  const std::optional<Color> key = model::likely_color_key(sprite);
  if (!key) return;
  diagnostics.note({.file = sprite.file,
                    .cause = "it seems to be drawn on a key colour, which stays visible",
                    .hint = fmt::format(R"(--color-key {0} makes that transparent; in a project, "colorKey": "{0}")",
                                        model::hex_of(*key))});
}

}  // namespace

LoadedSource load_source(const Files& files, const Source& source, Diagnostics& diagnostics) {
  LoadedSource loaded = read_by_kind(files, source, diagnostics);
  if (source.options.split_slices) loaded.sprites = split_by_slices(std::move(loaded.sprites));
  for (model::Sprite& sprite : loaded.sprites) {
    apply_color_key(sprite, source.options, diagnostics);
    model::take_pivot_from_slice(sprite, source.options, diagnostics);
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

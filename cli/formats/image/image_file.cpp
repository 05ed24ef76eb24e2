#include "formats/image/image_file.hpp"

#include <fmt/format.h>

#include "formats/bitmap/bitmap.hpp"
#include "formats/gif/gif_frames.hpp"
#include "formats/image/sheet_cutter.hpp"
#include "formats/png/animated_png.hpp"
#include "formats/png/png_sheet.hpp"

namespace spritepipe::formats {
namespace {

std::string_view unread_image_kind(ByteView content) {
  const std::string_view start = text_in(content);
  if (start.empty()) return "empty";
  if (start.starts_with("\xFF\xD8\xFF")) return "a JPEG, whatever its name";
  if (start.starts_with("RIFF") && start.find("WEBP") == 8) return "a WebP image, whatever its name";
  if (start.starts_with("8BPS")) return "a Photoshop document, whatever its name";
  if (start.starts_with("\x89PNG"))
    return "a PNG that is cut short, or whose line endings were converted like a text's";
  return "not a PNG, GIF, BMP or TGA image";
}

SheetView sheet_view_of(const model::Image& image) {
  return {{image.width, image.height},
          [&image](Rect area) { return model::visible_bounds(image, area); },
          [&image](Rect area) { return model::cropped(image, area); }};
}

void cut_png(ByteView content, const std::string& file, SheetCutter& cutter) {
  const PngFile png = parse_png(content, file);
  cutter.check_size({png.width, png.height}, file);
  if (is_animated(png)) {
    return play_png(png, [&](const model::Image& canvas, Microseconds duration) {
      cutter.add(sheet_view_of(canvas), duration, file);
    });
  }
  const PngSheet sheet(png);
  cutter.add({{png.width, png.height},
              [&sheet](Rect area) { return sheet.visible_bounds(area); },
              [&sheet](Rect area) { return sheet.cropped(area); }},
             model::default_duration, file);
}

void cut_gif(ByteView content, const std::string& file, SheetCutter& cutter, Diagnostics& diagnostics) {
  const GifEnd end = play_gif(content, file, [&](const model::Image& canvas, Microseconds duration) {
    cutter.add(sheet_view_of(canvas), duration, file);
    return true;
  });
  if (end == GifEnd::proper) return;
  diagnostics.note({.file = file,
                    .cause = "the GIF ends after a frame without its end mark, so it may once have had more frames",
                    .hint = "if frames are missing, save or copy it again"});
}

}  // namespace

bool has_image_extension(const Path& path) {
  const std::string extension = extension_of(path);
  return extension == ".png" || extension == ".gif" || extension == ".bmp" || extension == ".tga";
}

model::Image decode_image(ByteView content, const std::string& file) {
  if (is_png(content)) {
    const PngFile png = parse_png(content, file);
    return PngSheet(png).cropped({0, 0, png.width, png.height});
  }
  if (is_gif(content)) {
    model::Image first;
    play_gif(content, file, [&](const model::Image& canvas, Microseconds) {
      first = canvas;
      return false;
    });
    return first;
  }
  if (is_bitmap(content)) return decode_bitmap(content, file);
  throw Failure({.file = file,
                 .cause = fmt::format("this file is {}", unread_image_kind(content)),
                 .hint = "save the picture again as a PNG"});
}

model::Sprite read_image_sprite(std::size_t file_count, const std::function<NamedBytes(std::size_t)>& read,
                                const model::ImportOptions& options, Diagnostics& diagnostics) {
  SheetCutter cutter(options, diagnostics);
  for (std::size_t number = 0; number < file_count; ++number) {
    const NamedBytes image = read(number);
    const std::string& file = image.file;
    const ByteView content = image.content;
    if (is_png(content)) {
      cut_png(content, file, cutter);
    } else if (is_gif(content)) {
      cut_gif(content, file, cutter, diagnostics);
    } else {
      cutter.add(sheet_view_of(decode_image(content, file)), model::default_duration, file);
    }
  }
  return std::move(cutter).finish();
}

}  // namespace spritepipe::formats

#include "formats/sheet/read_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/path.hpp"
#include "base/unicode.hpp"
#include "formats/image/image_file.hpp"
#include "formats/sheet/assemble.hpp"
#include "model/naming.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void refuse_missing_sheet(const std::string& file, const std::string& named) {
  const std::string usual = text_of(path_of(file).filename().replace_extension(".png"));
  throw Failure({.file = file,
                 .place = "meta.image",
                 .cause = named.empty() ? fmt::format("no sheet is named, and there is no {} beside this file", usual)
                                        : fmt::format("the sheet \"{}\" is missing", named),
                 .hint = fmt::format("put the sheet beside this file as {}, or give its path in meta.image", usual)});
}

void warn_of_ownerless_cel_data(const sheet::SheetData& data, const std::vector<sheet::SpriteRuns>& sources,
                                Diagnostics& diagnostics) {
  if (sources.size() < 2 || sources.front().runs.front().layer) return;
  for (const sheet::ListedLayer& layer : data.layers) {
    const auto has_no_text = [](const sheet::CelNote& cel) { return cel.user_data.text.empty(); };
    if (std::ranges::all_of(layer.cels, has_no_text)) continue;
    diagnostics.warn(data.about(
        "meta.layers",
        fmt::format(
            "the export holds {} sprites and does not say whose layer \"{}\" is, so its cels' user data is left out",
            sources.size(), layer.path.back()),
        "export each sprite by itself, or with --split-layers"));
  }
}

// Spares a plain export a second parsing, on one thread, just to learn its image's name.
std::optional<std::string> plainly_named_image(std::string_view text) {
  constexpr std::string_view key = "\"image\": \"";
  const std::size_t start = text.find(key);
  if (start == std::string_view::npos || text.find("\"spriteSourceSize\"") == std::string_view::npos ||
      text.find("\"frames\"") == std::string_view::npos || text.find("\"image\"") != text.rfind("\"image\"")) {
    return std::nullopt;
  }
  const std::string_view rest = text.substr(start + key.size());
  const std::size_t end = rest.find_first_of("\"\\");
  return end != std::string_view::npos && rest[end] == '"' ? std::optional(std::string(rest.substr(0, end)))
                                                           : std::nullopt;
}

}  // namespace

ExportOutline outline_of_export(ByteView content) {
  const std::string text = peeked_text(content);
  if (const std::optional<std::string> image = plainly_named_image(text))
    return {.is_export = true, .images = {*image}};
  try {
    const Field root = sheet::parse_export(text, {});
    if (!sheet::is_export(root)) return {};
    return {.is_export = true, .images = mapped(sheet::read_pages(root), &sheet::Page::image)};
  } catch (const Failure&) {
    const bool has_entries =
        text.find("\"frames\"") != std::string::npos && text.find("\"frame\"") != std::string::npos;
    return {.is_export = has_entries, .is_broken = true, .images = {""}};
  }
}

std::vector<model::Sprite> read_export(const NamedBytes& json, const FindSheet& find_sheet, const std::string& name,
                                       const model::NameFilter& layers, Diagnostics& diagnostics) {
  const std::string& file = json.file;
  const std::string text = decoded_text(json.content, file, diagnostics);
  const sheet::SheetData data = sheet::read_sheet_data(sheet::parse_export(text, file), diagnostics);

  std::vector<sheet::SheetImage> sheets;
  std::int64_t sheet_pixels = 0;
  for (const sheet::Page& page : data.pages) {
    const std::optional<NamedBytes> found = find_sheet(page.image);
    if (!found) refuse_missing_sheet(file, page.image);
    sheets.push_back({found->file, decode_image(found->content, found->file)});
    sheet_pixels += static_cast<std::int64_t>(sheets.back().image.pixels.size());
    limits::check(sheet_pixels, limits::sheet_pixels, "pixels in all sheets", file);
  }
  sheet::Cutter cutter(data, std::move(sheets), diagnostics);

  const std::vector<sheet::SpriteRuns> sources = sheet::split_into_sprites(data, diagnostics);
  warn_of_ownerless_cel_data(data, sources, diagnostics);
  std::vector<model::Sprite> sprites;
  std::int64_t frames = 0;
  for (const sheet::SpriteRuns& source : sources) {
    model::Sprite sprite = sheet::assemble(data, source, sources.size() == 1, layers, cutter, diagnostics);
    frames += sprite.frame_count();
    limits::check(frames, limits::cels, "frames in all sprites", file);
    sprite.name = sources.size() == 1
                      ? name
                      : name + "/" + (source.title.empty() ? std::to_string(sprites.size()) : source.title);
    sprites.push_back(std::move(sprite));
  }
  model::make_names_unique(sprites);
  return sprites;
}

}  // namespace spritepipe::formats

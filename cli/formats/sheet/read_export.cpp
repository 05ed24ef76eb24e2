#include "formats/sheet/read_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/image_file.hpp"
#include "formats/limits.hpp"
#include "formats/naming.hpp"
#include "formats/sheet/assemble.hpp"
#include "formats/sheet/find_sheet.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void refuse_missing_sheet(const Path& path, const std::string& named) {
  const std::string usual = text_of(path.filename().replace_extension(".png"));
  throw model::Failure(
      {.file = text_of(path),
       .place = "meta.image",
       .cause = named.empty() ? fmt::format("no sheet is named, and there is no {} beside this file", usual)
                              : fmt::format("the sheet \"{}\" is missing", named),
       .hint = fmt::format("put the sheet beside this file as {}, or give its path in meta.image", usual)});
}

void warn_of_ownerless_cel_data(const sheet::Document& document, const std::vector<sheet::Plan>& plans,
                                model::Diagnostics& diagnostics) {
  if (plans.size() < 2 || plans.front().runs.front().layer) return;
  for (const sheet::ListedLayer& layer : document.layers) {
    if (std::all_of(layer.cels.begin(), layer.cels.end(),
                    [](const sheet::CelNote& cel) { return cel.user_data.text.empty(); }))
      continue;
    diagnostics.warn(
        {.file = document.file,
         .place = "meta.layers",
         .cause = fmt::format(
             "the export holds {} sprites and does not say whose layer \"{}\" is, so its cels' user data is left out",
             plans.size(), layer.path.back()),
         .hint = "export each sprite by itself, or with --split-layers"});
  }
}

}  // namespace

LoadedSource read_export(const Source& source, model::Diagnostics& diagnostics) {
  const Path& path = source.files.front();
  const std::string file = text_of(path);
  const sheet::Document document = sheet::read_document(parse_json(read_file(path), file), file, diagnostics);

  LoadedSource loaded{.files = {path}};
  std::vector<sheet::SheetImage> sheets;
  std::int64_t sheet_pixels = 0;
  for (const sheet::Page& page : document.pages) {
    const std::optional<Path> found = sheet::find_sheet(path, page.image);
    if (!found) refuse_missing_sheet(path, page.image);
    loaded.files.push_back(*found);
    sheets.push_back({text_of(*found), decode_image(read_file(*found), text_of(*found))});
    sheet_pixels += static_cast<std::int64_t>(sheets.back().image.pixels.size());
    limits::check(sheet_pixels, limits::sheet_pixels, "pixels in all sheets", file);
  }
  sheet::Cutter cutter(document, std::move(sheets), diagnostics);

  const std::vector<sheet::Plan> plans = sheet::plans_of(document, diagnostics);
  warn_of_ownerless_cel_data(document, plans, diagnostics);
  std::int64_t frames = 0;
  for (const sheet::Plan& plan : plans) {
    model::Sprite sprite =
        sheet::assemble(document, plan, plans.size() == 1, source.options.layers, cutter, diagnostics);
    limits::check(frames += sprite.frame_count(), limits::cels, "frames in all sprites", file);
    sprite.name = plans.size() == 1
                      ? source.name
                      : source.name + "/" + (plan.title.empty() ? std::to_string(loaded.sprites.size()) : plan.title);
    loaded.sprites.push_back(std::move(sprite));
  }
  make_names_unique(loaded.sprites);
  return loaded;
}

}  // namespace spritepipe::formats

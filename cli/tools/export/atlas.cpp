#include <fmt/format.h>

#include <algorithm>

#include "build/embedded_files.hpp"
#include "formats/image/image_writer.hpp"
#include "packs/atlas_json.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {
namespace {

// A square at least, so that a long LUT stays within the height of a texture.
model::Image wrapped_lut(const std::vector<Color>& lut) {
  std::size_t width = 256;
  while (width * width < lut.size()) width *= 2;
  model::Image image(static_cast<int>(width),
                     static_cast<int>(std::max<std::size_t>((lut.size() + width - 1) / width, 1)));
  std::ranges::copy(lut, image.pixels.begin());
  return image;
}

}  // namespace

std::size_t export_atlas(const Pack& pack, const Path& folder, packs::AtlasForm form, const Deliver& deliver) {
  const Pages pages = pack.pages();
  const std::size_t page_bytes = std::size_t{pages.width} * pages.height;
  Json json = Json::object({{"format", form == packs::AtlasForm::compact ? 2 : 1}});
  Json& page_list = json.set("pages", Json::array());
  for (std::uint32_t page = 0; page < pages.count; ++page) {
    const std::string name = fmt::format("page{}.png", page);
    deliver(folder / name, formats::encode_grey_png(pages.texels.subspan(page * page_bytes, page_bytes),
                                                    {static_cast<int>(pages.width), static_cast<int>(pages.height)}));
    page_list.push(Json::object({{"image", name}, {"width", pages.width}, {"height", pages.height}}));
  }
  const packs::FinalColors colors = packs::final_colors(pack);
  const model::Image lut = wrapped_lut(colors.lut);
  deliver(folder / "lut.png", formats::encode_png(lut));
  json.set("lut", Json::object({{"image", "lut.png"}, {"width", lut.width}, {"height", lut.height}}));
  for (Json& table : packs::atlas_json(pack, colors.rows, form).items) json.push(std::move(table));
  deliver(folder / "atlas.json", bytes_of(json_text(json, JsonStyle::tight) + '\n'));
  deliver(folder / "lookup.glsl", build::embedded_file("lookup.glsl"));
  return std::size_t{pages.count} + 3;
}

}  // namespace spritepipe::tools::exporting

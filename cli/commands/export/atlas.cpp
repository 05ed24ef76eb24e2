#include <fmt/core.h>

#include <algorithm>

#include "commands/embedded_files.hpp"
#include "commands/export/atlas_json.hpp"
#include "commands/export/exports.hpp"
#include "core/palette_store.hpp"
#include "core/tables.hpp"
#include "formats/image_writer.hpp"

namespace spritepipe::commands::exporting {
namespace {

struct FinalColors {
  std::vector<Color> lut;
  std::vector<std::uint32_t> rows;  // One for each layer.
};

// In the pack an index map's row holds indices. It gets a row of their colours, so that one lookup serves all.
FinalColors final_colors(const Pack& pack) {
  const detail::PaletteStore palettes(pack, nullptr);
  FinalColors colors{{pack.lut().begin(), pack.lut().end()}};
  for (std::uint32_t index = 0; index < pack.count(Kind::layer); ++index) {
    const auto& layer = detail::at<record::Layer>(pack, index);
    const auto* base = palettes.find({detail::at<record::Sprite>(pack, layer.sprite).base_palette});
    colors.rows.push_back(base == nullptr ? layer.row : static_cast<std::uint32_t>(colors.lut.size()));
    if (base == nullptr) continue;
    const std::uint32_t size = detail::at<record::Drawing>(pack, layer.drawing).palette_size;
    for (const Color source : pack.lut().subspan(layer.row, size))
      colors.lut.push_back(detail::recolored(source, {}, base));
  }
  return colors;
}

// A square at least, so that a long LUT stays within the height of a texture.
model::Image wrapped_lut(const std::vector<Color>& lut) {
  std::size_t width = 256;
  while (width * width < lut.size()) width *= 2;
  model::Image image(static_cast<int>(width),
                     static_cast<int>(std::max<std::size_t>((lut.size() + width - 1) / width, 1)));
  std::ranges::copy(lut, image.pixels.begin());
  return image;
}

bool is_atlas_json(formats::ByteView content) try {
  const formats::Json json = formats::parse_json(content, {});
  return json.find("lut") != nullptr && json.find("drawings") != nullptr;
} catch (const model::Failure&) {
  return false;
}

std::string page_file(std::uint32_t page) { return fmt::format("page{}.png", page); }

}  // namespace

std::size_t stage_atlas(const Pack& pack, const formats::Path& folder, formats::StagedFiles& files) {
  using formats::Json;
  const Pages pages = pack.pages();
  std::vector outputs{folder / "atlas.json", folder / "lut.png", folder / "lookup.glsl"};
  for (std::uint32_t page = 0; page < pages.count; ++page) outputs.push_back(folder / page_file(page));
  spare_foreign_files(outputs, is_atlas_json);
  const std::size_t page_bytes = std::size_t{pages.width} * pages.height;
  Json json = Json::object({{"format", 1}});
  Json& page_list = json.set("pages", Json::array());
  for (std::uint32_t page = 0; page < pages.count; ++page) {
    const std::string name = page_file(page);
    files.stage(folder / name,
                formats::encode_grey_png(pages.texels.subspan(page * page_bytes, page_bytes),
                                         {static_cast<int>(pages.width), static_cast<int>(pages.height)}));
    page_list.push(Json::object({{"image", name}, {"width", pages.width}, {"height", pages.height}}));
  }
  const FinalColors colors = final_colors(pack);
  const model::Image lut = wrapped_lut(colors.lut);
  files.stage(folder / "lut.png", formats::encode_png(lut));
  json.set("lut", Json::object({{"image", "lut.png"}, {"width", lut.width}, {"height", lut.height}}));
  for (Json& table : atlas_json(pack, colors.rows).items) json.push(std::move(table));
  files.stage(folder / "atlas.json", formats::bytes_of(formats::json_text(json) + '\n'));
  files.stage(folder / "lookup.glsl", embedded_file("lookup.glsl"));
  return outputs.size();
}

}  // namespace spritepipe::commands::exporting

#include <algorithm>

#include "base/limits.hpp"
#include "tools/export/exports.hpp"

namespace spritepipe::tools::exporting {

std::size_t export_grid(NamedPack source, const Item& item, bool unrolled, const Deliver& deliver) {
  packs::Scene scene(source.pack, source.file, in_all_facings(item.scene));
  const Timeline timeline = timeline_of(source.pack, item, scene, unrolled ? ClipFrames::unrolled : ClipFrames::own);
  const std::vector<model::Clip>& rows = timeline.sprite.clips;
  int columns = 0;
  for (const model::Clip& row : rows) columns = std::max(columns, row.to - row.from + 1);
  const Size cell = scene.canvas();
  limits::check(std::int64_t{cell.width} * cell.height * columns * std::ssize(rows), limits::sheet_pixels,
                "pixels on one sheet", timeline.sprite.file + ".png");

  model::Image sheet(cell.width * columns, cell.height * static_cast<int>(rows.size()));
  std::vector<formats::SheetFrame> frames;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int frame = rows[row].from; frame <= rows[row].to; ++frame) {
      const Point corner{(frame - rows[row].from) * cell.width, row * cell.height};
      model::paste(sheet, scene.image(timeline.pictures[frame]), corner);
      frames.push_back({{corner.x, corner.y, cell.width, cell.height}});
    }
  }
  return deliver_sheet(item, sheet, timeline, frames, deliver);
}

}  // namespace spritepipe::tools::exporting

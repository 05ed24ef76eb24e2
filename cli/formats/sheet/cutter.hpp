#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

struct SheetImage {
  std::string file;
  model::Image image;
};

/// Cuts entries out of their sheets. Entries that share a rectangle get one image.
class Cutter {
 public:
  /// Throws Failure for a rectangle outside its sheet, and warns of what shows a damaged sheet.
  Cutter(const SheetData& data, std::vector<SheetImage> sheets, Diagnostics& diagnostics);

  /// Upright and clipped to the entry's canvas; without an image when nothing of it shows.
  [[nodiscard]] model::Cel cut(std::size_t entry);

 private:
  using Key =
      std::tuple<std::size_t, int, int, int, int, bool, std::size_t>;  // The last is 0, or tells outlines apart.

  [[nodiscard]] model::Image stored_pixels(const Entry& entry, Rect area);
  void check_bounds(std::size_t entry) const;
  void warn_of_overlap(Diagnostics& diagnostics) const;

  const SheetData& data_;
  std::vector<SheetImage> sheets_;
  std::map<Key, std::shared_ptr<const model::Image>> images_;
  std::int64_t pixels_cut_ = 0;
  std::int64_t pixels_tried_ = 0;
};

}  // namespace spritepipe::formats::sheet

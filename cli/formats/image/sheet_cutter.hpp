#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/import_options.hpp"
#include "model/pivots.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// A picture in whatever form its file gave it. The calls mean what model's functions of these names do.
struct SheetView {
  Size size;
  std::function<Rect(Rect)> visible_bounds;
  std::function<model::Image(Rect)> cropped;
};

/// Makes a sprite of one layer from pictures, each one frame or one frame a cell. All calls throw Failure.
class SheetCutter {
 public:
  SheetCutter(const model::ImportOptions& options, Diagnostics& diagnostics);

  /// Refuses what `add` would, from the size alone: call it before decoding.
  void check_size(Size sheet, const std::string& file);
  void add(const SheetView& sheet, Microseconds duration, const std::string& file);

  [[nodiscard]] model::Sprite finish() &&;

 private:
  [[nodiscard]] model::Grid grid_for(Size sheet) const { return grid_.value_or(model::Grid{.cell = sheet}); }
  void heed_name(Size sheet, const std::string& file);
  [[nodiscard]] bool shows_anything(const SheetView& sheet, Rect area) const;
  void warn_of_pixels_outside(const SheetView& sheet, Size cells, const std::string& file);

  std::optional<model::Grid> grid_;
  bool grid_from_name_;
  bool name_is_heeded_ = false;
  std::optional<Color> color_key_;
  Diagnostics& diagnostics_;
  model::Sprite sprite_;
  std::vector<model::FramePivot> frames_;
  bool sizes_differ_ = false;
  std::int64_t pixels_ = 0;
};

}  // namespace spritepipe::formats

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "formats/sources.hpp"
#include "model/diagnostics.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {

/// A picture in whatever form its file gave it. The calls mean what model's functions of these names do.
struct SheetView {
  Size size;
  std::function<Rect(Rect)> visible_bounds;
  std::function<model::Image(Rect)> cropped;
};

/// Makes a sprite of one layer from pictures, each one frame or one frame a cell. All calls throw model::Failure.
class SheetCutter {
 public:
  SheetCutter(const Source& source, model::Diagnostics& diagnostics);

  /// Refuses what `add` would, from the size alone: call it before decoding.
  void check_size(Size sheet, const std::string& file) const;
  void add(const SheetView& sheet, Microseconds duration, const std::string& file);

  [[nodiscard]] model::Sprite finish() && { return std::move(sprite_); }

 private:
  [[nodiscard]] Grid grid_for(Size sheet) const { return grid_.value_or(Grid{.cell = sheet}); }
  void warn_of_pixels_outside(const SheetView& sheet, Size cells, const std::string& file);

  std::optional<Grid> grid_;
  model::Diagnostics& diagnostics_;
  model::Sprite sprite_;
  std::int64_t pixels_ = 0;
};

}  // namespace spritepipe::formats

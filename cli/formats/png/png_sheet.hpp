#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/png/png_rows.hpp"
#include "model/image.hpp"

namespace spritepipe::formats {

/// A PNG that stays in its own format, indices included, and turns into RGBA only what is cut out of it.
///
/// To trim a cell, its rows are compared with blank space eight bytes at a time. The differences, or marks, of all rows
/// are ORed into one row, whose first and last set bits give the left and right bounds.
class PngSheet {
 public:
  /// Throws Failure.
  explicit PngSheet(const PngFile& png);

  /// As model::visible_bounds and model::cropped. Samples of 16 bits keep their high byte.
  [[nodiscard]] Rect visible_bounds(Rect area) const;
  [[nodiscard]] model::Image cropped(Rect area) const;

 private:
  /// Eight bytes of a row are transparent when `(bytes ^ value) & mask` is 0.
  struct Blank {
    std::uint64_t value = 0;
    std::uint64_t mask = 0;
    bool only_one = true;  ///< Nothing else is transparent.
  };

  [[nodiscard]] std::optional<Blank> find_blank() const;
  [[nodiscard]] Rect bounds_of_marks(Rect area, const Blank& blank) const;
  void expand(const std::uint8_t* row, int x, int count, Color* output) const;

  PngFormat format_;
  PngRows rows_;
  std::array<Color, 256> table_{};  ///< The palette, filled up.
  std::optional<Blank> blank_;
  mutable std::vector<std::uint64_t> column_marks_;
};

}  // namespace spritepipe::formats

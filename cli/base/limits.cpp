#include "base/limits.hpp"

#include <fmt/format.h>

#include "base/diagnostics.hpp"

namespace spritepipe::inline base::limits {
namespace {

void check_sides(std::string_view what, std::int64_t width, std::int64_t height, std::int64_t longest,
                 const std::string& file, const std::string& place) {
  if (width >= 1 && height >= 1 && width <= longest && height <= longest) return;
  throw Failure({.file = file,
                 .place = place,
                 .cause = fmt::format("the {} is {}x{} pixels, but each side must be from 1 to the limit of {}", what,
                                      width, height, longest)});
}

}  // namespace

void check(std::int64_t amount, std::int64_t limit, std::string_view what, const std::string& file,
           const std::string& place) {
  if (amount <= limit) return;
  throw Failure({.file = file,
                 .place = place,
                 .cause = fmt::format("{} {} are past the limit of {}", amount, what, limit),
                 .hint = "split the art into several files; docs/limits.md lists all limits"});
}

void check_canvas(std::int64_t width, std::int64_t height, const std::string& file, const std::string& place) {
  check_sides("canvas", width, height, canvas_side, file, place);
}

void check_sheet(std::int64_t width, std::int64_t height, const std::string& file, const std::string& place) {
  check_sides("image", width, height, sheet_side, file, place);
  if (width * height > sheet_pixels) {
    check(width * height, sheet_pixels, fmt::format("pixels ({}x{})", width, height), file, place);
  }
}

void check_timeline(std::int64_t frame_count, std::int64_t layer_count, const std::string& file) {
  check(frame_count, frames, "frames", file);
  check(layer_count, layers, "layers", file);
  check(frame_count * layer_count, cels, "cels (frames times layers)", file);
}

}  // namespace spritepipe::inline base::limits

#include "gl/style_numbers.hpp"

#include <algorithm>

namespace spritepipe::gl::detail {
namespace {

// Runs are short, so each is filled in whole blocks of this many, and the next run writes over the excess.
constexpr std::uint32_t fill_block = 8;

void fill_run(std::int32_t* numbers, std::uint32_t first, std::uint32_t end, std::int32_t number) {
  for (std::size_t place = first; place < end; place += fill_block) std::fill_n(numbers + place, fill_block, number);
}

}  // namespace

bool number_styles(std::span<const QuadStyle> styles, std::uint32_t first, std::uint32_t end,
                   std::vector<std::int32_t>& numbers) noexcept {
  const std::uint32_t count = end - first;
  if (numbers.size() < count + fill_block) numbers.resize(2 * (std::size_t{count} + fill_block));
  bool multiplies = false;
  std::uint32_t done = 0;
  std::int32_t number = 0;
  for (const QuadStyle& style : styles) {
    const std::uint32_t start = std::max(style.first_quad, first) - first;
    fill_run(numbers.data(), done, start, no_style);
    done = std::min(style.first_quad + style.quad_count, end) - first;
    fill_run(numbers.data(), start, done, number++);
    multiplies = multiplies || style.blend == BlendMode::multiply;
  }
  fill_run(numbers.data(), done, count, no_style);
  return multiplies;
}

}  // namespace spritepipe::gl::detail

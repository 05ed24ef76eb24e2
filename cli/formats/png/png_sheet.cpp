#include "formats/png/png_sheet.hpp"
#include "formats/png/png_convert.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace spritepipe::formats {
namespace {

/// Adds what is not blank in a row to `columns`, and returns whether there was any. Compiles to vector code.
bool gather_marks(const std::uint8_t* row, std::size_t size, std::uint64_t value, std::uint64_t mask,
                  std::uint64_t* __restrict columns) {
  std::uint64_t all = 0;
  for (std::size_t i = 0; i < size / 8; ++i) {
    std::uint64_t word = 0;
    std::memcpy(&word, row + 8 * i, 8);
    word = (word ^ value) & mask;
    columns[i] |= word;
    all |= word;
  }
  if (size % 8 != 0) {
    std::uint64_t word = value;
    std::memcpy(&word, row + size / 8 * 8, size % 8);
    columns[size / 8] |= (word ^ value) & mask;
    all |= (word ^ value) & mask;
  }
  return all != 0;
}

template <int depth>
void look_up_samples(const std::uint8_t* row, int x, int count, const std::array<Color, 256>& table, Color* output) {
  constexpr unsigned per_byte = 8 / depth;
  const auto one = [&](int i) { output[i] = table[packed_sample(row, x + i, depth)]; };
  int i = 0;
  for (; i < count && (x + i) % per_byte != 0; ++i) one(i);
  for (const std::uint8_t* next = row + (x + i) / per_byte; i + static_cast<int>(per_byte) <= count; ++next) {
    const std::uint8_t byte = *next;
    for (unsigned part = 0; part < per_byte; ++part) {
      output[i++] = table[packed_sample(&byte, part, depth)];
    }
  }
  for (; i < count; ++i) one(i);
}

PngFormat with_at_most_8_bits(PngFormat format) { return {format.color_type, std::min(format.depth, 8)}; }

}  // namespace

PngSheet::PngSheet(const PngFile& png) : format_(with_at_most_8_bits(plain_format(png))), rows_(png, format_) {
  table_.fill({0, 0, 0, 255});  // What viewers show for an index past the palette's end.
  std::ranges::copy(png.palette, table_.begin());
  blank_ = find_blank();
}

std::optional<PngSheet::Blank> PngSheet::find_blank() const {
  std::array<std::uint8_t, 8> bytes{};
  if (format_.has_alpha()) {
    const std::size_t step = format_.bytes_for(1);
    for (std::size_t alpha = step - 1; alpha < bytes.size(); alpha += step) bytes[alpha] = 0xFF;
    return Blank{.mask = std::bit_cast<std::uint64_t>(bytes)};
  }
  if (!format_.is_indexed()) return std::nullopt;
  const auto is_clear = [](Color color) { return color.a == 0; };
  const auto end = table_.begin() + (1 << format_.depth);
  // Of several transparent entries, the one in the corner is likely to fill the empty space.
  auto clear = table_.begin() + packed_sample(rows_.row(0), 0, format_.depth);
  if (!is_clear(*clear)) clear = std::find_if(table_.begin(), end, is_clear);
  if (clear == end) return std::nullopt;
  const int one_in_each_sample = 255 / ((1 << format_.depth) - 1);  // 0x11 for 4 bits.
  bytes.fill(static_cast<std::uint8_t>((clear - table_.begin()) * one_in_each_sample));
  return Blank{std::bit_cast<std::uint64_t>(bytes), ~std::uint64_t{0},
               std::count_if(table_.begin(), end, is_clear) == 1};
}

Rect PngSheet::bounds_of_marks(Rect area, const Blank& blank) const {
  const int bits = format_.bits_per_pixel();
  const std::size_t start = static_cast<std::size_t>(area.x) * bits / 8;
  const std::size_t size = format_.bytes_for(area.x + area.width) - start;
  column_marks_.assign((size + 7) / 8, 0);
  int top = area.y + area.height;
  int bottom = 0;
  for (int y = area.y; y < area.y + area.height; ++y) {
    if (blank.value == 0 && rows_.is_zero(y)) continue;
    if (!gather_marks(rows_.row(y) + start, size, blank.value, blank.mask, column_marks_.data())) continue;
    top = std::min(top, y);
    bottom = y + 1;
  }
  if (bottom == 0) return {};
  const auto* marks = reinterpret_cast<const std::uint8_t*>(column_marks_.data());
  std::size_t first = 0;
  std::size_t last = size - 1;
  while (marks[first] == 0) ++first;
  while (marks[last] == 0) --last;
  const auto left = static_cast<int>((8 * (start + first) + std::countl_zero(marks[first])) / bits);
  const auto right = static_cast<int>((8 * (start + last) + 7 - std::countr_zero(marks[last])) / bits);
  return model::intersection(area, {left, top, right + 1 - left, bottom - top});
}

Rect PngSheet::visible_bounds(Rect area) const {
  if (!blank_) return area;
  const int bits = format_.bits_per_pixel();
  const bool whole_bytes = area.x * bits % 8 == 0 && area.width * bits % 8 == 0;
  area = bounds_of_marks(area, *blank_);
  if (area.width == 0 || (blank_->only_one && whole_bytes)) return area;
  // Some marks may be of a neighbour that shares a byte, or of another transparent entry.
  const Rect inner = model::visible_bounds(cropped(area), {0, 0, area.width, area.height});
  return inner.width == 0 ? Rect{} : Rect{area.x + inner.x, area.y + inner.y, inner.width, inner.height};
}

model::Image PngSheet::cropped(Rect area) const {
  model::Image image(area.width, area.height);
  for (int y = 0; y < area.height; ++y) expand(rows_.row(area.y + y), area.x, area.width, image.row(y));
  return image;
}

void PngSheet::expand(const std::uint8_t* row, int x, int count, Color* output) const {
  if (format_.is_indexed()) {
    switch (format_.depth) {
      case 1: return look_up_samples<1>(row, x, count, table_, output);
      case 2: return look_up_samples<2>(row, x, count, table_, output);
      case 4: return look_up_samples<4>(row, x, count, table_, output);
      default: return look_up_samples<8>(row, x, count, table_, output);
    }
  }
  convert_png_row(row + format_.bytes_for(x), format_, reinterpret_cast<std::uint8_t*>(output), {PngColorType::rgba, 8},
                  count);
}

}  // namespace spritepipe::formats

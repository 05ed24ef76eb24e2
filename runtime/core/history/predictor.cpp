#include "core/history/predictor.hpp"

#include <algorithm>
#include <bit>

// A residual is stored as two varints (LEB128):
// 1. A tag: (words skipped since the last residual << 3) | (zero low bytes << 1) | (is a change of slope).
// 2. The residual without those low bytes, zigzag coded. Dropping them keeps a flag in a high byte, or a whole number
//    in fixed point, as short as a small integer.
namespace spritepipe::detail {
namespace {

// Most words are as predicted, so they are compared a block at a time, which compiles to a few vector instructions.
constexpr std::size_t words_a_block = 8;

// 0, -1, 1, -2... become 0, 1, 2, 3..., so that a small number of either sign has a short varint.
std::uint32_t zigzag(std::int32_t value) { return (static_cast<std::uint32_t>(value) << 1) ^ (value < 0 ? ~0U : 0U); }
std::uint32_t magnitude(std::uint32_t difference) { return zigzag(static_cast<std::int32_t>(difference)); }
std::uint32_t unzigzag(std::uint32_t code) { return (code >> 1) ^ (0U - (code & 1)); }

void put_varint(std::byte*& out, std::uint32_t number) {
  for (; number >= 0x80; number >>= 7) *out++ = static_cast<std::byte>(number | 0x80);
  *out++ = static_cast<std::byte>(number);
}

std::uint32_t take_varint(const std::byte*& in) {
  std::uint32_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint32_t>(*in++);
    number |= (byte & 0x7F) << shift;
    if (byte < 0x80) return number;
  }
}

void put_residual(std::byte*& out, std::size_t skipped, std::uint32_t residual, bool changes_slope) {
  const int zero_bytes = std::countr_zero(residual) / 8;
  put_varint(out, static_cast<std::uint32_t>(skipped << 3) | (zero_bytes << 1) | (changes_slope ? 1 : 0));
  put_varint(out, zigzag(static_cast<std::int32_t>(residual) >> (8 * zero_bytes)));
}

}  // namespace

std::size_t Predictor::step_to(const Snapshot& next, const Snapshot& after_next, std::byte* residuals) {
  extrapolate(1);
  std::byte* out = residuals;
  std::size_t unwritten = 0;
  const std::size_t count = values.size();
  const std::uint32_t* actual = next.data();
  std::uint32_t* predicted = values.data();
  for (std::size_t block = 0; block < count; block += words_a_block) {
    const std::size_t end = std::min(block + words_a_block, count);
    if (end - block == words_a_block) {
      std::uint32_t differences = 0;
      for (std::size_t word = 0; word < words_a_block; ++word)
        differences |= actual[block + word] ^ predicted[block + word];
      if (differences == 0) continue;
    }
    for (std::size_t word = block; word < end; ++word) {
      const std::uint32_t residual = actual[word] - predicted[word];
      if (residual == 0) continue;
      const std::uint32_t next_error_as_jump = after_next[word] - actual[word] - slopes[word];
      const std::uint32_t next_error_as_slope = next_error_as_jump - residual;
      const bool changes_slope = magnitude(next_error_as_slope) < magnitude(next_error_as_jump);
      put_residual(out, word - unwritten, residual, changes_slope);
      predicted[word] = actual[word];
      if (changes_slope) slopes[word] += residual;
      unwritten = word + 1;
    }
  }
  return static_cast<std::size_t>(out - residuals);
}

void Predictor::extrapolate(std::uint32_t ticks) {
  std::transform(values.begin(), values.end(), slopes.begin(), values.begin(),
                 [ticks](std::uint32_t value, std::uint32_t slope) { return value + slope * ticks; });
}

void Predictor::apply(std::span<const std::byte> residuals, std::uint32_t ticks, bool undo) {
  const std::byte* const end = residuals.data() + residuals.size();
  std::size_t word = 0;
  for (const std::byte* in = residuals.data(); in != end; ++word) {
    const std::uint32_t tag = take_varint(in);
    const std::uint32_t zero_bytes = (tag >> 1) & 3;
    const std::uint32_t residual = unzigzag(take_varint(in)) << (8 * zero_bytes);
    const std::uint32_t change = undo ? 0U - residual : residual;
    const bool changes_slope = (tag & 1) != 0;
    word += tag >> 3;
    values[word] += changes_slope ? change * ticks : change;
    slopes[word] += changes_slope ? change : 0;
  }
}

}  // namespace spritepipe::detail

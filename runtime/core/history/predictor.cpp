#include "core/history/predictor.hpp"

#include <algorithm>
#include <bit>

// A miss is two variable-length numbers: (words skipped << 3 | zero low bytes << 1 | is a change of pace), and the
// difference less those low bytes. Dropping them keeps a flag or a fixed-point value as short as a small integer.
namespace spritepipe::detail {
namespace {

constexpr std::size_t words_a_block = 8;

std::uint32_t zigzag(std::int32_t value) { return static_cast<std::uint32_t>(value) << 1 ^ (value < 0 ? ~0U : 0U); }
std::uint32_t magnitude(std::uint32_t difference) { return zigzag(static_cast<std::int32_t>(difference)); }
std::uint32_t unzigzag(std::uint32_t code) { return code >> 1 ^ (0U - (code & 1)); }

void put_number(std::byte*& out, std::uint32_t number) {
  for (; number >= 0x80; number >>= 7) *out++ = static_cast<std::byte>(number | 0x80);
  *out++ = static_cast<std::byte>(number);
}

std::uint32_t take_number(const std::byte*& in) {
  std::uint32_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint32_t>(*in++);
    number |= (byte & 0x7F) << shift;
    if (byte < 0x80) return number;
  }
}

void put_miss(std::byte*& out, std::size_t skipped, std::uint32_t miss, bool changes_pace) {
  const int zero_bytes = std::countr_zero(miss) / 8;
  put_number(out, static_cast<std::uint32_t>(skipped << 3) | zero_bytes << 1 | (changes_pace ? 1 : 0));
  put_number(out, zigzag(static_cast<std::int32_t>(miss) >> 8 * zero_bytes));
}

}  // namespace

std::size_t Predictor::step_to(const Moment& next, const Moment& after_next, std::byte* misses) {
  coast(1);
  std::byte* out = misses;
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
      const std::uint32_t miss = actual[word] - predicted[word];
      if (miss == 0) continue;
      const std::uint32_t next_miss_after_jump = after_next[word] - actual[word] - paces[word];
      const bool changes_pace = magnitude(next_miss_after_jump - miss) < magnitude(next_miss_after_jump);
      put_miss(out, word - unwritten, miss, changes_pace);
      predicted[word] = actual[word];
      if (changes_pace) paces[word] += miss;
      unwritten = word + 1;
    }
  }
  return static_cast<std::size_t>(out - misses);
}

void Predictor::coast(std::uint32_t ticks) {
  std::transform(values.begin(), values.end(), paces.begin(), values.begin(),
                 [ticks](std::uint32_t value, std::uint32_t pace) { return value + pace * ticks; });
}

void Predictor::apply(std::span<const std::byte> misses, std::uint32_t ticks, bool undo) {
  const std::byte* const end = misses.data() + misses.size();
  std::size_t word = 0;
  for (const std::byte* in = misses.data(); in != end; ++word) {
    const std::uint32_t tag = take_number(in);
    const std::uint32_t miss = unzigzag(take_number(in)) << 8 * (tag >> 1 & 3);
    const std::uint32_t change = undo ? 0U - miss : miss;
    const bool changes_pace = (tag & 1) != 0;
    word += tag >> 3;
    values[word] += changes_pace ? change * ticks : change;
    paces[word] += changes_pace ? change : 0;
  }
}

}  // namespace spritepipe::detail

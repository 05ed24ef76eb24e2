#include "formats/zlib/sparse_deflate.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>

#include "base/byte_order.hpp"

// The output is one deflate block with dynamic codes, as RFC 1951 defines it, made in three steps. `Matcher` cuts the
// input into literals and matches: a run of zeros becomes matches at distance 1 without being hashed, and elsewhere a
// chain of earlier places with the same four bytes is searched, as zlib does. The tokens' counts then give two Huffman
// codes, and the tokens are written in those codes.
namespace spritepipe::formats {
namespace sparse {
namespace {

constexpr std::size_t window = 32768;
constexpr std::size_t longest_match = 258;
constexpr std::size_t word_size = sizeof(std::uint64_t);
constexpr unsigned end_of_block = 256;
constexpr unsigned longest_code = 15;

std::uint64_t word_at(const std::uint8_t* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, word_size);
  return word;
}

std::size_t common_length(const std::uint8_t* first, const std::uint8_t* second, std::size_t most) {
  std::size_t length = 0;
  for (; length + word_size <= most; length += word_size) {
    const std::uint64_t difference = word_at(first + length) ^ word_at(second + length);
    if (difference != 0) return length + std::countr_zero(difference) / 8;
  }
  while (length < most && first[length] == second[length]) ++length;
  return length;
}

/// A symbol, and the extra bits that follow its code.
struct Coded {
  std::uint16_t symbol = 0;
  std::uint16_t extra_bits = 0;
  std::uint16_t extra = 0;
};

/// Each power of two is shared by `1 << shared_bits` symbols.
Coded coded(std::size_t value, int shared_bits, int first_symbol) {
  const int bits = std::max(static_cast<int>(std::bit_width(value)) - 1 - shared_bits, 0);
  return {static_cast<std::uint16_t>(first_symbol + (bits << shared_bits) + static_cast<int>(value >> bits)),
          static_cast<std::uint16_t>(bits), static_cast<std::uint16_t>(value & ((1U << bits) - 1))};
}

/// A literal, or a length with its distance.
struct Token {
  Coded head;
  Coded distance{};
};

class Matcher {
 public:
  explicit Matcher(ByteView content) : bytes_(content.data()), size_(content.size()) {}

  std::vector<Token> tokens() && {
    while (at_ + word_size <= size_) {
      if (word_at(bytes_ + at_) == 0) {
        take_zeros();
      } else {
        take_best_match();
      }
    }
    while (at_ < size_) take_literal();
    tokens_.push_back({{end_of_block}});
    return std::move(tokens_);
  }

 private:
  static constexpr int hash_bits = 15;   // A slot for each place in the window.
  static constexpr int most_tries = 16;  // Bounds the time spent on one place.
  static constexpr std::size_t shortest_match = 4;

  void take_literal() { tokens_.push_back({{bytes_[at_++]}}); }

  void take_match(std::size_t length, std::size_t distance) {
    tokens_.push_back({length == longest_match ? Coded{285} : coded(length - 3, 2, 257), coded(distance - 1, 1, 0)});
    at_ += length;
  }

  void take_zeros() {
    if (at_ == 0 || bytes_[at_ - 1] != 0) take_literal();
    std::size_t run = common_length(bytes_ + at_, bytes_ + at_ - 1, size_ - at_);
    for (; run >= longest_match; run -= longest_match) take_match(longest_match, 1);
    if (run >= 3) take_match(run, 1);
  }

  /// Returns the last place that began with the same four bytes, plus one.
  std::uint32_t remember(std::size_t place) {
    std::uint32_t& last = last_[static_cast<std::uint32_t>(word_at(bytes_ + place)) * 0x9e3779b1U >> (32 - hash_bits)];
    earlier_[place % window] = last;
    last = static_cast<std::uint32_t>(place + 1);
    return earlier_[place % window];
  }

  void take_best_match() {
    const std::size_t start = at_;
    const std::size_t most = std::min(longest_match, size_ - at_);
    std::size_t best = shortest_match - 1;
    std::size_t distance = 0;
    std::uint32_t next = remember(at_);
    for (int tries = 0; tries < most_tries && next != 0 && at_ - (next - 1) < window && best < most; ++tries) {
      const std::size_t place = next - 1;
      next = earlier_[place % window];
      const std::size_t length = common_length(bytes_ + place, bytes_ + at_, most);
      if (length <= best) continue;
      best = length;
      distance = at_ - place;
    }
    if (distance == 0) return take_literal();
    take_match(best, distance);
    for (std::size_t place = start + 1; place < at_ && place + word_size <= size_; ++place) {
      if (word_at(bytes_ + place) == 0) {
        place += word_size - shortest_match;
      } else {
        remember(place);
      }
    }
  }

  const std::uint8_t* bytes_;
  std::size_t size_;
  std::size_t at_ = 0;
  std::vector<std::uint32_t> last_ = std::vector<std::uint32_t>(std::size_t{1} << hash_bits);
  std::vector<std::uint32_t> earlier_ = std::vector<std::uint32_t>(window);
  std::vector<Token> tokens_;
};

unsigned reversed(unsigned code, unsigned bits) {
  unsigned result = 0;
  for (; bits > 0; --bits, code >>= 1) result = result << 1 | (code & 1);
  return result;
}

/// Huffman's method: join the two rarest groups of symbols, which makes each of their codes a bit longer, until one is
/// left.
std::vector<unsigned> huffman_lengths(const std::vector<unsigned>& counts) {
  std::multimap<std::uint64_t, std::vector<std::size_t>> groups;
  for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
    if (counts[symbol] != 0) groups.emplace(counts[symbol], std::vector{symbol});
  }
  std::vector<unsigned> lengths(counts.size());
  while (groups.size() > 1) {
    auto rarest = groups.extract(groups.begin());
    const auto next = groups.extract(groups.begin());
    rarest.key() += next.key();
    rarest.mapped().insert(rarest.mapped().end(), next.mapped().begin(), next.mapped().end());
    for (const std::size_t symbol : rarest.mapped()) ++lengths[symbol];
    groups.insert(std::move(rarest));
  }
  return lengths;
}

/// The canonical Huffman code for these counts.
struct Code {
  explicit Code(std::vector<unsigned> counts) : words(counts.size()) {
    // A code needs two symbols, even where one or none is used.
    counts[0] = std::max(counts[0], 1U);
    counts[1] = std::max(counts[1], 1U);
    lengths = huffman_lengths(counts);
    while (std::ranges::max(lengths) > longest_code) {
      for (unsigned& count : counts) count -= count / 2;  // Counts that are more alike give a flatter tree.
      lengths = huffman_lengths(counts);
    }
    for (unsigned length = 1, next = 0; length <= longest_code; ++length, next <<= 1) {
      for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
        if (lengths[symbol] == length) words[symbol] = reversed(next++, length);
      }
    }
  }

  std::vector<unsigned> lengths;
  std::vector<unsigned> words;
};

class BitWriter {
 public:
  explicit BitWriter(Bytes& target) : target_(target) {}

  void put(std::uint64_t value, unsigned bits) {
    waiting_ |= value << count_;
    for (count_ += bits; count_ >= 8; count_ -= 8, waiting_ >>= 8)
      target_.push_back(static_cast<std::uint8_t>(waiting_));
  }
  void put(const Code& code, Coded what) {
    const unsigned length = code.lengths[what.symbol];
    put(code.words[what.symbol] | std::uint64_t{what.extra} << length, length + what.extra_bits);
  }

 private:
  Bytes& target_;
  std::uint64_t waiting_ = 0;
  unsigned count_ = 0;
};

// Every code length takes four bits: a hundred bytes more than the best, in a file of many thousands.
void put_header(BitWriter& bits, const Code& heads, const Code& distances) {
  bits.put(0b101, 3);  // The last block, with dynamic codes.
  bits.put(heads.lengths.size() - 257, 5);
  bits.put(distances.lengths.size() - 1, 5);
  bits.put(19 - 4, 4);
  // Of the 19 symbols that spell code lengths, the first three stand for repeats and are not used.
  for (int place = 0; place < 19; ++place) bits.put(place < 3 ? 0 : 4, 3);
  for (const Code* code : {&heads, &distances}) {
    for (const unsigned length : code->lengths) bits.put(reversed(length, 4), 4);
  }
}

}  // namespace
}  // namespace sparse

bool is_sparse(ByteView content) {
  constexpr std::size_t least_bytes = std::size_t{1} << 19;
  constexpr std::size_t stride = 1009;  // A prime, so that the samples do not keep to a few columns.
  if (content.size() < least_bytes || content.size() > UINT32_MAX) return false;
  std::size_t empty = 0;
  for (std::size_t at = 0; at + sparse::word_size <= content.size(); at += stride)
    empty += sparse::word_at(&content[at]) == 0 ? 1 : 0;
  return empty * stride >= content.size() / 3 * 2;
}

void append_sparse_zlib(Bytes& target, ByteView content) {
  const std::vector<sparse::Token> tokens = sparse::Matcher(content).tokens();
  std::vector<unsigned> head_counts(286);  // Literals, the end of the block, and lengths.
  std::vector<unsigned> distance_counts(30);
  for (const sparse::Token& token : tokens) {
    ++head_counts[token.head.symbol];
    if (token.head.symbol > sparse::end_of_block) ++distance_counts[token.distance.symbol];
  }
  const sparse::Code heads(head_counts);
  const sparse::Code distances(distance_counts);

  append_big_endian(target, 0x785e, 2);  // zlib's header: deflate with a window of 32 KiB.
  sparse::BitWriter bits(target);
  sparse::put_header(bits, heads, distances);
  for (const sparse::Token& token : tokens) {
    bits.put(heads, token.head);
    if (token.head.symbol > sparse::end_of_block) bits.put(distances, token.distance);
  }
  bits.put(0, 7);  // Fills the last byte.
  append_big_endian(target, libdeflate_adler32(1, content.data(), content.size()), 4);
}

}  // namespace spritepipe::formats

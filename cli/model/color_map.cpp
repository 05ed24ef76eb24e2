#include "model/color_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/diagnostics.hpp"
#include "base/lists.hpp"
#include "model/color_census.hpp"

namespace spritepipe::model {
namespace {

// Alpha 0, which no exact swap can match, stands for any alpha.
std::uint32_t source_key(Color color, bool exact) {
  if (!exact) color.a = 0;
  return std::bit_cast<std::uint32_t>(color);
}

Color swapped(const Swap& swap, Color color) {
  if (swap.exact) return swap.to;
  return {swap.to.r, swap.to.g, swap.to.b, static_cast<std::uint8_t>((color.a * swap.to.a + 127) / 255)};
}

// Photoshop and Paint.NET fill a palette up to a fixed length with one colour, which may be in real use too.
std::size_t length_without_filler(const Palette& from, const Palette& to) {
  const std::vector<Color> sources = colors_of(from);
  if (sources.empty()) return 0;
  const Color filler = sources.back();
  const auto first = static_cast<std::size_t>(std::find(sources.begin(), sources.end(), filler) - sources.begin());
  std::size_t length = sources.size();
  while (length > first + 1 && sources[length - 1] == filler && to.entries[length - 1].color == filler) --length;
  return length;
}

}  // namespace

ColorMap::ColorMap(std::vector<Swap> swaps, int tolerance) : swaps_(std::move(swaps)), tolerance_(tolerance) {
  for (std::size_t number = 0; number < swaps_.size(); ++number) {
    const Swap& swap = swaps_[number];
    if (!swap.exact || swap.from.a != 0) by_source_.emplace(source_key(swap.from, swap.exact), number);
  }
}

std::optional<std::size_t> ColorMap::match(Color color) const {
  if (color.a == 0) return std::nullopt;
  std::optional<std::size_t> first;
  for (const bool exact : {true, false}) {
    const auto found = by_source_.find(source_key(color, exact));
    if (found != by_source_.end()) first = std::min(first.value_or(found->second), found->second);
  }
  return first || tolerance_ == 0 ? first : nearest(color, tolerance_);
}

std::optional<std::size_t> ColorMap::nearest(Color color, int reach) const {
  std::optional<std::size_t> best;
  for (std::size_t number = 0; number < swaps_.size(); ++number) {
    const int distance = distance_to(swaps_[number], color);
    if (distance > reach) continue;
    best = number;
    reach = distance - 1;
  }
  return best;
}

Color ColorMap::apply(Color color) const {
  const std::optional<std::size_t> number = match(color);
  return number ? swapped(swaps_[*number], color) : color;
}

int distance_to(const Swap& swap, Color color) {
  return std::max({std::abs(swap.from.r - color.r), std::abs(swap.from.g - color.g), std::abs(swap.from.b - color.b),
                   swap.exact ? std::abs(swap.from.a - color.a) : 0});
}

std::string source_text(const Swap& swap) { return hex_of(swap.from) + (swap.exact && swap.from.a == 255 ? "ff" : ""); }

Swap swap_between(TypedColor from, TypedColor to) {
  if (!to.has_alpha) to.color.a = from.color.a;
  return {from.color, to.color, from.has_alpha};
}

std::vector<Swap> swaps_between(const Palette& from, const std::string& from_file, const Palette& to,
                                const std::string& to_file) {
  if (from.entries.size() != to.entries.size()) {
    throw Failure({.file = to_file,
                   .cause = fmt::format("its length is {}, but that of {} is {}", to.entries.size(), from_file,
                                        from.entries.size()),
                   .hint = "palettes pair up by position; compare them with `spritepipe palette show`"});
  }
  std::vector<Swap> swaps;
  std::unordered_map<std::uint32_t, std::size_t> first_entry;
  const std::size_t length = length_without_filler(from, to);
  for (std::size_t entry = 0; entry < length; ++entry) {
    const Color source = from.entries[entry].color;
    const Color target = to.entries[entry].color;
    if (source.a == 0) continue;
    const auto [first, is_new] = first_entry.emplace(visible_key(source), entry);
    const Color earlier = to.entries[first->second].color;
    if (is_new) swaps.push_back({source, target, source.a != 255});
    if (visible_key(earlier) == visible_key(target)) continue;
    throw Failure({.file = from_file,
                   .place = fmt::format("entries {} and {}", first->second, entry),
                   .cause = fmt::format("{} is mapped twice: {} makes it {} and {}", hex_of(source), to_file,
                                        hex_of(earlier), hex_of(target)),
                   .hint = "remove one of the two entries from both palettes"});
  }
  put_exact_first(swaps);
  return swaps;
}

std::vector<Swap> swaps_between(const Image& before, const std::string& before_file, const Image& after,
                                const std::string& after_file) {
  if (before.width != after.width || before.height != after.height) {
    throw Failure({.file = after_file,
                   .cause = fmt::format("is {}x{}, but {} is {}x{}", after.width, after.height, before_file,
                                        before.width, before.height),
                   .hint = "give the same drawing in two sets of colours"});
  }
  ColorCensus sources;
  std::vector<std::size_t> first_pixel;
  const auto place = [&](std::size_t pixel) {
    return fmt::format("pixel {},{}", pixel % before.width, pixel / before.width);
  };
  for (std::size_t pixel = 0; pixel < before.pixels.size(); ++pixel) {
    if (before.pixels[pixel].a == 0) continue;
    const std::size_t number = sources.add(before.pixels[pixel]);
    if (number == first_pixel.size()) first_pixel.push_back(pixel);
    const std::size_t first = first_pixel[number];
    if (visible_key(after.pixels[first]) == visible_key(after.pixels[pixel])) continue;
    throw Failure(
        {.file = after_file,
         .place = place(pixel),
         .cause = fmt::format("{} of {} is mapped twice: to {} here, and to {} at {}", hex_of(before.pixels[pixel]),
                              before_file, hex_of(after.pixels[pixel]), hex_of(after.pixels[first]), place(first)),
         .hint = "give the same drawing in two sets of colours"});
  }
  std::vector<Swap> swaps = mapped(first_pixel, [&](std::size_t pixel) {
    return Swap{before.pixels[pixel], after.pixels[pixel], before.pixels[pixel].a != 255};
  });
  put_exact_first(swaps);
  return swaps;
}

void put_exact_first(std::vector<Swap>& swaps) {
  std::stable_partition(swaps.begin(), swaps.end(), [](const Swap& swap) { return swap.exact; });
}

}  // namespace spritepipe::model

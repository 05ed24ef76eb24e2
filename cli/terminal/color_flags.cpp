#include "terminal/color_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "model/color_map.hpp"

namespace spritepipe::terminal {
namespace {

Swap parse_color_pair(const std::string& pair) {
  const std::size_t equals = pair.find('=');
  if (equals == std::string::npos) {
    throw UsageError(fmt::format("--map: \"{}\" is not FROM=TO, such as 385890=c80a0a", pair));
  }
  const model::TypedColor from = color_of_flag("--map", pair.substr(0, equals));
  if (from.color.a == 0) throw UsageError(fmt::format("--map {}: transparent pixels cannot be recoloured", pair));
  return model::swap_between(from, color_of_flag("--map", pair.substr(equals + 1)));
}

std::vector<Swap> parse_color_pairs(const std::vector<std::string>& pairs) {
  std::vector<Swap> swaps;
  for (const std::string& pair : pairs) {
    const Swap swap = parse_color_pair(pair);
    const auto earlier = std::find_if(swaps.begin(), swaps.end(), [&](const Swap& other) {
      return other.from == swap.from && other.exact == swap.exact;
    });
    if (earlier == swaps.end()) {
      swaps.push_back(swap);
    } else if (earlier->to != swap.to) {
      throw UsageError(fmt::format("--map: {} is mapped twice, to {} and to {}", model::source_text(swap),
                                   model::hex_of(earlier->to), model::hex_of(swap.to)));
    }
  }
  model::put_exact_first(swaps);
  return swaps;
}

}  // namespace

void add_color_flags(Flags& flags, model::ColorRequest& colors) {
  const auto pairs = std::make_shared<std::vector<std::string>>();
  flags.run([pairs, &colors](const Run&) { colors.pairs = parse_color_pairs(*pairs); });
  flags.values("--map", "FROM=TO", *pairs,
               "Replace a colour: rrggbb (at any alpha) or rrggbbaa (exactly); TO may be transparent");
  flags.value("--from", "PALETTE", colors.from, "The colours as they are");
  flags.values("--to", "PALETTE", colors.to, "The new colours, paired with --from by position");
  flags.value("--before", "IMAGE", colors.before, "A picture in the colours as they are");
  flags.values("--after", "IMAGE", colors.after, "The --before picture in the new colours");
  flags.value("--table", "IMAGE", colors.table,
              "The colours as they are in its top row, and a variant in each other row");
}

model::TypedColor color_of_flag(std::string_view flag, std::string_view text) {
  if (const std::optional<model::TypedColor> color = model::parse_color_or_transparent(text)) return *color;
  throw UsageError(fmt::format("{}: \"{}\" is not a colour; write rrggbb, rrggbbaa or transparent", flag, text));
}

}  // namespace spritepipe::terminal

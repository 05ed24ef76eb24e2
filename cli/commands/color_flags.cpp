#include "commands/color_flags.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/image_file.hpp"
#include "formats/palette_file.hpp"
#include "model/color_map.hpp"

namespace spritepipe::commands {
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

model::Image read_example_picture(const std::string& file) {
  return formats::decode_image(formats::read_file(formats::path_of(file)), file);
}

std::vector<ColorVariant> variants_in_files(const ColorFlags& colors) {
  if (colors.from.empty() != colors.to.empty()) throw UsageError("--from and --to go together");
  if (colors.before.empty() != colors.after.empty()) throw UsageError("--before and --after go together");
  if (!colors.from.empty() && !colors.before.empty()) throw UsageError("give --from or --before, not both");
  std::vector<ColorVariant> variants;
  if (!colors.from.empty()) {
    const model::Palette from = formats::read_palette(formats::path_of(colors.from));
    for (const std::string& file : colors.to) {
      variants.push_back(
          {file, model::swaps_between(from, colors.from, formats::read_palette(formats::path_of(file)), file)});
    }
  } else if (!colors.before.empty()) {
    const model::Image before = read_example_picture(colors.before);
    for (const std::string& file : colors.after) {
      variants.push_back({file, model::swaps_between(before, colors.before, read_example_picture(file), file)});
    }
  }
  return variants;
}

}  // namespace

void add_color_flags(Flags& flags, ColorFlags& colors) {
  flags.values("--map", "FROM=TO", colors.pairs,
               "Replace a colour: rrggbb (at any alpha) or rrggbbaa (exactly); TO may be transparent");
  flags.value("--from", "PALETTE", colors.from, "The colours as they are");
  flags.values("--to", "PALETTE", colors.to, "The new colours, paired with --from by position");
  flags.value("--before", "IMAGE", colors.before, "A picture in the colours as they are");
  flags.values("--after", "IMAGE", colors.after, "The --before picture in the new colours");
}

std::vector<ColorVariant> variants_of(const ColorFlags& colors) {
  const std::vector<Swap> pairs = parse_color_pairs(colors.pairs);
  std::vector<ColorVariant> variants = variants_in_files(colors);
  if (variants.empty() && !pairs.empty()) variants.emplace_back();
  for (ColorVariant& variant : variants) {
    std::erase_if(variant.swaps, [&](const Swap& swap) {
      return std::any_of(pairs.begin(), pairs.end(),
                         [&](const Swap& pair) { return pair.from == swap.from && pair.exact == swap.exact; });
    });
    variant.swaps.insert(variant.swaps.begin(), pairs.begin(), pairs.end());
  }
  return variants;
}

std::vector<Swap> swaps_of(const ColorFlags& colors, model::Diagnostics& diagnostics) {
  if (colors.to.size() > 1 || colors.after.size() > 1) throw UsageError("this command takes one --to or --after");
  std::vector<ColorVariant> variants = variants_of(colors);
  if (variants.empty()) return {};
  const auto& [file, swaps] = variants.front();
  if (!file.empty() && std::all_of(swaps.begin(), swaps.end(), [](const Swap& swap) { return swap.from == swap.to; })) {
    diagnostics.warn({.file = file, .cause = "has the same colours as the source, so nothing changes"});
  }
  return swaps;
}

model::TypedColor color_of_flag(std::string_view flag, std::string_view text) {
  if (text == "transparent") return {Color{}, true};
  if (const std::optional<model::TypedColor> color = model::parse_color(text)) return *color;
  throw UsageError(fmt::format("{}: \"{}\" is not a colour; write rrggbb, rrggbbaa or transparent", flag, text));
}

}  // namespace spritepipe::commands

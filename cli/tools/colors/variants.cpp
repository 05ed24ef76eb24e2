#include "tools/colors/variants.hpp"

#include <algorithm>

#include "build/read.hpp"
#include "formats/image/image_file.hpp"
#include "model/color_map.hpp"

namespace spritepipe::tools {
namespace {

model::Image read_example_picture(const Files& files, const std::string& file) {
  return formats::decode_image(files.read(path_of(file)), file);
}

std::vector<ColorVariant> variants_in_table(const Files& files, const std::string& file) {
  const model::Image table = read_example_picture(files, file);
  if (table.height < 2) {
    throw Failure({.file = file,
                   .cause = "the table has one row, and so no variant",
                   .hint = "put the colours as they are in the top row, and each variant in a row below"});
  }
  const auto palette_in = [&](int row) {
    return model::palette_of({table.row(row), static_cast<std::size_t>(table.width)});
  };
  std::vector<ColorVariant> variants;
  for (int row = 1; row < table.height; ++row) {
    // Tables are often made larger than they need be, to leave room for more variants.
    if (model::visible_bounds(table, {0, row, table.width, 1}).width == 0) continue;
    variants.push_back({file, model::swaps_between(palette_in(0), file, palette_in(row), file), row});
  }
  if (variants.empty())
    throw Failure({.file = file, .cause = "all the rows below the table's top one are transparent"});
  return variants;
}

std::vector<ColorVariant> variants_in_files(const Files& files, const model::ColorRequest& colors,
                                            Diagnostics& diagnostics) {
  if (colors.from.empty() != colors.to.empty()) throw UsageError("--from and --to go together");
  if (colors.before.empty() != colors.after.empty()) throw UsageError("--before and --after go together");
  if (!colors.from.empty() && !colors.before.empty()) throw UsageError("give --from or --before, not both");
  if (!colors.table.empty()) {
    if (!colors.from.empty() || !colors.before.empty()) throw UsageError("--table goes without --from and --before");
    return variants_in_table(files, colors.table);
  }
  std::vector<ColorVariant> variants;
  if (!colors.from.empty()) {
    const model::Palette from = build::read_palette(files, path_of(colors.from), diagnostics);
    for (const std::string& file : colors.to) {
      const model::Palette to = build::read_palette(files, path_of(file), diagnostics);
      variants.push_back({file, model::swaps_between(from, colors.from, to, file)});
    }
  } else if (!colors.before.empty()) {
    const model::Image before = read_example_picture(files, colors.before);
    for (const std::string& file : colors.after) {
      variants.push_back({file, model::swaps_between(before, colors.before, read_example_picture(files, file), file)});
    }
  }
  return variants;
}

}  // namespace

std::vector<ColorVariant> variants_of(const Files& files, const model::ColorRequest& colors, Diagnostics& diagnostics) {
  const std::vector<Swap>& pairs = colors.pairs;
  std::vector<ColorVariant> variants = variants_in_files(files, colors, diagnostics);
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

std::vector<Swap> swaps_of(const Files& files, const model::ColorRequest& colors, Diagnostics& diagnostics) {
  if (colors.to.size() > 1 || colors.after.size() > 1) throw UsageError("this command takes one --to or --after");
  std::vector<ColorVariant> variants = variants_of(files, colors, diagnostics);
  if (variants.empty()) return {};
  if (variants.size() > 1) throw UsageError("this command takes a --table of one variant");
  const auto& [file, swaps, row] = variants.front();
  if (!file.empty() && std::all_of(swaps.begin(), swaps.end(), [](const Swap& swap) { return swap.from == swap.to; })) {
    diagnostics.warn({.file = file, .cause = "has the same colours as the source, so nothing changes"});
  }
  return swaps;
}

}  // namespace spritepipe::tools

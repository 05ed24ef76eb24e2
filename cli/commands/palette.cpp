#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "commands/color_flags.hpp"
#include "commands/commands.hpp"
#include "commands/figures.hpp"
#include "formats/aseprite/aseprite_file.hpp"
#include "formats/aseprite/read_aseprite.hpp"
#include "formats/image/gif_frames.hpp"
#include "formats/image_file.hpp"
#include "formats/output_guard.hpp"
#include "formats/palette_file.hpp"
#include "formats/sources/folder_tree.hpp"
#include "formats/sources/kind.hpp"
#include "formats/system.hpp"
#include "model/blend.hpp"
#include "model/color_census.hpp"

namespace spritepipe::commands {
namespace palette {
namespace {

using formats::path_of;

struct Options {
  std::vector<std::string> inputs;
  std::string input;
  std::string output;
  std::string order = "first";
  std::string color;
  std::vector<std::string> entries;
  std::string swatches = "auto";
};

void count_colors(const formats::Path& path, model::ColorCensus& census) {
  const std::string file = formats::text_of(path);
  const formats::Bytes content = formats::read_file(path);
  if (formats::is_aseprite(content)) {
    model::Diagnostics of_building;  // Its warnings say nothing about colours.
    const model::Sprite sprite = formats::read_aseprite(content, file, {}, of_building);
    for (const model::Layer& layer : sprite.layers) {
      for (const model::Cel& cel : layer.cels) {
        if (cel.image) census.add_visible(cel.image->pixels);
      }
    }
  } else if (formats::is_gif(content)) {
    formats::play_gif(content, file, [&](const model::Image& frame, Microseconds) {
      census.add_visible(frame.pixels);
      return true;
    });
  } else {
    census.add_visible(formats::decode_image(content, file).pixels);
  }
}

std::vector<formats::Path> pictures_in(const std::vector<std::string>& inputs, model::Diagnostics& diagnostics) {
  std::vector<formats::Path> files;
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path_of(input), ignored)) {
      files.push_back(path_of(input));
      continue;
    }
    for (const formats::Path& file : formats::folder_tree(path_of(input), diagnostics).files) {
      if (formats::has_image_extension(file) || formats::kind_by_content(file) == formats::SourceKind::native)
        files.push_back(file);
    }
  }
  return files;
}

int brightness_of(Color color) { return 2126 * color.r + 7152 * color.g + 722 * color.b; }

void save(const Options& options, const model::Palette& palette) {
  formats::refuse_to_overwrite_art(path_of(options.output), formats::OutputKind::palette);
  formats::write_palette(path_of(options.output), palette);
}

void extract(const Options& options, model::Diagnostics& diagnostics) {
  const std::vector<formats::Path> files = pictures_in(options.inputs, diagnostics);
  formats::refuse_to_overwrite(path_of(options.output), files);
  model::ColorCensus census;
  for (const formats::Path& file : files) count_colors(file, census);
  if (census.size() == 0) throw model::Failure({.file = options.inputs.front(), .cause = "has no visible pixel"});
  std::vector<Color> colors = census.colors();
  if (options.order == "brightness") std::ranges::stable_sort(colors, {}, brightness_of);
  if (options.order == "pixels") {
    std::ranges::stable_sort(colors, std::greater{},
                             [&](Color color) { return census.counts()[census.add(color, 0)]; });
  }
  if (diagnostics.failed()) return;
  save(options, model::palette_of(colors));
  fmt::print("{}: {}\n", options.output, counted(colors.size(), "colour"));
}

model::Palette read_for_rewriting(const Options& options) {
  formats::refuse_to_overwrite(path_of(options.output), {path_of(options.input)});
  return formats::read_palette(path_of(options.input));
}

/// Which entries `--entry` picks: by name, by number or as a range of numbers. All, when there is none.
std::vector<bool> chosen_entries(const model::Palette& palette, const Options& options) {
  const std::size_t count = palette.entries.size();
  std::vector<bool> chosen(count, options.entries.empty());
  std::vector<std::string> names;
  for (const model::PaletteEntry& entry : palette.entries) names.push_back(entry.name);
  for (const std::string& typed : options.entries) {
    const auto refuse = [&](std::string hint) {
      throw model::Failure(
          {.file = options.input, .cause = fmt::format("has no entry \"{}\"", typed), .hint = std::move(hint)});
    };
    const std::string numbers_hint = fmt::format("its entries are 0-{}", count - 1);
    if (typed.empty() || typed.find_first_not_of("0123456789-") != std::string::npos) {
      for (std::size_t entry = 0; entry < count; ++entry) chosen[entry] = chosen[entry] || names[entry] == typed;
      if (!typed.empty() && std::ranges::find(names, typed) != names.end()) continue;
      std::erase(names, "");
      refuse(names.empty() ? numbers_hint : model::nearest_name_hint(typed, names));
    }
    const std::vector<double> range =
        parse_numbers("--entry", typed, '-', typed.find('-') == std::string::npos ? 1 : 2);
    if (range.front() > range.back() || range.back() >= static_cast<double>(count)) refuse(numbers_hint);
    std::fill(chosen.begin() + static_cast<int>(range.front()), chosen.begin() + static_cast<int>(range.back()) + 1,
              true);
  }
  return chosen;
}

void overlay(const Options& options) {
  const Color color = color_of_flag("--color", options.color).color;
  model::Palette palette = read_for_rewriting(options);
  const std::vector<bool> chosen = chosen_entries(palette, options);
  for (std::size_t entry = 0; entry < chosen.size(); ++entry) {
    if (chosen[entry]) palette.entries[entry].color = overlaid(palette.entries[entry].color, color);
  }
  save(options, palette);
}

/// The left half lies on white and the right on black, which shows alpha.
std::string swatch_of(Color color) {
  std::string text;
  for (const Color ground : {white, Color{0, 0, 0, 255}}) {
    const Color shown = model::blend(model::BlendMode::normal, ground, color);
    text += fmt::format("\x1b[48;2;{};{};{}m   ", shown.r, shown.g, shown.b);
  }
  return text + "\x1b[0m ";
}

void show(const Options& options) {
  const char* no_color = std::getenv("NO_COLOR");
  const bool automatic = formats::system::is_terminal(stdout) && (no_color == nullptr || *no_color == '\0');
  const bool swatches = options.swatches == "auto" ? automatic : options.swatches == "always";
  for (const std::string& file : options.inputs) {
    const model::Palette palette = formats::read_palette(path_of(file));
    fmt::print("{}: {}{}\n", file, palette.name.empty() ? "" : printable(palette.name) + ", ",
               counted(palette.entries.size(), "colour"));
    for (std::size_t number = 0; const auto& [color, name] : palette.entries) {
      fmt::print("{:4} {}{}\n", number++, swatches ? swatch_of(color) : "",
                 name.empty() ? model::hex_of(color) : fmt::format("{:8} {}", model::hex_of(color), printable(name)));
    }
  }
}

void add_output_flag(Flags& flags, Options& options) {
  flags
      .value("-o,--output", "PALETTE", options.output,
             "Its extension picks the format: .gpl .pal .hex .txt .act .ase .png")
      .required();
}

}  // namespace
}  // namespace palette

void add_palette(Flags& program) {
  const auto options = std::make_shared<palette::Options>();
  Flags group = program.command("palette", "Extract, convert, tint and show palette files");

  Flags extract = group.command("extract", "Write the visible colours of pictures and sprites");
  extract.values("IMAGE", "PATH", options->inputs, "Pictures, .aseprite files or folders").required();
  palette::add_output_flag(extract, *options);
  extract.value("--sort", "ORDER", options->order, "As they first appear (default), darkest first, or commonest first")
      .one_of({"first", "brightness", "pixels"});
  extract.examples("  spritepipe palette extract art/hair -o hair.gpl --sort brightness");
  extract.run([options](model::Diagnostics& diagnostics) { palette::extract(*options, diagnostics); });

  Flags convert = group.command("convert", "Write a palette in another format");
  convert.value("PALETTE", "FILE", options->input, "Of any kind; its content tells which").required();
  palette::add_output_flag(convert, *options);
  convert.examples("  spritepipe palette convert hero.aseprite -o hero.gpl");
  convert.run([options](model::Diagnostics&) { palette::save(*options, palette::read_for_rewriting(*options)); });

  Flags overlay = group.command("overlay", "Lay a colour over a palette");
  overlay.value("PALETTE", "FILE", options->input, "Of any kind; its content tells which").required();
  palette::add_output_flag(overlay, *options);
  overlay.value("--color", "RRGGBBAA", options->color, "Its alpha says how far each entry moves towards it").required();
  overlay.values("--entry", "ENTRY", options->entries,
                 "Only this entry: a name, a number from 0, or a range such as 2-5");
  overlay.examples("  spritepipe palette overlay skin.gpl --color 40ff4060 -o poisoned.gpl");
  overlay.run([options](model::Diagnostics&) { palette::overlay(*options); });

  Flags show = group.command("show", "List a palette, with swatches in a terminal");
  show.values("PALETTE", "FILE", options->inputs, "Of any kind; its content tells which").required();
  show.value("--swatches", "WHEN", options->swatches, "Default: on a terminal, unless NO_COLOR is set")
      .one_of({"auto", "always", "never"});
  show.examples("  spritepipe palette show brown.gpl red.hex");
  show.run([options](model::Diagnostics&) { palette::show(*options); });
}

}  // namespace spritepipe::commands

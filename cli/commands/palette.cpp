#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "build/read.hpp"
#include "build/sources/folder_tree.hpp"
#include "commands/commands.hpp"
#include "host/console.hpp"
#include "host/outputs.hpp"
#include "model/blend.hpp"
#include "terminal/color_flags.hpp"
#include "terminal/print_diagnostics.hpp"
#include "tools/palette/entries.hpp"
#include "tools/palette/extract.hpp"

namespace spritepipe::commands {
namespace {

struct PaletteCommand {
  std::vector<std::string> inputs;
  std::string input;
  std::string output;
  std::string order = "first";
  std::string color;
  std::vector<std::string> stops;
  std::string hue = "0";
  std::string saturation = "0";
  std::string lightness = "0";
  std::vector<std::string> entries;
  std::string swatches = "auto";
};

bool write_palette(const PaletteCommand& command, const model::Palette& palette, const terminal::Run& run) {
  return host::write_output(run.disk, path_of(command.output), formats::encode_palette(palette, command.output),
                            run.diagnostics);
}

void run_extract(const PaletteCommand& command, const terminal::Run& run) {
  using tools::palette::Order;
  Order order = Order::first_seen;
  if (command.order == "brightness") order = Order::darkest_first;
  if (command.order == "pixels") order = Order::commonest_first;
  if (extension_of(path_of(command.output)) == ".png")
    build::warn_if_inside_input(run.disk, command.output, command.inputs, run.diagnostics);
  const model::Palette palette = extract(run.disk, command.inputs, order, run.diagnostics);
  if (write_palette(command, palette, run))
    terminal::print_line("{}: {}", command.output, counted(palette.entries.size(), "colour"));
}

void run_convert(const PaletteCommand& command, const terminal::Run& run) {
  write_palette(command, build::read_palette(run.disk, path_of(command.input), run.diagnostics), run);
}

void write_changed(const PaletteCommand& command, const model::ColorChange& change, const terminal::Run& run) {
  model::Palette palette = build::read_palette(run.disk, path_of(command.input), run.diagnostics);
  tools::palette::change_entries(palette, command.entries, command.input, change);
  write_palette(command, palette, run);
}

void run_overlay(const PaletteCommand& command, const terminal::Run& run) {
  write_changed(command, model::overlay_of(terminal::color_of_flag("--color", command.color).color), run);
}

float number_within(const char* flag, const std::string& text, double most) {
  const std::optional<double> number = number_in_text(text);
  if (number && std::abs(*number) <= most) return static_cast<float>(*number);
  throw UsageError(fmt::format("{}: \"{}\" is not a number from {} to {}", flag, text, -most, most));
}

void run_shift(const PaletteCommand& command, const terminal::Run& run) {
  const model::Shift shift{number_within("--hue", command.hue, 360),
                           number_within("--saturation", command.saturation, 100) / 100,
                           number_within("--lightness", command.lightness, 100) / 100};
  write_changed(command, model::shift_by(shift), run);
}

void run_gradient(const PaletteCommand& command, const terminal::Run& run) {
  if (command.stops.size() < 2) throw UsageError("give --color twice or more, from the shadow to the highlight");
  const auto color_of = [](const std::string& text) { return terminal::color_of_flag("--color", text).color; };
  write_changed(command, model::gradient_through(mapped(command.stops, color_of)), run);
}

// The left half lies on white and the right on black, which shows alpha.
std::string swatch_of(Color color) {
  std::string text;
  for (const Color ground : {white, Color{0, 0, 0, 255}}) {
    const Color shown = model::blend(model::BlendMode::normal, ground, color);
    text += fmt::format("\x1b[48;2;{};{};{}m   ", shown.r, shown.g, shown.b);
  }
  return text + "\x1b[0m ";
}

void run_show(const PaletteCommand& command, const terminal::Run& run) {
  const bool swatches = command.swatches == "auto" ? host::shows_color(stdout) : command.swatches == "always";
  for (const std::string& file : command.inputs) {
    const model::Palette palette = build::read_palette(run.disk, path_of(file), run.diagnostics);
    terminal::print_line("{}: {}{}", file, palette.name.empty() ? "" : palette.name + ", ",
                         counted(palette.entries.size(), "colour"));
    for (std::size_t number = 0; const auto& [color, name] : palette.entries) {
      fmt::print("{:4} {}{}\n", number++, swatches ? swatch_of(color) : "",
                 name.empty() ? model::hex_of(color) : fmt::format("{:8} {}", model::hex_of(color), printable(name)));
    }
  }
}

void add_output_flag(terminal::Flags& flags, PaletteCommand& command) {
  flags
      .value("-o,--output", "PALETTE", command.output,
             "Its extension picks the format: .gpl .pal .hex .txt .act .ase .png")
      .required();
}

void add_changing_commands(terminal::Flags& group, const std::shared_ptr<PaletteCommand>& command) {
  const auto add = [&](const char* name, const char* summary,
                       void (*work)(const PaletteCommand&, const terminal::Run&)) {
    terminal::Flags flags = group.command(name, summary);
    flags.value("PALETTE", "FILE", command->input, "Of any kind; its content tells which").required();
    add_output_flag(flags, *command);
    flags.values("--entry", "ENTRY", command->entries,
                 "Only this entry: a name, a number from 0, or a range such as 2-5");
    flags.run([command, work](const terminal::Run& run) { work(*command, run); });
    return flags;
  };
  terminal::Flags overlay = add("overlay", "Lay a colour over a palette", run_overlay);
  overlay.value("--color", "RRGGBBAA", command->color, "Its alpha says how far each entry moves towards it").required();
  overlay.examples("  spritepipe palette overlay skin.gpl --color 40ff4060 -o poisoned.gpl");

  terminal::Flags shift = add("shift", "Change a palette's hue, saturation and lightness", run_shift);
  shift.value("--hue", "DEGREES", command->hue, "Turn the hue, from red through green to blue");
  shift.value("--saturation", "PERCENT", command->saturation, "From -100 (grey) to 100 (twice as strong)");
  shift.value("--lightness", "PERCENT", command->lightness, "From -100 (black) to 100 (white)");
  shift.examples("  spritepipe palette shift red.gpl --hue 120 --lightness -10 -o green.gpl");

  terminal::Flags gradient = add("gradient", "Make a new ramp with a palette's steps from a few colours", run_gradient);
  gradient.values("--color", "RRGGBB", command->stops, "From the shadow to the highlight; give two or more").required();
  gradient.examples("  spritepipe palette gradient brown.gpl --color 1a1040 --color c04080 --color ffe0b0 -o dusk.gpl");
}

}  // namespace

void add_palette(terminal::Flags& program) {
  const auto command = std::make_shared<PaletteCommand>();
  terminal::Flags group = program.command("palette", "Extract, convert, change and show palette files");

  terminal::Flags extract = group.command("extract", "Write the visible colours of pictures and sprites");
  extract.paths("IMAGE", "PATH", command->inputs, "Pictures, .aseprite files or folders").required();
  add_output_flag(extract, *command);
  extract.value("--sort", "ORDER", command->order, "As they first appear (default), darkest first, or commonest first")
      .one_of({"first", "brightness", "pixels"});
  extract.examples("  spritepipe palette extract art/hair -o hair.gpl --sort brightness");
  extract.run([command](const terminal::Run& run) { run_extract(*command, run); });

  terminal::Flags convert = group.command("convert", "Write a palette in another format");
  convert.value("PALETTE", "FILE", command->input, "Of any kind; its content tells which").required();
  add_output_flag(convert, *command);
  convert.examples("  spritepipe palette convert hero.aseprite -o hero.gpl");
  convert.run([command](const terminal::Run& run) { run_convert(*command, run); });

  add_changing_commands(group, command);

  terminal::Flags show = group.command("show", "List a palette, with swatches in a terminal");
  show.paths("PALETTE", "FILE", command->inputs, "Of any kind; its content tells which").required();
  show.value("--swatches", "WHEN", command->swatches, "Default: on a terminal, unless NO_COLOR is set")
      .one_of({"auto", "always", "never"});
  show.examples("  spritepipe palette show brown.gpl red.hex");
  show.run([command](const terminal::Run& run) { run_show(*command, run); });
}

}  // namespace spritepipe::commands

#include "tools/palette/entries.hpp"

#include <fmt/format.h>

#include <optional>

#include "base/diagnostics.hpp"
#include "base/nearest_name.hpp"
#include "base/text.hpp"

namespace spritepipe::tools::palette {
namespace {

std::vector<std::size_t> entries_called(const model::Palette& palette, const std::string& choice) {
  std::vector<std::size_t> entries;
  for (std::size_t entry = 0; entry < palette.entries.size(); ++entry) {
    if (!choice.empty() && palette.entries[entry].name == choice) entries.push_back(entry);
  }
  return entries;
}

std::vector<std::size_t> entries_numbered(const model::Palette& palette, const std::string& choice) {
  const std::size_t dash = choice.find('-');
  const std::optional<double> first = number_in_text(choice.substr(0, dash));
  const std::optional<double> last = dash == std::string::npos ? first : number_in_text(choice.substr(dash + 1));
  if (!first || !last || *last < 0)
    throw UsageError(fmt::format("--entry: \"{}\" is not 2 numbers with '-' between them", choice));
  std::vector<std::size_t> entries;
  if (*first > *last || *last >= static_cast<double>(palette.entries.size())) return entries;
  for (auto entry = static_cast<std::size_t>(*first); entry <= static_cast<std::size_t>(*last); ++entry)
    entries.push_back(entry);
  return entries;
}

std::vector<std::size_t> chosen_entries(const model::Palette& palette, const std::string& choice,
                                        const std::string& file) {
  const bool is_name = choice.empty() || choice.find_first_not_of("0123456789-") != std::string::npos;
  std::vector<std::size_t> entries = is_name ? entries_called(palette, choice) : entries_numbered(palette, choice);
  if (!entries.empty()) return entries;

  std::vector<std::string> names;
  for (const model::PaletteEntry& entry : palette.entries) {
    if (!entry.name.empty()) names.push_back(entry.name);
  }
  throw Failure({.file = file,
                 .cause = fmt::format("has no entry \"{}\"", choice),
                 .hint = is_name && !names.empty() ? nearest_name_hint(choice, names)
                                                   : fmt::format("its entries are 0-{}", palette.entries.size() - 1)});
}

}  // namespace

void change_entries(model::Palette& palette, const std::vector<std::string>& choices, const std::string& file,
                    const model::ColorChange& change) {
  std::vector<bool> is_chosen(palette.entries.size(), choices.empty());
  for (const std::string& choice : choices) {
    for (const std::size_t entry : chosen_entries(palette, choice, file)) is_chosen[entry] = true;
  }
  std::vector<Color> colors = model::colors_of(palette);
  model::change_chosen(colors, is_chosen, change);
  for (std::size_t entry = 0; entry < colors.size(); ++entry) palette.entries[entry].color = colors[entry];
}

}  // namespace spritepipe::tools::palette

#include "model/wardrobe_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/project_names.hpp"

namespace spritepipe::model {

bool is_spelling_of(std::string_view text, std::string_view name) {
  const auto bare = [](std::string_view spelt) {
    std::string letters = lower_case(spelt);
    std::erase_if(letters,
                  [](char letter) { return std::string_view(" _-.,").find(letter) != std::string_view::npos; });
    return letters;
  };
  return bare(text) == bare(name);
}

std::string sheet_name(const Cell& cell) {
  if (cell.item.empty()) return cell.bodies.front();
  std::vector<std::string> details = cell.bodies;
  if (!cell.piece.empty()) details.push_back(cell.piece);
  return details.empty() ? cell.item : fmt::format("{} ({})", cell.item, fmt::join(details, ", "));
}

std::string color_layer_name(const std::string& color, const std::string& layer) {
  return (color.empty() ? "(plain)" : color) + (layer.empty() ? "" : "/" + layer);
}

CellFinder::CellFinder(const WardrobePaths& wardrobe, std::vector<std::string> bodies,
                       const std::vector<std::string>& slots)
    : wardrobe_(wardrobe), bodies_(std::move(bodies)), pieces_(slots) {
  pieces_.insert(pieces_.end(), {behind_piece, front_piece});
  const auto require = [](const std::string& name, const Origin& origin, const std::vector<std::string>& known,
                          const char* what) {
    if (!name.empty()) static_cast<void>(position_of({name, origin}, known, what));
  };
  for (const Alias& alias : wardrobe.aliases) {
    if (alias.capture == Capture::body) require(alias.name.text, alias.name.origin, bodies_, "body");
    if (alias.capture == Capture::piece) require(alias.name.text, alias.name.origin, pieces_, "piece");
  }
  for (const PathEntry& entry : wardrobe.entries) {
    const Origin& origin = entry.pattern.text().origin;
    for (const std::string& body : entry.fixed.bodies) require(body, origin, bodies_, "body");
    require(entry.fixed.piece, origin, pieces_, "piece");
    require(entry.fixed.slot, origin, slots, "slot");
  }
}

// An alias comes first. Bodies and pieces must otherwise be spelt much as the project has them, and may mean nothing.
const std::vector<std::string>& CellFinder::meanings(Capture capture, std::string_view text) {
  auto& known = known_[static_cast<std::size_t>(capture)];
  if (const auto found = known.find(text); found != known.end()) return found->second;

  std::vector<std::string> names;
  for (const Alias& alias : wardrobe_.aliases) {
    if (alias.capture == capture && selects(alias.spellings, text)) names.push_back(alias.name.text);
  }
  if (names.empty() && (capture == Capture::body || capture == Capture::piece)) {
    std::ranges::copy_if(capture == Capture::body ? bodies_ : pieces_, std::back_inserter(names),
                         [&](const std::string& name) { return is_spelling_of(text, name); });
  } else if (names.empty()) {
    names.push_back(capture == Capture::clip ? lower_case(text) : std::string(text));
  }
  return known.emplace(text, std::move(names)).first->second;
}

Cell CellFinder::cell_of(const PathEntry& entry, const PathMatch& match) {
  Cell cell = entry.fixed;
  const auto take = [&](Capture capture, std::string& name) {
    if (!match[capture].empty()) name = meanings(capture, match[capture]).back();
  };
  take(Capture::piece, cell.piece);
  take(Capture::color, cell.color);
  take(Capture::clip, cell.clip);
  if (!match[Capture::body].empty()) cell.bodies = meanings(Capture::body, match[Capture::body]);
  std::ranges::sort(cell.bodies);

  constexpr std::string_view placeholder = "{item}";
  if (const std::size_t at = cell.item.find(placeholder); at != std::string::npos)
    cell.item.replace(at, placeholder.size(), match[Capture::item]);
  if (cell.item.empty() && !match.item_path.empty()) cell.item = meanings(Capture::item, match.item_path).back();
  return cell;
}

std::optional<CellFinder::Found> CellFinder::find(std::string_view path) {
  const PathPattern::Accepts accepts = [this](Capture capture, std::string_view text) {
    return (capture != Capture::body && capture != Capture::piece) || !meanings(capture, text).empty();
  };
  const std::string_view without_extension = path.substr(0, path.rfind('.'));
  for (std::size_t entry = wardrobe_.entries.size(); entry-- > 0;) {
    const PathEntry& tried = wardrobe_.entries[entry];
    // A pattern that ends in a capture would otherwise take the extension for part of a name.
    std::optional<PathMatch> match = tried.pattern.match(without_extension, accepts);
    if (!match) match = tried.pattern.match(path, accepts);
    if (match) return Found{entry, cell_of(tried, *match)};
  }
  return std::nullopt;
}

}  // namespace spritepipe::model

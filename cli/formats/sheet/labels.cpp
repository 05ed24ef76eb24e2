// Aseprite names an entry "title (layer) #tag 3.aseprite" by default, but users choose formats such as
// "{title}_{tag}_{frame}", and any of those names may itself hold brackets, spaces or digits. So a name is taken apart
// from the right, against the names that `meta` lists: the extension, the number, a marked tag, a marked layer, and
// then any listed name that stands between punctuation. What is left is the title.

#include "formats/sheet/labels.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace spritepipe::formats::sheet {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view name_separators = " _-:./|#,";
constexpr std::size_t npos = std::string_view::npos;

bool is_name_punctuation(char letter) {
  return name_separators.find(letter) != npos || std::string_view("()[]{}").find(letter) != npos;
}

bool leaves_bracket_open(std::string_view text) {
  return std::count(text.begin(), text.end(), '(') > std::count(text.begin(), text.end(), ')');
}

std::optional<std::string> take_marked_layer(std::string_view& stem, const LabelReader::NameIndex& known) {
  if (!stem.ends_with(')')) return std::nullopt;
  for (std::size_t open = stem.find('('); open != npos; open = stem.find('(', open + 1)) {
    const std::string_view name = stem.substr(open + 1, stem.size() - open - 2);
    // With no list of layers, only a bracket at the start of a word is taken for a mark.
    const bool is_layer = known.empty() ? open == 0 || stem[open - 1] == ' ' : known.contains(name);
    if (!is_layer) continue;
    stem = stem.substr(0, open);
    return std::string(name);
  }
  return std::nullopt;
}

// The longest known name that stands between punctuation, as in "hero_walk".
std::optional<std::string> take_known_words(std::string& stem, const LabelReader::NameIndex& known) {
  constexpr std::size_t most_edges = 32;  // Every pair of edges is tried, so a hostile name must not have thousands.
  if (known.empty()) return std::nullopt;
  std::vector<std::size_t> edges;
  for (std::size_t at = 0; at <= stem.size() && edges.size() < most_edges; ++at) {
    if (at == 0 || at == stem.size() || is_name_punctuation(stem[at - 1]) || is_name_punctuation(stem[at]))
      edges.push_back(at);
  }
  std::string_view best;
  for (auto first = edges.begin(); first != edges.end(); ++first) {
    for (auto end = first + 1; end != edges.end(); ++end) {
      const std::string_view words = std::string_view(stem).substr(*first, *end - *first);
      if (words.size() > best.size() && known.contains(words)) best = words;
    }
  }
  if (best.empty()) return std::nullopt;
  std::string name(best);
  stem.erase(static_cast<std::size_t>(best.data() - stem.data()), best.size());
  return name;
}

}  // namespace

std::span<const std::size_t> positions_of(const std::optional<std::string>& name, const LabelReader::NameIndex& list) {
  const auto found = name ? list.find(*name) : list.end();
  return found == list.end() ? std::span<const std::size_t>{} : found->second;
}

std::string trimmed_name(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of(name_separators), name.size()));
  return std::string(name.substr(0, name.find_last_not_of(name_separators) + 1));
}

NameParts parts_of_name(std::string_view name) {
  constexpr std::array<std::string_view, 10> extensions{".aseprite", ".ase", ".png",  ".gif", ".bmp",
                                                        ".tga",      ".jpg", ".jpeg", ".psd", ".webp"};
  constexpr std::size_t most_digits = 9;  // So that the number fits an int.
  NameParts parts;
  if (const std::size_t dot = name.rfind('.'); dot != npos) {
    const std::string extension = lower_case(name.substr(dot));
    if (contains(extensions, extension)) name = name.substr(0, dot);
    parts.native_extension = extension == ".aseprite" || extension == ".ase";
  }
  parts.numbered_stem = name;
  const std::size_t digits = name.size() - (name.find_last_not_of(decimal_digits) + 1);
  if (digits > 0 && digits <= most_digits) {
    parts.number = std::stoi(std::string(name.substr(name.size() - digits)));
    name.remove_suffix(digits);
    if (name.ends_with(' ')) name.remove_suffix(1);
  }
  parts.stem = name;
  return parts;
}

LabelReader::LabelReader(const SheetData& data) {
  for (std::size_t index = 0; index < data.layers.size(); ++index)
    layers_[data.layers[index].path.back()].push_back(index);
  for (std::size_t index = 0; index < data.tags.size(); ++index) tags_[data.tags[index].name].push_back(index);
}

std::optional<std::string> LabelReader::take_marked_tag(std::string_view& stem, bool native_extension) const {
  for (std::size_t mark = stem.find('#'); mark != npos; mark = stem.find('#', mark + 1)) {
    const std::string name(stem.substr(mark + 1));
    std::string_view title = stem.substr(0, mark - (mark > 0 && stem[mark - 1] == ' ' ? 1 : 0));
    std::string_view bare_title = title;
    std::ignore = take_marked_layer(bare_title, layers_);
    const std::string owned = trimmed_name(bare_title) + "/" + name;
    // With no list to check against, "enemy #2" is taken for a title, and "enemy (arm #2)" for a layer.
    const bool likely = tags_.empty() && native_extension && title.size() < mark &&
                        name.find_first_not_of(decimal_digits) != npos && !leaves_bracket_open(title);
    if (!likely && !tags_.contains(name) && !tags_.contains(owned)) continue;
    stem = title;
    return tags_.contains(owned) ? owned : name;
  }
  return std::nullopt;
}

Label LabelReader::label_of(std::string_view stem, bool native_extension) const {
  Label label;
  label.tag = take_marked_tag(stem, native_extension);
  label.marked_tag = label.tag.has_value();
  label.layer = take_marked_layer(stem, layers_);
  label.marked_layer = label.layer.has_value();

  std::string rest(stem);
  const bool default_format = label.marked_tag || (label.marked_layer && native_extension);
  if (!default_format) label.tag = take_known_words(rest, tags_);
  // "hat 0.aseprite" is a frame of hat.aseprite, even if that has a layer "hat".
  if (!default_format && !label.layer && layers_.size() > 1 && !(native_extension && layers_.contains(stem))) {
    label.layer = take_known_words(rest, layers_);
  }
  label.title = trimmed_name(rest);
  return label;
}

}  // namespace spritepipe::formats::sheet

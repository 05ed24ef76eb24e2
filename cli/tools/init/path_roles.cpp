// Works out what each step of a wardrobe's paths names. All steps start as part of an item's name, and four passes then
// take out the others. For "Hair/Bob/_Behind/Teal/Walk":
//
//   1. "Walk" is a clip, because it is one of the names beside "Idle" among the body's files.
//   2. "_Behind" is a piece, by its spelling.
//   3. "Teal" is a colour, because most of its neighbours fold into one drawing with other palettes.
//   4. No step is a body, because none is spelt as the folders or files that tell the bodies apart.
//
// That leaves the item "Hair/Bob". A pass also splits a file's name, as in "bob_teal", where it finds its word there.
#include "tools/init/path_roles.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <unordered_map>

#include "bake/fold.hpp"
#include "base/content_hash.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "model/wardrobe_table.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

using Paths = std::vector<LabelledPath>;
using Vocabulary = std::set<std::string_view>;

constexpr std::string_view word_breaks = "_- ";

std::string_view after(const LabelledPath& path, const Segment& segment) {
  return path.name.substr(path.before(segment).size() + segment.text.size());
}

// Gives a role to `length` characters from `start` of a segment. What is left on either side, less one separator,
// becomes a segment of its own.
void give_role(LabelledPath& path, std::size_t index, std::size_t start, std::size_t length, Role role) {
  const std::string_view text = path.segments[index].text;
  path.segments[index] = {text.substr(start, length), role};
  const auto place = [&](std::size_t at) { return path.segments.begin() + static_cast<std::ptrdiff_t>(at); };
  if (start + length + 1 < text.size()) path.segments.insert(place(index + 1), {text.substr(start + length + 1)});
  if (start > 1) path.segments.insert(place(index), {text.substr(0, start - 1)});
}

// Gives the role to the last segment that is such a word or, with `within_names`, ends or starts with one.
template <class IsWord>
void label_word(LabelledPath& path, Role role, bool within_names, IsWord is_word) {
  for (std::size_t index = path.segments.size(); index-- > 0;) {
    const std::string_view text = path.segments[index].text;
    if (path.segments[index].role != Role::item) continue;
    if (is_word(text)) return give_role(path, index, 0, text.size(), role);
    for (std::size_t at = text.find_first_of("_-", 1); within_names && at < text.size();
         at = text.find_first_of("_-", at + 1)) {
      if (is_word(text.substr(at + 1))) return give_role(path, index, at + 1, text.size() - at - 1, role);
      if (is_word(text.substr(0, at))) return give_role(path, index, 0, at, role);
    }
  }
}

// The body's art lies below the shallowest step that is such a word as "body". That word counts one step deeper too,
// as in "Children/Body".
void find_body_art(Paths& paths) {
  const auto first_word = [](std::string_view text) { return text.substr(0, text.find_first_of("_-")); };
  std::pair<std::size_t, std::string> root{SIZE_MAX, ""};
  for (const LabelledPath& path : paths) {
    for (std::size_t depth = 0; depth < path.segments.size(); ++depth) {
      const std::string_view word = first_word(path.segments[depth].text);
      if (names_a_body(word)) root = std::min(root, {depth, lower_case(word)});
    }
  }
  for (LabelledPath& path : paths) {
    for (std::size_t depth = 0; depth < path.segments.size() && depth <= root.first + 1; ++depth) {
      const std::string_view word = first_word(path.segments[depth].text);
      if (root.second.empty() || path.is_body_art || lower_case(word) != root.second) continue;
      path.is_body_art = true;
      give_role(path, depth, 0, word.size(), Role::item);
    }
  }
}

// The names that stand, among the body's files, where one such as "walk" does.
void label_clips(Paths& paths) {
  std::set<std::pair<std::string_view, bool>> places;  // What comes before a clip, and whether the path ends with it.
  for (LabelledPath path : paths) {
    if (!path.is_body_art || path.art->sprite.clips.size() > 1) continue;
    label_word(path, Role::clip, true, names_a_clip);
    const auto clip = std::ranges::find(path.segments, Role::clip, &Segment::role);
    if (clip != path.segments.end()) places.emplace(path.before(*clip), after(path, *clip).empty());
  }
  Vocabulary clips;
  bool within_names = false;
  for (const auto& [start, is_last] : places) {
    within_names = within_names || !(start.empty() || start.ends_with('/'));
    for (const LabelledPath& path : paths) {
      const std::string_view name = path.name;
      if (!path.is_body_art || !name.starts_with(start)) continue;
      const std::string_view rest = name.substr(start.size());
      if (is_last == (rest.find('/') == std::string_view::npos)) clips.insert(rest.substr(0, rest.find('/')));
    }
  }
  for (LabelledPath& path : paths)
    label_word(path, Role::clip, within_names, [&](std::string_view text) { return clips.contains(text); });
}

void label_pieces_and_fillers(LabelledPath& path) {
  if (!path.is_body_art || path.segments.size() > 3)
    label_word(path, Role::piece, true, [](std::string_view text) { return !piece_named(text).empty(); });
  for (Segment& segment : path.segments) {
    const std::string word = lower_case(segment.text);
    const bool holds_colors = word.ends_with("colors") || word.ends_with("colours");
    const bool is_filler = holds_colors || is_listed(" either both unisex universal ", word);
    if (is_filler && segment.role == Role::item && &segment != &path.segments.front()) segment.role = Role::filler;
  }
}

// For each sprite, a number for its drawing and one for its colours.
std::vector<std::pair<std::uint64_t, std::uint64_t>> folded_looks(const Paths& paths) {
  std::vector<const bake::IndexedLayer*> layers;
  std::vector<std::size_t> owners;
  for (std::size_t number = 0; number < paths.size(); ++number) {
    for (const bake::IndexedLayer& layer : paths[number].art->layers) {
      if (layer.drawing->placed.empty()) continue;
      layers.push_back(&layer);
      owners.push_back(number);
    }
  }
  std::vector<std::pair<std::uint64_t, std::uint64_t>> looks(paths.size());
  std::uint64_t family_number = 0;
  for (const bake::Family& family : bake::fold(layers)) {
    ++family_number;
    for (const bake::Family::Member& member : family.members) {
      auto& [drawing, colors] = looks[owners[member.layer]];
      drawing = hash_of(std::span(&family_number, 1), drawing);
      // As a set, so that two bodies in one skin are not taken for colours where they happen to fold.
      std::vector<std::uint32_t> used = mapped(member.row, model::visible_key);
      std::ranges::sort(used);
      colors = hash_of(std::span(used.begin(), std::unique(used.begin(), used.end())), colors);
    }
  }
  return looks;
}

// The names that can follow one start of a path.
struct Choices {
  Vocabulary all{};
  Vocabulary recolors{};                                              // Whose whole name is a colour.
  std::set<std::pair<std::string_view, std::string_view>> affixes{};  // Around a colour: "long_" and "" in "long_red".
};

// The whole words with which all these names start, and those with which they end.
std::pair<std::string_view, std::string_view> common_affixes(const Vocabulary& names) {
  std::string_view head = *names.begin();
  std::string_view tail = head;
  for (const std::string_view name : names) {
    while (!name.starts_with(head)) head.remove_suffix(1);
    while (!name.ends_with(tail)) tail.remove_prefix(1);
  }
  return {head.substr(0, head.find_last_of(word_breaks) + 1),
          tail.substr(std::min(tail.find_first_of(word_breaks), tail.size()))};
}

std::unordered_map<std::string_view, Choices> choices_by_start(const Paths& paths) {
  struct Copies {
    Vocabulary names;
    std::set<std::uint64_t> colors;
  };
  const auto looks = folded_looks(paths);
  std::unordered_map<std::string_view, Choices> choices;
  std::map<std::tuple<std::uint64_t, std::string_view, std::string_view>, Copies> copies;  // Alike but for one name.
  for (std::size_t number = 0; number < paths.size(); ++number) {
    const LabelledPath& path = paths[number];
    for (const Segment& segment : path.segments) {
      if (segment.role != Role::item || (path.is_body_art && names_a_body(segment.text))) continue;
      choices[path.before(segment)].all.insert(segment.text);
      if (looks[number].first == 0) continue;
      Copies& alike = copies[{looks[number].first, path.before(segment), after(path, segment)}];
      alike.names.insert(segment.text);
      alike.colors.insert(looks[number].second);
    }
  }
  for (const auto& [key, alike] : copies) {
    if (alike.colors.size() < 2 || alike.names.size() < 2) continue;
    Choices& there = choices[std::get<1>(key)];
    const auto affixes = common_affixes(alike.names);
    const bool has_affixes = !affixes.first.empty() || !affixes.second.empty();
    if (has_affixes) there.affixes.insert(affixes);
    if (!has_affixes) there.recolors.insert(alike.names.begin(), alike.names.end());
  }
  return choices;
}

// A copy that merges shades may not fold, so a name is a colour by its neighbours: where most fold, or most are the
// names of colours elsewhere.
void label_colors(Paths& paths) {
  const std::unordered_map<std::string_view, Choices> choices = choices_by_start(paths);
  Vocabulary colors;
  for (const auto& [start, there] : choices) {
    if (2 * there.recolors.size() > there.all.size()) colors.insert(there.all.begin(), there.all.end());
  }
  Vocabulary starts_of_colors;
  for (const auto& [start, there] : choices) {
    const auto known = std::ranges::count_if(there.all, [&](std::string_view name) { return colors.contains(name); });
    if (2 * known > std::ssize(there.all)) starts_of_colors.insert(start);
  }
  // "Shirt 01" and "Shirt 02" may fold too, but a folder that has colours inside it names none itself.
  Vocabulary above_colors;
  for (const std::string_view start : starts_of_colors) {
    for (std::size_t end = start.find('/'); end < start.size(); end = start.find('/', end + 1))
      above_colors.insert(start.substr(0, end));
  }
  const auto label = [&](LabelledPath& path, std::size_t index) {
    const Segment segment = path.segments[index];
    const auto there = choices.find(path.before(segment));
    if (there == choices.end() || segment.role != Role::item || !there->second.all.contains(segment.text)) return false;
    if (starts_of_colors.contains(there->first)) {
      path.segments[index].role = Role::color;
      return true;
    }
    if (above_colors.contains(path.name.substr(0, there->first.size() + segment.text.size()))) return false;
    for (const auto& [head, tail] : there->second.affixes) {
      const std::size_t around = head.size() + tail.size();
      if (segment.text.size() <= around || !segment.text.starts_with(head) || !segment.text.ends_with(tail)) continue;
      give_role(path, index, head.size(), segment.text.size() - around, Role::color);
      return true;
    }
    return false;
  };
  for (LabelledPath& path : paths) {
    for (std::size_t index = path.segments.size(); index-- > 0;) {
      if (label(path, index)) break;
    }
  }
}

// The first name left in the path of a body's art tells the bodies apart. A file that has more names is an item which
// only lies there, as "body/male/eyes" does. So is "Body/Wings" beside "Body/Body 01".
void label_bodies(Paths& paths) {
  const auto is_left = [](const Segment& segment) { return segment.role == Role::item && !names_a_body(segment.text); };
  const auto says_body = [](std::string_view text) { return names_a_body(text.substr(0, text.find(' '))); };
  Vocabulary starts_that_say_so;
  for (const LabelledPath& path : paths) {
    const auto name = std::ranges::find_if(path.segments, is_left);
    if (path.is_body_art && name != path.segments.end() && says_body(name->text))
      starts_that_say_so.insert(path.before(*name));
  }
  Vocabulary bodies;
  for (LabelledPath& path : paths) {
    const auto name = std::ranges::find_if(path.segments, is_left);
    if (!path.is_body_art || name == path.segments.end()) continue;
    path.is_body_art = std::ranges::count_if(path.segments, is_left) == 1 &&
                       (says_body(name->text) || !starts_that_say_so.contains(path.before(*name)));
    if (!path.is_body_art) continue;
    name->role = Role::body;
    bodies.insert(short_body_name(name->text));
  }
  std::unordered_map<std::string_view, bool> known;
  const auto is_a_body = [&](std::string_view text) {
    const auto [answer, is_new] = known.try_emplace(text);
    const auto is_spelt = [&](std::string_view body) { return model::is_spelling_of(text, body); };
    if (is_new) answer->second = std::ranges::any_of(bodies, is_spelt);
    return answer->second;
  };
  for (LabelledPath& path : paths) {
    if (!path.is_body_art) label_word(path, Role::body, true, is_a_body);
  }
}

// In "torso/back/cape" and in "hair/back", "back" is only a part of the item's name.
void drop_misplaced_piece(LabelledPath& path) {
  const auto piece = std::ranges::find(path.segments, Role::piece, &Segment::role);
  if (piece == path.segments.end()) return;
  const auto is_item = [](const Segment& segment) { return segment.role == Role::item; };
  const bool ends_the_item = std::none_of(piece, path.segments.end(), is_item);
  if (!ends_the_item || std::count_if(path.segments.begin(), piece, is_item) < 2) piece->role = Role::item;
}

Paths split_paths(const bake::IndexedSprites& sprites, std::string_view folder) {
  Paths paths;
  for (const auto& art : sprites) {
    LabelledPath& path = paths.emplace_back(LabelledPath{art.get()});
    const std::string_view name = art->sprite.name;
    // Artists put an underscore before a folder of guides and notes, to sort it apart from the art.
    if (name.starts_with(folder) && !name.substr(folder.size()).starts_with('_'))
      path.name = name.substr(folder.size());
    for (std::string_view rest = path.name; !rest.empty();) {
      path.segments.push_back({rest.substr(0, rest.find('/'))});
      rest.remove_prefix(std::min(path.segments.back().text.size() + 1, rest.size()));
    }
  }
  return paths;
}

}  // namespace

std::string_view LabelledPath::before(const Segment& segment) const { return {name.data(), segment.text.data()}; }

std::string_view LabelledPath::separator(const Segment& segment) const {
  const std::string_view start = before(segment);
  return start.substr(start.empty() ? 0 : start.size() - 1);
}

std::string_view LabelledPath::text_of(Role role) const {
  const auto found = std::find_if(segments.rbegin(), segments.rend(), [&](Segment one) { return one.role == role; });
  return found == segments.rend() ? std::string_view() : found->text;
}

std::string_view short_body_name(std::string_view spelling) {
  const std::size_t dash = spelling.rfind(" - ");
  return dash == std::string_view::npos ? spelling : spelling.substr(dash + 3);
}

std::string piece_named(std::string_view spelling) {
  const std::string word = lower_case(spelling.substr(std::min(spelling.find_first_not_of("_ "), spelling.size())));
  if (is_listed(" behind back bg background ", word)) return model::behind_piece;
  return is_listed(" front fg foreground ", word) ? model::front_piece : "";
}

std::string wardrobe_folder(const bake::IndexedSprites& sprites) {
  Paths paths = split_paths(sprites, "");
  find_body_art(paths);
  std::optional<std::string_view> common;
  for (const LabelledPath& path : paths) {
    if (!path.is_body_art) continue;
    const auto step = std::ranges::find_if(path.segments, names_a_body, &Segment::text);
    const std::string_view above = path.before(*step);
    common = common.value_or(above);
    while (!above.starts_with(*common)) common->remove_suffix(1);
  }
  const std::string_view start = common.value_or("");
  return std::string(start.substr(0, start.rfind('/') + 1));
}

std::vector<LabelledPath> label_paths(const bake::IndexedSprites& sprites, std::string_view folder) {
  Paths paths = split_paths(sprites, folder);
  find_body_art(paths);
  if (std::ranges::none_of(paths, &LabelledPath::is_body_art)) return {};
  label_clips(paths);
  for (LabelledPath& path : paths) label_pieces_and_fillers(path);
  label_colors(paths);
  for (LabelledPath& path : paths) drop_misplaced_piece(path);
  label_bodies(paths);
  return paths;
}

}  // namespace spritepipe::tools::init

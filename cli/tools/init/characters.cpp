#include "tools/init/characters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/image/image_file.hpp"
#include "model/name_words.hpp"
#include "model/naming.hpp"
#include "model/project_names.hpp"
#include "model/spelt_facing.hpp"
#include "tools/init/animation_names.hpp"
#include "tools/init/strip_cells.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

using OwnerWords = std::vector<std::string>;

struct NamedArt {
  CharacterArt art;
  AnimationName name;
};

std::string joined_words(const std::vector<std::string>& words) { return fmt::format("{}", fmt::join(words, "_")); }

// "Attack1.png" and "Attack2.png" are two strips as often as they are two frames.
bool is_strip(const Files& files, const model::Sprite& sprite) {
  if (sprite.frame_count() > 1) return true;
  if (sprite.canvas.width < 2 * sprite.canvas.height) return false;
  return !possible_cells(formats::decode_image(files.read(path_of(sprite.file)), sprite.file)).empty();
}

std::vector<CharacterArt> all_art(const Files& files, const FolderScan& scan) {
  std::vector<CharacterArt> art;
  std::map<Path, const model::Sprite*> pictures;
  for (const auto& indexed : scan.sprites) {
    const model::Sprite& sprite = indexed->sprite;
    const bool may_be_a_frame = !scan.options.sequences && is_uncut_picture(sprite);
    if (may_be_a_frame) pictures[path_of(sprite.file)] = &sprite;
    if (!may_be_a_frame) art.push_back({sprite.name, {path_of(sprite.file)}, &sprite});
  }
  Diagnostics said_by_the_trial;
  const std::vector<Path> paths = mapped(pictures, [](const auto& entry) { return entry.first; });
  for (const build::Source& source :
       build::sources_among(files, scan.folder, paths, {.sequences = true}, said_by_the_trial)) {
    const model::Sprite* first = pictures.at(source.files.front());
    if (source.name != first->name && !is_strip(files, *first)) {
      art.push_back({source.name, source.files, first, true});
      continue;
    }
    for (const Path& file : source.files) art.push_back({pictures.at(file)->name, {file}, pictures.at(file)});
  }
  std::ranges::stable_sort(art, {}, &CharacterArt::sprite);
  return art;
}

bool has_a_characters_tags(const model::Sprite& sprite) {
  int faced = 0;
  for (const model::Clip& clip : sprite.clips) {
    if (has_basic_action(read_animation_name(clip.name).clip)) return true;
    const std::optional<model::SpeltFacing> spelt = model::spelt_facing(clip.name);
    if (spelt && spelt->word.size() > 1) ++faced;
  }
  return faced > 2;
}

// The owners in one folder that have several animations, one of them basic. "gun_idle" and "gun_run" beside "idle" and
// "run" of the same height are more of that character's, and not a gun's.
std::set<OwnerWords> owners_among(const std::vector<NamedArt>& folder) {
  struct Evidence {
    int animations = 0;
    bool has_basic = false;
    int height = 0;
  };
  std::map<OwnerWords, Evidence> evidence;
  for (const auto& [art, name] : folder) {
    if (name.clip.empty()) continue;
    Evidence& found = evidence[name.owner];
    ++found.animations;
    found.has_basic |= has_basic_action(name.clip);
    found.height = art.first->canvas.height;
  }
  std::set<OwnerWords> owners;
  for (const auto& [owner, found] : evidence) {
    if (found.animations < 2 || !found.has_basic) continue;
    const OwnerWords shorter(owner.begin(), owner.end() - (owner.empty() ? 0 : 1));
    if (!owners.contains(shorter) || evidence.at(shorter).height != found.height) owners.insert(owner);
  }
  return owners;
}

std::string name_of_character(const std::string& folder, const OwnerWords& owner, const std::string& top_folder) {
  if (!owner.empty()) return joined_words(owner);
  std::vector<std::string> steps = model::split_at(folder, '/');
  while (!steps.empty() &&
         is_listed("  png sprites sheets spritesheets strips frames animations images ", steps.back()))
    steps.pop_back();
  return steps.empty() ? top_folder : steps.back();
}

// Art whose name has no usual action, such as "Wall Slide" or "taunt", must look like one of the owner's animations: it
// has the same canvas, or is a strip of the same height. A still picture may as well be an icon, unless its name has
// the owner or an action in it.
bool looks_like(const CharacterArt& art, const std::set<std::pair<int, int>>& canvases, bool has_telling_name) {
  const auto [width, height] = art.first->canvas;
  const bool is_whole_picture = !art.is_sequence && is_uncut_picture(*art.first);
  if (canvases.contains({height, width}) && (has_telling_name || !is_whole_picture)) return true;
  const auto as_tall = canvases.lower_bound({height, 0});
  return is_whole_picture && width >= 2 * height && as_tall != canvases.end() && as_tall->first == height;
}

void add_characters_of_folder(const std::vector<NamedArt>& folder, const std::string& top_folder,
                              std::vector<Character>& characters) {
  const std::set<OwnerWords> owners = owners_among(folder);
  std::map<OwnerWords, std::set<std::pair<int, int>>> canvases;  // Height first.
  for (const auto& [art, name] : folder) {
    if (!name.clip.empty()) canvases[name.owner].emplace(art.first->canvas.height, art.first->canvas.width);
  }
  std::map<OwnerWords, Character> by_owner;
  for (const auto& [art, name] : folder) {
    OwnerWords owner = name.owner;
    while (!owner.empty() && !owners.contains(owner)) owner.pop_back();
    if (!owners.contains(owner)) continue;
    OwnerWords words(name.owner.begin() + std::ssize(owner), name.owner.end());
    const bool is_plain_animation = words.empty() && !name.clip.empty();
    if (!is_plain_animation && !looks_like(art, canvases[owner], !owner.empty() || !name.clip.empty())) continue;
    append(words, name.clip);
    if (words.empty() || number_in_text(joined_words(words))) continue;
    Character& character = by_owner[owner];
    character.name = name_of_character(name.folder, owner, top_folder);
    character.art.push_back(art);
    // What has only a facing for its name is the walk.
    const std::optional<model::SpeltFacing> spelt = model::spelt_facing(joined_words(words));
    character.art.back().clip = (spelt && spelt->animation.empty() ? "walk_" : "") + joined_words(words);
  }
  for (auto& [owner, character] : by_owner) {
    const std::vector<std::string> clips = model::unique_names(mapped(character.art, &CharacterArt::clip));
    for (std::size_t i = 0; i < clips.size(); ++i) character.art[i].clip = clips[i];
    characters.push_back(std::move(character));
  }
}

}  // namespace

bool is_uncut_picture(const model::Sprite& sprite) {
  return sprite.frame_count() == 1 && sprite.grid_columns == 0 && formats::has_image_extension(path_of(sprite.file));
}

std::vector<Character> find_characters(const Files& files, const FolderScan& scan) {
  std::vector<Character> characters;
  std::map<std::string, std::vector<NamedArt>> by_folder;
  for (CharacterArt& art : all_art(files, scan)) {
    if (art.first->clips.size() < 2) {
      const AnimationName name = read_animation_name(art.sprite);
      by_folder[name.folder].push_back({std::move(art), name});
    } else if (has_a_characters_tags(*art.first)) {
      characters.push_back({model::last_component(art.sprite), {art}});
    }
  }
  const Path top = files.absolute(scan.folder / "any").parent_path();
  for (const auto& [folder, art] : by_folder) add_characters_of_folder(art, text_of(top.filename()), characters);
  model::make_names_unique(characters);
  return characters;
}

}  // namespace spritepipe::tools::init

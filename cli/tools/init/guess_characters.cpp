#include "tools/init/guess_characters.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "formats/image/image_file.hpp"
#include "model/color_key.hpp"
#include "spritepipe/character.hpp"
#include "tools/init/strip_cells.hpp"

namespace spritepipe::tools::init {
namespace {

// Whole pictures and sequences keep their own size.
std::vector<Size> cells_of_strips(const Files& files, const FolderScan& scan, const Character& character) {
  std::vector<Size> sizes;
  std::vector<std::vector<Size>> possible;
  for (const CharacterArt& art : character.art) {
    sizes.push_back(art.first->canvas);
    possible.emplace_back();
    if (art.is_sequence || !is_uncut_picture(*art.first)) continue;
    model::Image picture = formats::decode_image(files.read(art.files.front()), art.first->file);
    if (scan.options.color_key) model::clear_color(picture, *scan.options.color_key);
    possible.back() = possible_cells(picture);
  }
  std::vector<Size> cells = agreed_cells(sizes, possible);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (character.art[i].is_sequence || !is_uncut_picture(*character.art[i].first)) cells[i] = sizes[i];
  }
  return cells;
}

// The frames "run_9.png" and "run_10.png" need no more than "run_?.png" and "run_??.png".
std::set<std::string> patterns_for(const CharacterArt& art, const Path& folder) {
  std::set<std::string> patterns;
  for (const Path& file : art.files) {
    std::string path = text_of(file.lexically_relative(folder));
    std::size_t digit = art.is_sequence ? path.find_last_of("0123456789") : std::string::npos;
    for (; digit < path.size() && path[digit] >= '0' && path[digit] <= '9'; --digit) path[digit] = '?';
    patterns.insert(path.starts_with('!') ? "./" + path : path);
  }
  return patterns;
}

void name_clip(Json& entry, const CharacterArt& art) {
  if (art.clip.empty()) return;
  Json* names = entry.find("clipNames");
  Json& name = (names != nullptr ? *names : entry.set("clipNames", Json::object())).items.emplace_back(art.clip);
  name.key = art.sprite;
}

class CharacterWriter {
 public:
  CharacterWriter(const FolderScan& scan, const Json& entry_for_all)
      : scan_(scan),
        usual_(entry_for_all.type == Json::Type::object ? entry_for_all : Json::object({{"files", entry_for_all}})) {}

  // Files that are read as all others are stay in the first entry. The rest get one for each way of reading.
  void add_sources(const Character& character, const std::vector<Size>& cells) {
    std::map<std::tuple<bool, int, int>, Json> entries;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const CharacterArt& art = character.art[i];
      const bool is_cut = cells[i] != art.first->canvas;
      if (!is_cut && !art.is_sequence) {
        name_clip(first_, art);
        continue;
      }
      const Size cell = is_cut ? cells[i] : Size{};
      const auto [found, is_new] = entries.try_emplace({art.is_sequence, cell.width, cell.height}, usual_);
      Json& entry = found->second;
      if (is_new) entry.set("files", Json::array());
      if (is_cut) entry.set("grid", Json::array({cell.width, cell.height}));
      if (art.is_sequence) entry.set("sequences", true);
      for (const std::string& pattern : patterns_for(art, scan_.folder)) entry.find("files")->push(pattern);
      name_clip(entry, art);
      strips_ += is_cut ? 1 : 0;
    }
    for (auto& [way, entry] : entries) others_.push_back(std::move(entry));
  }

  void write_sources(Draft& draft) const {
    Json& sources =
        draft.project.set("sources", Json::array({first_.items.size() == 1 ? first_.items.front() : first_}));
    sources.items.front().key.clear();
    for (const Json& entry : others_) sources.push(entry);
    if (strips_ == 0) return;
    draft.questions.push_back(fmt::format("The \"grid\" of {} is guessed from the gaps between the drawings: check it.",
                                          counted(strips_, "strip")));
  }

 private:
  const FolderScan& scan_;
  Json usual_;
  Json first_ = usual_;
  std::vector<Json> others_;
  std::size_t strips_ = 0;
};

Json body_of(const Character& character) {
  const std::vector<std::string> sprites = mapped(character.art, &CharacterArt::sprite);
  Json body = Json::object(
      {{"sprites", sprites.size() == 1 ? Json(sprites.front()) : Json::array({sprites.begin(), sprites.end()})}});
  // The layers of one file can serve as slots. Those of several files need not agree.
  const std::size_t layers = character.art.front().first->layers.size();
  if (sprites.size() > 1 || layers == 1 || layers > max_slots) body.set("slots", "body");
  body.set("wardrobe", Json::array());
  return body;
}

}  // namespace

void guess_characters(const Files& files, const FolderScan& scan, const std::vector<Character>& characters,
                      Draft& draft) {
  constexpr std::size_t most_characters = 1000;  // More than that are the items of a wardrobe.

  if (characters.empty() || characters.size() > most_characters) return;
  CharacterWriter writer(scan, draft.project.find("sources")->items.front());
  for (const Character& character : characters) {
    writer.add_sources(character, cells_of_strips(files, scan, character));
    draft.section("bodies").set(character.name, body_of(character));
  }
  writer.write_sources(draft);
  draft.comments["bodies"] = {
      R"(Art that names no facing is taken to face right. Where it does not, add "faces": "left" to the body.)"};
}

}  // namespace spritepipe::tools::init

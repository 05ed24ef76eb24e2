// What the studio shows, as text and as files. It all goes through the request that the command line would make.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "build/sources/folder_tree.hpp"
#include "model/project_names.hpp"
#include "packs/character_of.hpp"
#include "packs/stored_sprite.hpp"
#include "studio/studio.hpp"
#include "tools/credits/credits.hpp"
#include "tools/export/exports.hpp"
#include "tools/render/render.hpp"

namespace spritepipe::studio {
namespace {

// Double quotes are the ones that Windows' prompt understands too.
std::string shell_word(const std::string& word) {
  const bool is_plain = std::ranges::all_of(word, [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains(std::string_view("_-./="), letter);
  });
  if (is_plain) return word;
  std::string quoted = "\"";
  for (const char letter : word)
    quoted += (contains(std::string_view("\"$`\\"), letter) ? "\\" : "") + std::string(1, letter);
  return quoted + '"';
}

std::vector<std::string> flags_of(const model::SceneRequest& scene) {
  std::vector<std::string> words;
  const auto add = [&](const char* flag, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {flag, shell_word(value)});
  };
  for (const std::string& sprite : scene.sprites) add("--sprite", sprite);
  for (const std::string& layer : scene.layers) add("--layer", layer);
  for (const std::string& palette : scene.palettes) add("--palette", palette);
  for (const Swap& swap : scene.swaps) add("--map", model::hex_of(swap.from) + "=" + model::hex_of(swap.to));
  add("--outfit", scene.outfit);
  add("--facing", scene.facing);
  add("--clip", scene.clip);
  return words;
}

}  // namespace

// A variant goes by its name while the pack has it just so. Otherwise its colours are written out.
std::string Studio::outfit_text() const {
  const Pack& pack = figure.pack();
  Character character = *figure.character();
  Palettes palettes(pack);
  const PaletteId whole = whole_palette.empty() ? PaletteId{} : pack.find<PaletteId>(whole_palette);
  std::vector<Swap> covering;
  for (const Ramp& ramp : editor.ramps()) {
    const Variant* worn = editor.worn(ramp);
    if (worn == nullptr) continue;
    const auto id = pack.find<RampId>(ramp.name);
    const Ramp* saved = named(editor.saved(), ramp.name);
    const bool is_baked = id && saved != nullptr && contains(saved->variants, *worn);
    if (is_baked && dye(pack, character, id, worn->name) == Status::ok) continue;
    const Result<PaletteId> made = palettes.create(id, worn->colors);
    if (made && dye(pack, character, id, *made) == Status::ok) continue;
    for (std::size_t entry = 0; entry < ramp.drawn.size(); ++entry) {
      if (ramp.drawn[entry] != worn->colors[entry])
        covering.push_back(swap_for(ramp.drawn[entry], worn->colors[entry]));
    }
  }
  const bool needs_only_the_name = covering.empty();
  const PaletteDesc over_all = palettes.get(whole);
  covering.insert(covering.begin(), over_all.swaps.begin(), over_all.swaps.end());
  if (dye(pack, character, {}, needs_only_the_name ? whole : *palettes.create({covering, over_all.overlay})) !=
      Status::ok)
    throw Failure(
        {.cause = fmt::format("an outfit holds at most {} dyes", max_dyes), .hint = "wear some ramps as drawn"});
  return packs::outfit_text(pack, character, &palettes);
}

model::SceneRequest Studio::shown_scene() const {
  const Pack& pack = figure.pack();
  model::SceneRequest scene{.swaps = typed_swaps, .clip = figure.clip()};
  if (figure.character() != nullptr) {
    scene.outfit = outfit_text();
    scene.facing = model::facing_words()[static_cast<std::size_t>(figure.facing())];
    return scene;
  }
  for (const SpriteId sprite : figure.sprites()) scene.sprites.emplace_back(pack.name(sprite));
  const std::vector<LayerId> layers = packs::layers_of(pack, figure.sprites());
  for (const LayerId layer : layers) {
    if (figure.shows(layer)) scene.layers.emplace_back(pack.name(layer));
  }
  if (scene.layers.size() == layers.size()) scene.layers.clear();
  if (!whole_palette.empty()) scene.palettes = {whole_palette};
  append(scene.swaps, editor.swaps({}));
  std::erase_if(scene.swaps, [](const Swap& swap) { return swap.from == swap.to; });
  return scene;
}

void Studio::wear_outfit(const std::string& outfit) {
  const model::SceneRequest scene{.outfit = std::string(trimmed(outfit))};
  if (scene.outfit.empty()) throw Failure({.cause = "there is no outfit's text to wear"});
  const Character character = packs::character_of(figure.pack(), name(), scene);
  reset_outfit_and_colors();
  whole_palette.clear();
  figure.dress_as(character);
  hand_dyes_to_editor();
  Diagnostics dropped;
  packs::warn_of_dropped_entries(figure.pack(), name(), scene, dropped);
  status_message_ = "Put on the outfit";
  for (const Diagnostic& item : dropped.items()) status_message_ += "; " + item.cause;
}

void Studio::save_outfit(const std::string& name) {
  if (trimmed(name).empty()) throw Failure({.cause = "an outfit needs a name"});
  const ProjectEdit edit{{"outfits", std::string(trimmed(name))}, outfit_text()};
  change_project([&](ProjectEditor& project) { project.edit({edit}); });
  save();
}

std::string Studio::command_line() const {
  const std::vector<std::string>& inputs = loader_->request().inputs;
  const bool is_a_pack = inputs.size() == 1 && extension_of(path_of(inputs.front())) == ".spak";
  const std::string pack = is_a_pack ? shell_word(inputs.front()) : "game.spak";
  const std::string build =
      fmt::format("spritepipe build {} -o {} && ", fmt::join(mapped(inputs, shell_word), " "), pack);
  // Plain sources may have been opened with flags, which are the user's to give again.
  return fmt::format("{}spritepipe render {} {} -o shown.gif", has_project() ? build : "", pack,
                     fmt::join(flags_of(shown_scene()), " "));
}

std::string Studio::credits() const {
  Diagnostics gaps;
  std::string text = credits_text(tools::credits::credits_for(figure.pack(), name(), {.outfit = outfit_text()}, gaps));
  for (const Diagnostic& gap : gaps.items()) text += "\nNot known: " + gap.cause;
  return text;
}

void Studio::export_shown(const Path& path, int scale) {
  Diagnostics said;
  build::warn_if_inside_input(files(), text_of(path), loader_->request().inputs, said);
  const std::string file = name();
  model::SceneRequest scene = shown_scene();
  if (extension_of(path) == ".gif") {
    access_.write(path, tools::render::rendered(figure.pack(), {file, text_of(path), scene, 0, scale}), said);
  } else if (extension_of(path) == ".png") {
    scene.clip = scene.facing = "";
    const Deliver write = [&](const Path& output, ByteView content) { access_.write(output, content, said); };
    tools::exporting::export_grid({figure.pack(), file}, {.scene = scene, .stem = Path(path).replace_extension()},
                                  false, write);
  } else {
    throw Failure({.file = text_of(path), .cause = "its name ends in neither .gif nor .png"});
  }
  status_message_ = "Exported " + text_of(path);
  for (const Diagnostic& item : said.items()) status_message_ += "; " + item.cause;
}

}  // namespace spritepipe::studio

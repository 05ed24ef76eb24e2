#include "studio/studio.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "build/project_file.hpp"
#include "build/read.hpp"
#include "formats/image/image_file.hpp"
#include "formats/palette/palette_file.hpp"
#include "packs/pack_names.hpp"

namespace spritepipe::studio {
namespace {

constexpr std::size_t most_editable_colors = 256;  // Art with more is painted, and no grid of swatches helps with it.

}  // namespace

void Studio::open(const model::BuildRequest& request, Diagnostics& said) {
  auto loader = std::make_unique<ArtLoader>(access_, request);
  LoadedArt loaded = loader->read();
  said.append(loaded.diagnostics);
  if (loaded.pack) take_over(std::move(loader), std::move(loaded));
}

void Studio::open_sandbox(const model::BuildRequest& request, const std::string& player, Diagnostics& said) {
  auto loader = std::make_unique<ArtLoader>(access_, request);
  LoadedArt loaded = loader->read();
  if (loaded.pack || !loaded.without_templates) said.append(loaded.diagnostics);
  if (said.failed()) return;
  auto opened = std::make_unique<Sandbox>(access_, loaded, request.inputs.front());
  Lineup lineup = opened->bout().lineup();
  lineup.player =
      opened->template_names()[Field(Json(player), request.inputs.front()).among(opened->template_names(), "template")];
  opened->line_up(lineup);
  if (!loaded.pack) loaded.pack = opened->bout().templates().pack();
  take_over(std::move(loader), std::move(loaded));
  sandbox = std::move(opened);
  enter_sandbox();
}

void Studio::enter_sandbox() {
  if (!sandbox) sandbox = std::make_unique<Sandbox>(access_, playable_, name());
  shows_sandbox = true;
  status_message_ = "Play with the arrows and the keys in the table. Drag the timeline to tune an action.";
}

void Studio::update_sandbox(const LoadedArt& loaded) {
  if (loaded.pack || loaded.without_templates) playable_ = loaded;
  try {
    if (sandbox) sandbox->reload(loaded);
  } catch (const Failure& failure) {
    if (!diagnostics_.failed()) diagnostics_.error(failure.diagnostic());
  }
}

bool Studio::unsaved() const {
  return editor.unsaved() || project_.unsaved() ||
         (sandbox && sandbox->editor() != nullptr && sandbox->editor()->unsaved());
}

void Studio::take_over(std::unique_ptr<ArtLoader> loader, LoadedArt loaded) {
  *this = Studio(access_);
  playable_ = loaded;
  loader_ = std::move(loader);
  diagnostics_ = std::move(loaded.diagnostics);
  figure = packs::Figure(loaded.pack.value_or(Pack{}));
  editor = PaletteEditor(std::move(loaded.ramps));
  project_.follow(loaded.project_text);
  show(figure.sprites());
  status_message_ = "Click a pixel to edit its colour. Save the art in your editor to see it here. F1 lists the keys.";
}

void Studio::open(const std::vector<Path>& paths) {
  model::BuildRequest request = loader_ ? loader_->request() : model::BuildRequest{};
  if (paths.size() == 1 && build::project_file_at(files(), paths[0])) request.import = {};
  request.inputs.clear();
  for (const Path& path : paths) request.inputs.push_back(text_of(path));
  Diagnostics said;
  try {
    open(request, said);
  } catch (const UsageError& error) {
    said.error({.file = request.inputs.front(), .cause = error.what()});
  }
  for (const Diagnostic& item : said.items()) {
    if (item.severity == Severity::error) throw Failure(item);
  }
}

bool Studio::poll() {
  std::optional<LoadedArt> loaded = loader_ ? loader_->poll() : std::nullopt;
  if (!loaded) return false;
  const bool had_failed = diagnostics_.failed();
  diagnostics_ = std::move(loaded->diagnostics);
  update_sandbox(*loaded);
  if (!loaded->pack) return true;
  project_.follow(loaded->project_text);
  const bool was_own_save = loaded->ramps == editor.saved() && status_message_.starts_with("Saved");
  const std::time_t now = std::time(nullptr);
  if (had_failed || !(was_own_save || project_.unsaved()))
    status_message_ = fmt::format("Reloaded at {:%H:%M:%S}", *std::localtime(&now));
  figure = figure.migrated(*loaded->pack);
  editor.reload(std::move(loaded->ramps));
  if (editor.ramp() == nullptr) show(figure.sprites());
  return true;
}

void Studio::wear_palette(PaletteId palette) {
  const Pack& pack = figure.pack();
  const std::string name(pack.name(palette));
  const std::string ramp(pack.name(pack.ramp_of(palette)));
  if (ramp.empty()) {
    whole_palette = name;
    return;
  }
  editor.open(ramp);
  editor.wear(ramp, name.substr(std::min(ramp.size() + 1, name.size())));
}

// The editor colours the figure by the ramps that it knows, so that its edits show.
void Studio::hand_dyes_to_editor() {
  if (figure.character() == nullptr) return;
  const Pack pack = figure.pack();
  Character character = *figure.character();
  std::vector<RampId> ramps{RampId{}};
  for (const Ramp& ramp : editor.ramps()) {
    if (const auto id = pack.find<RampId>(ramp.name)) ramps.push_back(id);
  }
  for (const RampId ramp : ramps) {
    const PaletteId palette = dye_palette(pack, character, ramp);
    if (!pack.name(palette).empty()) wear_palette(palette);
    dye(pack, character, ramp, {});
  }
  figure.dress_as(character);
}

void Studio::show_scene(model::SceneRequest scene) {
  const Pack pack = figure.pack();
  const std::string& file = loader_->request().inputs.front();
  if (scene.sprites.empty() && !scene.wants_character()) {
    if (figure.character() != nullptr && scene.layers.empty()) {
      scene.body = pack.name(figure.character()->body);
    } else {
      scene.sprites.emplace_back(pack.name(SpriteId{0}));
    }
  }
  // Says what is wrong with the flags in the words that `render` would use.
  packs::Scene pictures(pack, file, scene);
  typed_swaps = scene.swaps;
  figure = packs::figure_of(pack, file, scene);
  show(figure.sprites());

  hand_dyes_to_editor();
  for (const std::string& name : scene.palettes) {
    if (figure.character() == nullptr) wear_palette(pack.find<PaletteId>(name));
  }

  if (scene.clip.empty() && !scene.frame) return;
  const packs::Figure& first = pictures.figure(0);
  // A time past the end of a clip that ends shows its last frame, as in `render`.
  if (scene.at && pack.clip(first.playhead().clip).repeat != 0) figure.set_loop(Loop::once);
  figure.play(first.clip());
  figure.seek(first.playhead().time);
}

std::string Studio::title() const {
  return loader_ ? fmt::format("{}{} - spritepipe-view", name(), unsaved() ? " *" : "") : "spritepipe-view";
}

void Studio::open_loose_colors(SpriteId sprite, std::string_view slot) {
  const Pack& pack = figure.pack();
  editor.forget_untouched();
  std::vector<Color> colors = colors_in(pack, sprite);
  std::erase_if(colors, [&](Color color) { return editor.ramp_with(color, slot) != nullptr; });
  if (colors.size() > most_editable_colors) {
    status_message_ = fmt::format("{} has {} colours, and a ramp holds at most {}.", pack.name(sprite), colors.size(),
                                  most_editable_colors);
  } else if (!colors.empty()) {
    editor.open_new(file_name_for(pack.name(sprite)), std::move(colors));
  }
}

void Studio::show(const std::vector<SpriteId>& sprites) {
  if (sprites.empty()) return;
  figure.show(sprites);
  editor.forget_untouched();
  const std::vector<Color> colors = colors_in(figure.pack(), sprites.back());
  const auto has_ramp = [&](Color color) { return editor.ramp_with(color, {}) != nullptr; };
  const auto lightest = std::find_if(colors.rbegin(), colors.rend(), has_ramp);
  if (lightest == colors.rend()) return open_loose_colors(sprites.back(), {});
  editor.open_color(*lightest, {});
}

void Studio::randomize_outfit_and_colors(std::mt19937& random) {
  figure.wear_random_outfit(random);
  for (const Ramp& ramp : editor.ramps()) {
    const std::size_t choice = random() % (ramp.variants.size() + 1);
    editor.wear(ramp.name, choice < ramp.variants.size() ? ramp.variants[choice].name : "");
  }
}

void Studio::reset_outfit_and_colors() {
  figure.wear_default_outfit();
  for (const Ramp& ramp : editor.ramps()) editor.wear(ramp.name, "");
}

std::string_view Studio::slot_of(const Picked& picked) const {
  return figure.pack().name(figure.pack().part(picked.part).slot);
}

void Studio::pick(const Picked& picked, bool adding) {
  const std::string_view slot = slot_of(picked);
  const Ramp* holder = editor.ramp_with(picked.color, slot);
  adding = adding && holder == editor.ramp();
  if (holder == nullptr) open_loose_colors(figure.pack().layer(picked.layer).sprite, slot);
  if (const std::optional<int> entry = editor.open_color(picked.color, slot))
    adding ? editor.toggle(*entry) : editor.select(*entry);
}

std::string Studio::describe(const Picked& picked) const {
  const Ramp* ramp = editor.ramp_with(picked.color, slot_of(picked));
  const std::string color =
      ramp != nullptr ? editor.describe(*ramp, entry_of(*ramp, picked.color).value_or(0)) : model::hex_of(picked.color);
  return fmt::format("{}    {}", packs::layer_title(figure.pack(), picked.layer), color);
}

void Studio::start_project() {
  model::BuildRequest request = loader_->request();
  loader_->start_project(editor.saved());
  request.inputs = {text_of(place_for_a_project())};
  request.import = {};
  loader_ = std::make_unique<ArtLoader>(access_, request);
  project_.follow(peeked_text(files().read(path_of(request.inputs.front()))));
  loader_->try_edits({});
  status_message_ = "Saved " + request.inputs.front() + "; open and build that from now on";
}

void Studio::change_project(const std::function<void(ProjectEditor&)>& change) {
  if (!has_project()) throw Failure({.cause = "this is kept in a project file, and there is none"});
  change(project_);
  loader_->try_edits(project_.unsaved_edits());
}

void Studio::save() {
  Ramps edited = editor.ramps();
  std::erase_if(edited, [&](const Ramp& ramp) { return !editor.unsaved(ramp); });
  std::vector<Path> written;
  if (!edited.empty() || project_.unsaved()) written = loader_->save(editor.saved(), edited);
  editor.mark_saved();
  project_.mark_saved();
  if (sandbox) append(written, sandbox->save());
  if (written.empty()) return;
  status_message_ = "Saved";
  for (const Path& path : written) status_message_ += (&path == written.data() ? " " : ", ") + text_of(path);
}

bool Studio::takes_as_palette(const Path& path) const {
  if (editor.ramp() == nullptr) return false;
  if (extension_of(path) != ".png") return is_palette_file(files(), path);
  // A picture is art, unless it is a strip with a swatch for each entry.
  try {
    const model::Image picture = formats::decode_image(files().read(path), {});
    return picture.width == picture.height * std::ssize(editor.ramp()->drawn) &&
           formats::decode_palette(files().read(path), {}).entries.size() == editor.ramp()->drawn.size();
  } catch (const Failure&) {
    return false;
  }
}

void Studio::import_palette(const Path& path) {
  Diagnostics diagnostics;
  editor.import_palette(build::read_palette(files(), path, diagnostics), text_of(path));
  status_message_ = "Imported " + text_of(path);
  for (const Diagnostic& warning : diagnostics.items()) status_message_ += "; " + warning.cause;
}

void Studio::snap_to_palette(const Path& path, PaletteEditor::Scope scope) {
  Diagnostics warnings;
  editor.adjust(model::snap_to(model::colors_of(build::read_palette(files(), path, warnings))), scope);
  status_message_ = "Took the nearest colours of " + text_of(path);
}

void Studio::export_palette(const Path& path) {
  Diagnostics said;
  access_.write(path, formats::encode_palette(editor.exported(), text_of(path)), said);
  status_message_ = "Exported " + text_of(path);
  for (const Diagnostic& item : said.items()) status_message_ += "; " + item.cause;
}

}  // namespace spritepipe::studio

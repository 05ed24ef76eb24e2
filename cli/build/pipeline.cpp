#include "build/pipeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "bake/project/edits.hpp"
#include "base/lists.hpp"
#include "build/misplaced_keys.hpp"
#include "build/project/add_project.hpp"
#include "build/sources/kind.hpp"

namespace spritepipe::build {
namespace {

void refuse_repeated_names(const bake::IndexedSprites& sprites, Diagnostics& diagnostics) {
  std::unordered_map<std::string_view, const model::Sprite*> by_name(sprites.size());
  for (const auto& indexed : sprites) {
    const model::Sprite& sprite = indexed->sprite;
    const auto [earlier, is_new] = by_name.try_emplace(sprite.name, &sprite);
    if (is_new) continue;
    diagnostics.error(
        {.file = sprite.file,
         .cause = fmt::format("the sprite name \"{}\" is taken by {}", sprite.name, earlier->second->file),
         .hint = "rename one of them, or give a folder above both, so that their paths name them"});
  }
}

// An atlas's sprite "ui/ok" and the picture ui/ok.png that it was packed from meet only here.
void leave_out_repeated_names(bake::IndexedSprites& sprites, Diagnostics& diagnostics) {
  Diagnostics clashes;
  refuse_repeated_names(sprites, clashes);
  diagnostics.append(with_errors_forgiven(clashes));
  std::set<std::string> seen;
  std::erase_if(sprites, [&](const auto& indexed) { return !seen.insert(indexed->sprite.name).second; });
}

void sort_distinct(std::vector<Path>& paths) {
  std::ranges::sort(paths, PathOrder());
  const auto are_the_same = [](const Path& one, const Path& other) { return one.native() == other.native(); };
  paths.erase(std::unique(paths.begin(), paths.end(), are_the_same), paths.end());
}

}  // namespace

std::optional<Pack> Pipeline::run(Diagnostics& diagnostics) {
  without_templates_.reset();
  std::optional<Pack> pack;
  try {
    pack = bake(diagnostics);
  } catch (const Failure& failure) {
    diagnostics.error(failure.diagnostic());
  }
  succeeded_ = pack.has_value();
  return pack;
}

Dependencies Pipeline::dependencies() const {
  Dependencies all = planned_from_;
  for (const IndexedSource& source : cache_.sources()) {
    for (const Observation& observation : source.observations) {
      if (observation.of == Observation::Of::content) all.files.push_back(path_of(observation.path));
    }
  }
  // One that could not be read is needed all the same.
  for (std::size_t source = 0; !succeeded_ && source < plan_.source_count(); ++source)
    append(all.files, plan_.source(source).files);
  sort_distinct(all.files);
  sort_distinct(all.folders);
  return all;
}

// Planning looks into exports, into palettes, and into the pictures of a sequence.
bool Pipeline::could_change_the_plan(const Path& edited) const {
  const SourceKind kind = kind_by_extension(edited);
  return (kind != SourceKind::image && kind != SourceKind::native) || contains(planned_from_.files, edited) ||
         !files_.is_file(edited);
}

void Pipeline::read_sources(Diagnostics& diagnostics) {
  const std::vector<Path> edited = std::exchange(expected_, {});
  bool has_sequences = false;
  for (std::size_t source = 0; source < plan_.source_count(); ++source)
    has_sequences = has_sequences || plan_.source(source).options.sequences;
  kept_its_plan_ = succeeded_ && !edited.empty() && !has_sequences &&
                   std::ranges::none_of(edited, [&](const Path& path) { return could_change_the_plan(path); }) &&
                   cache_.follow_edits(plan_, edited, diagnostics);
  if (!kept_its_plan_) {
    planned_from_ = {};
    said_in_planning_ = {};
    try {
      plan_ = plan_build(files_, request_, planned_from_, said_in_planning_);
    } catch (const Failure&) {
      diagnostics.append(said_in_planning_);
      throw;
    }
  }
  diagnostics.append(said_in_planning_);
  if (!kept_its_plan_) cache_.follow(plan_, diagnostics);
}

std::optional<Pack> Pipeline::bake(Diagnostics& diagnostics) try {
  read_sources(diagnostics);
  const std::optional<ProjectFile>& project = plan_.project;
  const bake::ProjectArt art = gather_art(diagnostics);
  bake::IndexedSprites sprites(art.sprites.begin(), art.sprites.end() - std::ssize(art.sheets));
  append(sprites, mapped(art.sheets, &bake::ItemSheet::whole));
  refuse_repeated_names(sprites, diagnostics);
  if (diagnostics.failed()) return std::nullopt;
  if (sprites.empty() && !(project && project->base)) {
    throw Failure({.file = request_.inputs.front(),
                   .cause = "there are no sprites to bake",
                   .hint = "sources are JSON exports, .aseprite files, and PNG, GIF, BMP or TGA images"});
  }

  bake::PackBuilder builder = bake::bake_sprites(sprites, plan_.options);
  auto* const without_templates = runs_ == Runs::many ? &without_templates_ : nullptr;
  baked_ = project ? add_project(files_, builder, *project, art, diagnostics, without_templates) : bake::BakedProject{};
  if (!request_.hide_misfits) diagnostics.append(baked_.mismatches);
  if (diagnostics.failed()) return std::nullopt;
  // Opening it as a game would keeps a pack that passes some limit from ever being written.
  Result<Pack> pack = Pack::adopt(builder.write(), {.verify_checksum = false});
  if (!pack) {
    throw Failure(
        {.file = request_.inputs.front(), .cause = fmt::format("it does not fit a pack: {}", pack.error().message())});
  }
  if (project) check_outfits(*project, with_its_base(files_, *project, *pack), diagnostics);
  if (diagnostics.failed()) return std::nullopt;
  return *std::move(pack);
} catch (const UnknownKey& fault) {
  refuse_key(fault, "spritepipe");
}

bake::ProjectArt Pipeline::gather_art(Diagnostics& diagnostics) const {
  const std::optional<ProjectFile>& project = plan_.project;
  bake::ProjectArt art;
  std::vector<bake::WardrobeFile> wardrobe;
  FilterAudit filters;
  for (std::size_t number = 0; number < plan_.source_count(); ++number) {
    const IndexedSource& source = cache_.sources()[number];
    diagnostics.append(request_.keep_going ? with_errors_forgiven(source.diagnostics) : source.diagnostics);
    filters.add(source.filters);
    const model::Cell* cell = plan_.cell_of(number);
    if (cell == nullptr) append(art.sprites, source.sprites);
    if (cell != nullptr && !source.sprites.empty()) wardrobe.push_back({cell, source.sprites.front()});
  }
  if (request_.keep_going) leave_out_repeated_names(art.sprites, diagnostics);
  // A source that could not be read may hold the very name, or the very colour, that would be reported as missing.
  if (diagnostics.failed()) return art;
  filters.warn_of_unmatched(project ? text_of(project->path) : request_.inputs.front(), diagnostics);
  if (project) art.sheets = bake::make_item_sheets(wardrobe, project->project.part_rules, request_.jobs, diagnostics);
  append(art.sprites, mapped(art.sheets, &bake::ItemSheet::plain));
  if (project && !diagnostics.failed()) bake::apply_frame_edits(project->project, art);
  return art;
}

}  // namespace spritepipe::build

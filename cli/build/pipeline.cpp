#include "build/pipeline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include <set>
#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "build/misplaced_keys.hpp"
#include "build/project/add_project.hpp"

namespace spritepipe::build {
namespace {

std::string markup_fingerprint(const BuildPlan& plan, std::size_t source) {
  const model::Markup* markup = plan.markup_of(source);
  return markup == nullptr ? "" : markup->fingerprint;
}

// The decoded pixels live only in here, so a thread holds one sheet at a time.
IndexedSource index_source(const Files& files, const BuildPlan& plan, std::size_t source, bake::DrawingPool& drawings) {
  IndexedSource indexed{.source = plan.sources[source], .markup = markup_fingerprint(plan, source)};
  try {
    LoadedSource loaded = load_planned(files, plan, source, indexed.diagnostics);
    indexed.files = std::move(loaded.files);
    indexed.filters = std::move(loaded.filters);
    if (plan.cell_of(source) != nullptr && loaded.sprites.size() > 1) {
      throw Failure({.file = text_of(indexed.source.files.front()),
                     .cause = "it holds several sprites, but a file of the wardrobe is one item",
                     .hint = "export each sprite by itself"});
    }
    for (model::Sprite& sprite : loaded.sprites) indexed.sprites.push_back(drawings.index(std::move(sprite)));
  } catch (const Failure& failure) {
    indexed.sprites.clear();
    indexed.diagnostics.error(failure.diagnostic());
  }
  return indexed;
}

void refuse_repeated_names(const bake::IndexedSprites& sprites, Diagnostics& diagnostics) {
  std::unordered_map<std::string_view, const model::Sprite*> by_name;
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
  std::sort(paths.begin(), paths.end());
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
}

}  // namespace

std::optional<Pack> Pipeline::run(Diagnostics& diagnostics) {
  without_templates_.reset();
  Dependencies found;
  std::optional<Pack> pack;
  try {
    pack = bake(found, diagnostics);
  } catch (const Failure& failure) {
    diagnostics.error(failure.diagnostic());
  }
  if (!pack) {
    append(found.files, dependencies_.files);
    append(found.folders, dependencies_.folders);
  }
  sort_distinct(found.files);
  sort_distinct(found.folders);
  dependencies_ = std::move(found);
  return pack;
}

std::optional<Pack> Pipeline::bake(Dependencies& dependencies, Diagnostics& diagnostics) try {
  const BuildPlan plan = plan_build(files_, request_, dependencies, diagnostics);
  project_ = plan.project;
  const bake::ProjectArt art = index_sources(plan, dependencies, diagnostics);
  bake::IndexedSprites sprites(art.sprites.begin(), art.sprites.end() - std::ssize(art.sheets));
  append(sprites, mapped(art.sheets, &bake::ItemSheet::whole));
  refuse_repeated_names(sprites, diagnostics);
  if (diagnostics.failed()) return std::nullopt;
  if (sprites.empty() && !(project_ && project_->base)) {
    throw Failure({.file = request_.inputs.front(),
                   .cause = "there are no sprites to bake",
                   .hint = "sources are JSON exports, .aseprite files, and PNG, GIF, BMP or TGA images"});
  }

  bake::PackBuilder builder = bake::bake_sprites(sprites, plan.options);
  baked_ = project_ ? add_project(files_, builder, *project_, art, diagnostics, runs_ == Runs::many ? &without_templates_ : nullptr) : bake::BakedProject{};
  if (!request_.hide_misfits) diagnostics.append(baked_.mismatches);
  if (diagnostics.failed()) return std::nullopt;
  // Opening it as a game would keeps a pack that passes some limit from ever being written.
  Result<Pack> pack = Pack::adopt(builder.write(), {.verify_checksum = false});
  if (!pack) {
    throw Failure(
        {.file = request_.inputs.front(), .cause = fmt::format("it does not fit a pack: {}", pack.error().message())});
  }
  if (project_) check_add_on(files_, *project_, *pack);
  return *std::move(pack);
} catch (const UnknownKey& fault) {
  refuse_key(fault, "spritepipe");
}

bake::ProjectArt Pipeline::index_sources(const BuildPlan& plan, Dependencies& dependencies, Diagnostics& diagnostics) {
  std::vector<SourceCache::Entry> entries(plan.sources.size());
  for_each_in_parallel(entries.size(), request_.jobs, diagnostics, [&](std::size_t source, Diagnostics& own) {
    const auto read = [&] { return index_source(files_, plan, source, drawings_); };
    entries[source] = runs_ == Runs::many
                          ? cache_.get(files_, plan.sources[source], markup_fingerprint(plan, source), read)
                          : std::make_shared<const IndexedSource>(read());
    const Diagnostics& said = entries[source]->diagnostics;
    own.append(request_.keep_going ? with_errors_forgiven(said) : said);
  });
  cache_.keep(entries);

  bake::ProjectArt art;
  std::vector<bake::WardrobeFile> wardrobe;
  FilterAudit filters;
  for (std::size_t source = 0; source < entries.size(); ++source) {
    const SourceCache::Entry& entry = entries[source];
    filters.add(entry->filters);
    const model::Cell* cell = plan.cell_of(source);
    if (cell == nullptr) append(art.sprites, entry->sprites);
    if (cell != nullptr && !entry->sprites.empty()) wardrobe.push_back({cell, entry->sprites.front()});
    append(dependencies.files, entry->source.files);
    append(dependencies.files, entry->files);
  }
  if (request_.keep_going) leave_out_repeated_names(art.sprites, diagnostics);
  // A source that could not be read may hold the very name, or the very colour, that would be reported as missing.
  if (diagnostics.failed()) return art;
  filters.warn_of_unmatched(project_ ? text_of(project_->path) : request_.inputs.front(), diagnostics);
  if (project_) art.sheets = bake::make_item_sheets(wardrobe, project_->project.part_rules, request_.jobs, diagnostics);
  append(art.sprites, mapped(art.sheets, &bake::ItemSheet::plain));
  return art;
}

}  // namespace spritepipe::build

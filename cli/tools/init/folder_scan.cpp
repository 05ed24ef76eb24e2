#include "tools/init/folder_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "bake/drawing_pool.hpp"
#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "build/read.hpp"
#include "build/sources/folder_tree.hpp"
#include "model/color_key.hpp"
#include "model/palette.hpp"

namespace spritepipe::tools::init {
namespace {

// A Liberated Pixel Cup sheet is 832 by 1344 pixels. A PNG states its size from byte 16, after the chunk's name.
bool has_lpc_size(const Files& files, const build::Source& source) {
  constexpr std::array<std::uint8_t, 12> header{'I',       'H',       'D', 'R', 0,          0,
                                                832 / 256, 832 % 256, 0,   0,   1344 / 256, 1344 % 256};
  const Bytes start = files.peek(source.files.front(), 24);
  return start.size() == 24 && std::equal(header.begin(), header.end(), start.begin() + 12);
}

Json lpc_layout() {
  Json rows = Json::array();
  for (const auto& [clip, frames] :
       {std::pair{"spellcast", 7}, {"thrust", 8}, {"walk", 9}, {"slash", 6}, {"shoot", 13}}) {
    rows.push(Json::object({{"clip", clip}, {"frames", frames}}));
  }
  rows.push(Json::object({{"clip", "hurt"}, {"frames", 6}, {"facings", Json::array()}, {"repeat", 1}}));
  return Json::object({{"facings", Json::array({"up", "left", "down", "right"})}, {"rows", rows}});
}

// A clip for each row, up to its last cell that has pixels.
Json layout_of_rows(const bake::IndexedSprite& body) {
  const int columns = body.sprite.grid_columns;
  std::map<int, int> frames;
  for (const bake::PlacedShape& cel : body.layers.front().drawing->placed)
    frames[cel.frame / columns] = cel.frame % columns + 1;
  Json rows = Json::array();
  for (const auto& [row, count] : frames) {
    rows.push(Json::object({{"clip", fmt::format("row{}", row)}, {"row", row}, {"frames", count}}));
  }
  return Json::object({{"rows", rows}});
}

void add_filter(Json& entry, const char* key, const model::NameFilter& filter) {
  Json patterns = Json::array({filter.include.begin(), filter.include.end()});
  for (const std::string& pattern : filter.exclude) patterns.push("!" + pattern);
  if (!patterns.items.empty()) entry.set(key, patterns);
}

std::set<std::uint32_t> colors_in_art(const FolderScan& scan) {
  std::set<std::uint32_t> colors;
  for (const auto& indexed : scan.sprites) {
    for (const bake::IndexedLayer& layer : indexed->layers) {
      for (const Color color : layer.row) colors.insert(model::visible_key(color));
    }
  }
  return colors;
}

// Of palettes of one length, the one that the art is drawn in. The art must use more than half its colours.
std::optional<Path> drawn_palette(const Files& files, const std::vector<Path>& paths,
                                  const std::set<std::uint32_t>& art) {
  std::optional<Path> best;
  std::ptrdiff_t most = 0;
  std::set<std::size_t> lengths;
  try {
    for (const Path& file : paths) {
      const std::vector<Color> colors = model::colors_of(formats::decode_palette(files.read(file), text_of(file)));
      lengths.insert(colors.size());
      const auto used =
          std::count_if(colors.begin(), colors.end(), [&](Color c) { return art.contains(model::visible_key(c)); });
      if (used <= most || 2 * used <= std::ssize(colors)) continue;
      most = used;
      best = file;
    }
  } catch (const Failure&) {
    return std::nullopt;  // Files that are no palettes make no ramp.
  }
  return lengths.size() == 1 ? best : std::nullopt;
}

// A colour key is for all files, so most must seem to have it.
void keep_useful_options(FolderScan& scan, const model::ImportOptions& given, std::vector<std::optional<Color>> keys) {
  const auto is_cut = [](const auto& art) { return art->sprite.grid_columns > 0; };
  const auto has_own_pivot = [](const auto& art) { return art->sprite.pivot != model::Pivot{}; };
  if (std::ranges::none_of(scan.sprites, is_cut)) scan.options.grid_from_name = given.grid_from_name;
  if (std::ranges::none_of(scan.sprites, has_own_pivot)) scan.options.pivot_from = given.pivot_from;
  const std::size_t files = keys.size();
  std::erase(keys, std::nullopt);
  if (!given.color_key && 2 * keys.size() > files) scan.options.color_key = keys.front();
}

void add_pivot(Json& entry, const model::ImportOptions& options) {
  switch (options.pivot_from) {
    case model::PivotFrom::unstated: break;
    case model::PivotFrom::fractions: entry.set("pivot", Json::array({options.pivot.x, options.pivot.y})); break;
    case model::PivotFrom::source: entry.set("pivot", "source"); break;
    case model::PivotFrom::slice: entry.set("pivot", "slice:" + options.pivot_slice); break;
  }
}

}  // namespace

FolderScan scan_folder(const Files& files, const Path& folder, const model::ImportOptions& options, int jobs,
                       Diagnostics& diagnostics) {
  std::vector<build::Source> sources = build::find_sources(files, {folder}, options, diagnostics).sources;
  FolderScan scan{folder, options};
  if (!options.grid || options.grid == model::Grid{{64, 64}}) {
    const auto lpc_sheets =
        std::ranges::count_if(sources, [&](const auto& source) { return has_lpc_size(files, source); });
    scan.lpc = 2 * lpc_sheets > std::ssize(sources);
  }
  if (scan.lpc) scan.options.grid = model::Grid{{64, 64}};
  // What the art states for itself is tried, and stays in the options if it made any difference.
  if (!scan.options.grid) scan.options.grid_from_name = true;
  if (options.pivot_from == model::PivotFrom::unstated) scan.options.pivot_from = model::PivotFrom::source;
  std::vector<std::optional<Color>> keys(sources.size());
  std::vector<bake::IndexedSprites> read(sources.size());
  bake::DrawingPool drawings;
  Diagnostics said;
  said.send_progress_to(diagnostics.progress());
  for_each_in_parallel(sources.size(), jobs, said, [&](std::size_t i, Diagnostics& own) {
    sources[i].options = scan.options;
    for (model::Sprite& sprite : build::load_source(files, sources[i], own).sprites) {
      keys[i] = model::likely_color_key(sprite);
      read[i].push_back(drawings.index(std::move(sprite)));
    }
  });
  for (std::size_t i = 0; i < sources.size(); ++i) {
    append(scan.sprites, read[i]);
    if (read[i].empty()) scan.unread.push_back(text_of(sources[i].files.front()));
  }
  keep_useful_options(scan, options, keys);
  for (const Diagnostic& one : said.items()) {
    if (one.severity == Severity::error) scan.faults.error(one);
    if (one.severity == Severity::warning) diagnostics.warn(one);
  }
  return scan;
}

Json source_entry(const model::ImportOptions& options) {
  Json entry = Json::object({{"files", "**"}});
  if (const auto& grid = options.grid) {
    entry.set("grid", Json::array({grid->cell.width, grid->cell.height}));
    if (grid->margin != 0) entry.set("margin", grid->margin);
    if (grid->spacing != 0) entry.set("spacing", grid->spacing);
  }
  if (options.grid_from_name) entry.set("grid", "auto");
  add_pivot(entry, options);
  if (options.color_key) entry.set("colorKey", model::hex_of(*options.color_key));
  if (options.split_slices) entry.set("splitSlices", true);
  if (options.sequences) entry.set("sequences", true);
  add_filter(entry, "layers", options.layers);
  add_filter(entry, "tags", options.tags);
  return entry;
}

void guess_sources(const FolderScan& scan, const bake::IndexedSprite* body, Json& project) {
  Json entry = source_entry(scan.options);
  const bool has_rows =
      body != nullptr && body->sprite.grid_columns > 0 && body->sprite.frame_count() > body->sprite.grid_columns;
  const char* layout = scan.lpc ? "lpc" : "sheet";
  if (has_rows) entry.set("layout", layout);
  project.set("sources", Json::array({entry.items.size() == 1 ? Json("**") : entry}));
  if (!has_rows) return;
  project.set("layouts", Json::object({{layout, scan.lpc ? lpc_layout() : layout_of_rows(*body)}}));
}

void guess_ramps(const Files& files, const FolderScan& scan, Json& project) {
  Diagnostics said_before;
  std::map<Path, std::vector<Path>> groups;  // By their pattern.
  for (const Path& file : build::folder_tree(files, scan.folder, said_before).files) {
    const std::string extension = extension_of(file);
    if (extension != ".hex" && extension != ".gpl" && extension != ".pal" && extension != ".act") continue;
    groups[(file.parent_path() / "*").replace_extension(file.extension())].push_back(file);
  }
  const std::set<std::uint32_t> art = colors_in_art(scan);
  const auto relative = [&](const Path& path) { return text_of(path.lexically_relative(scan.folder)); };
  Json ramps = Json::object();
  for (const auto& [pattern, paths] : groups) {
    const auto drawn = paths.size() > 1 ? drawn_palette(files, paths, art) : std::nullopt;
    if (!drawn) continue;
    const bool at_top = relative(pattern).find('/') == std::string::npos;
    ramps.set(at_top ? "colors" : text_of(pattern.parent_path().filename()),
              Json::object({{"colors", relative(*drawn)}, {"variants", relative(pattern)}}));
  }
  if (!ramps.items.empty()) project.set("ramps", ramps);
}

}  // namespace spritepipe::tools::init

#include "bake/wardrobe/item_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "bake/wardrobe/stitch.hpp"
#include "base/figures.hpp"
#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

using model::MissingColor;

// One sheet's part of the wardrobe's table.
struct SheetFiles {
  model::Cell cell{};
  std::map<std::string, std::map<std::string, const IndexedSprite*>> by_clip{};  // And then by colour.
};

std::string rule_name(const model::Cell& cell) { return cell.item.empty() ? cell.bodies.front() + "/body" : cell.item; }

std::string color_words(const std::string& color) { return color.empty() ? "its plain colour" : "\"" + color + "\""; }

class SheetMaker {
 public:
  SheetMaker(const SheetFiles& files, const model::PartRules& rules)
      : files_(files), name_(rule_name(files.cell)), missing_(missing_color_rule(rules, name_)) {
    std::set<std::string> all;
    for (const auto& [clip, by_color] : files.by_clip) {
      for (const auto& [color, art] : by_color) all.insert(color);
    }
    colors_.assign(all.begin(), all.end());
    if (missing_ == MissingColor::error) refuse_missing_colors();
    if (missing_ == MissingColor::drop) drop_missing_colors();
    put_usual_color_first(rules);
    for (const auto& [clip, by_color] : files.by_clip) {
      const auto usual = by_color.find(colors_.front());
      models_.push_back(usual != by_color.end() ? usual->second : by_color.begin()->second);
    }
    stitched_ = stitch_sprites(mapped(models_, [](const IndexedSprite* art) { return &art->sprite; }));
    stitched_.sprite.name = model::sheet_name(files.cell);
  }

  ItemSheet make() {
    const std::size_t layer_count = stitched_.sprite.layers.size();
    IndexedSprite whole{stitched_.sprite};
    whole.sprite.layers.clear();
    for (const std::string& color : colors_) {
      for (std::size_t layer = 0; layer < layer_count; ++layer) {
        model::Layer& added = whole.sprite.layers.emplace_back(stitched_.sprite.layers[layer]);
        added.name = model::color_layer_name(color, layer_count > 1 ? added.name : "");
        whole.layers.push_back(stitcher_.stitch(patches_of(color, layer), stitched_.sprite.frame_count()));
      }
    }
    for (std::vector<int>& order : whole.sprite.layer_order) {
      while (order.size() < whole.layers.size())
        order.push_back(order[order.size() - layer_count] + static_cast<int>(layer_count));
    }
    IndexedSprite plain{stitched_.sprite,
                        {whole.layers.begin(), whole.layers.begin() + static_cast<std::ptrdiff_t>(layer_count)}};
    return {files_.cell, colors_, std::make_shared<const IndexedSprite>(std::move(whole)),
            std::make_shared<const IndexedSprite>(std::move(plain))};
  }

 private:
  void refuse_missing_colors() const {
    std::size_t gaps = 0;
    Diagnostic first;
    for (const auto& [clip, by_color] : files_.by_clip) {
      for (const std::string& color : colors_) {
        if (by_color.contains(color)) continue;
        ++gaps;
        if (gaps > 1) continue;
        first = {.file = by_color.begin()->second->sprite.file,
                 .cause = fmt::format("\"{}\" has no such file in {}, which it has for other animations", name_,
                                      color_words(color)),
                 .hint = missing_color_hint(name_)};
      }
    }
    if (gaps > 1) first.cause += fmt::format("; {} of it are missing in all", counted(gaps, "file"));
    if (gaps > 0) throw Failure(first);
  }

  void drop_missing_colors() {
    const std::string& file = files_.by_clip.begin()->second.begin()->second->sprite.file;
    for (const auto& entry : files_.by_clip)
      std::erase_if(colors_, [&](const std::string& color) { return !entry.second.contains(color); });
    if (!colors_.empty()) return;
    throw Failure({.file = file,
                   .cause = fmt::format("no colour of \"{}\" has all its animations", name_),
                   .hint = R"(set its "missingColor" to "hide" or "plain")"});
  }

  // A piece may well lack the chosen colour; whether the whole item does is found out when its pieces are put together.
  void put_usual_color_first(const model::PartRules& rules) {
    for (const model::PartRule& rule : rules.matching(name_)) {
      if (!rule.color) continue;
      const auto chosen = std::ranges::find(colors_, rule.color->text);
      if (chosen != colors_.end()) std::rotate(colors_.begin(), chosen, chosen + 1);
    }
  }

  // A copy may have another canvas than the file that it stands in for, but nothing else.
  [[nodiscard]] Seam seam_of(const model::Sprite& copy, std::size_t file) const {
    const model::Sprite& usual = models_[file]->sprite;
    const auto span_of = [](const model::Clip& clip) { return std::tuple(clip.name, clip.from, clip.to); };
    const auto is_known = [&](const model::Layer& layer) {
      return std::ranges::count(stitched_.sprite.layers, layer.name, &model::Layer::name) > 0;
    };
    const bool has_its_layers =
        (copy.layers.size() == 1 && stitched_.sprite.layers.size() == 1) || std::ranges::all_of(copy.layers, is_known);
    const Point pivot = pivot_pixel(stitched_.sprite);
    const Rect canvas{pivot.x - pivot_pixel(copy).x, pivot.y - pivot_pixel(copy).y, copy.canvas.width,
                      copy.canvas.height};
    const bool fits =
        model::intersection(canvas, {0, 0, stitched_.sprite.canvas.width, stitched_.sprite.canvas.height}) == canvas;

    const char* difference = nullptr;
    if (!fits) difference = "a larger canvas";
    if (!has_its_layers) difference = "other layers";
    if (!std::ranges::equal(copy.clips, usual.clips, {}, span_of, span_of)) difference = "other clips";
    if (copy.frame_count() != usual.frame_count()) difference = "another number of frames";
    if (difference == nullptr) return {stitched_.seams[file].first_frame, {canvas.x, canvas.y}};
    throw Failure({.file = copy.file,
                   .cause = fmt::format("it has {} than {}, of which it is a colour", difference, usual.file),
                   .hint = R"(give it a path that makes it an item of its own, or list it under "ignore")"});
  }

  [[nodiscard]] std::vector<LayerStitcher::Patch> patches_of(const std::string& color, std::size_t layer) const {
    std::vector<LayerStitcher::Patch> patches;
    std::size_t file = 0;
    for (const auto& [clip, by_color] : files_.by_clip) {
      const auto copy = by_color.find(color);
      const IndexedSprite* stand_in = missing_ == MissingColor::plain ? models_[file] : nullptr;
      if (const IndexedSprite* art = copy != by_color.end() ? copy->second : stand_in) {
        const Seam seam = seam_of(art->sprite, file);
        if (const auto own = layer_for(art->sprite, stitched_.sprite, layer))
          patches.push_back({&art->layers[*own], seam});
      }
      ++file;
    }
    return patches;
  }

  const SheetFiles& files_;
  std::string name_;
  MissingColor missing_;
  std::vector<std::string> colors_;
  std::vector<const IndexedSprite*> models_;  // For each clip, the file that gives its timing, slices and canvas.
  StitchedSprite stitched_;
  LayerStitcher stitcher_;
};

}  // namespace

std::optional<std::uint32_t> ItemSheet::layer_offset(const std::string& color) const {
  const auto found = std::ranges::find(colors, color);
  if (found == colors.end()) return std::nullopt;
  return static_cast<std::uint32_t>((found - colors.begin()) * std::ssize(plain->layers));
}

MissingColor missing_color_rule(const model::PartRules& rules, const std::string& item) {
  MissingColor chosen = MissingColor::error;
  for (const model::PartRule& rule : rules.matching(item)) {
    if (rule.missing_color) chosen = *rule.missing_color;
  }
  return chosen;
}

std::string missing_color_hint(const std::string& item) {
  return fmt::format(
      R"(draw what is missing, or add "parts": {{"{}": {{"missingColor": "plain"}}}} to the project to show )"
      R"(its usual colour there (or "hide" it there, or "drop" such colours))",
      item);
}

std::vector<ItemSheet> make_item_sheets(const std::vector<WardrobeFile>& files, const model::PartRules& rules, int jobs,
                                        Diagnostics& diagnostics) {
  std::map<std::tuple<std::string, std::vector<std::string>, std::string>, SheetFiles> table;
  const auto add = [&](const WardrobeFile& file, const std::vector<std::string>& bodies) {
    const model::Cell& cell = *file.cell;
    SheetFiles& sheet = table[{cell.item, bodies, cell.piece}];
    if (sheet.by_clip.empty())
      sheet.cell = {.item = cell.item, .bodies = bodies, .piece = cell.piece, .slot = cell.slot};
    sheet.by_clip[cell.clip][cell.color] = file.art.get();
  };
  for (const WardrobeFile& file : files) {
    if (!file.cell->item.empty()) {
      add(file, file.cell->bodies);
      continue;
    }
    // Each body has a sprite of its own, even where two are drawn from the same files.
    for (const std::string& body : file.cell->bodies) add(file, {body});
  }

  const std::vector<const SheetFiles*> work = mapped(table, [](const auto& entry) { return &entry.second; });
  std::vector<ItemSheet> sheets(work.size());
  for_each_in_parallel(work.size(), jobs, diagnostics, [&](std::size_t sheet, Diagnostics&) {
    sheets[sheet] = SheetMaker(*work[sheet], rules).make();
  });
  std::erase_if(sheets, [](const ItemSheet& sheet) { return !sheet.whole; });
  return sheets;
}

}  // namespace spritepipe::bake

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/figures.hpp"
#include "base/printable.hpp"
#include "model/sprite.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "tools/inspect/describe.hpp"
#include "packs/template_names.hpp"

namespace spritepipe::tools::inspect {
namespace {

// `label`, and then the words with commas between them, in lines of a terminal's width.
std::string wrapped_list(const std::string& label, const std::vector<std::string>& words) {
  constexpr std::size_t line_width = 100;
  std::string text;
  std::string line = label;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0 && line.size() + words[index].size() + 2 > line_width) {
      text += text_line("{}", line);
      line.assign(label.size(), ' ');
    }
    line += " " + words[index] + (index + 1 < words.size() ? "," : "");
  }
  return words.empty() ? "" : text + text_line("{}", line);
}

std::string totals_text(const std::string& file, const Pack& pack, const packs::Storage& storage) {
  const Pages pages = pack.pages();
  const std::uint64_t texture = packs::texture_bytes(pack);
  return text_line("{}: format {}, {}", file, pack.format(), bytes_text(packs::file_bytes(pack).size())) +
         text_line("  textures  {}: {} of {}x{} bytes, and {} in {} of LUT", bytes_text(texture),
                   counted(pages.count, "page"), pages.width, pages.height, counted(storage.palette_rows, "palette"),
                   bytes_text(pack.lut().size_bytes())) +
         text_line("  as RGBA   {} untrimmed", bytes_text(storage.rgba_bytes)) +
         text_line("  folded    {} into {}", counted(pack.count(Kind::layer), "layer"),
                   counted(storage.families.size(), "family"));
}

std::string sprite_text(const Pack& pack, SpriteId id, std::uint64_t bytes) {
  const SpriteInfo info = pack.sprite(id);
  std::string text = text_line("  {}: {}x{}, pivot {},{}, {}, {}", pack.name(id), info.canvas.width, info.canvas.height,
                               info.pivot.x, info.pivot.y, counted(info.frame_count, "frame"), bytes_text(bytes));
  if (info.layer_count > 1)
    text += wrapped_list("    layers:", packs::names_in(pack, Kind::layer, info.first_layer.index, info.layer_count));

  // The sprites of a wardrobe all have the same clips.
  const auto clips_of = [&pack](SpriteId sprite) {
    std::vector<std::string> clips;
    for (ClipId clip = pack.sprite(sprite).first_clip; clip != pack.sprite(sprite).timeline; ++clip.index) {
      const ClipInfo tag = pack.clip(clip);
      std::string& added = clips.emplace_back(fmt::format("{} {}..{}", pack.name(clip), tag.from, tag.to));
      if (tag.direction != Direction::forward) added += fmt::format(" {}", model::name_of(tag.direction));
      if (tag.repeat != 0) added += fmt::format(" x{}", tag.repeat);
    }
    return clips;
  };
  const std::vector<std::string> clips = clips_of(id);
  if (clips.size() > 2 && id.index > 0 && clips == clips_of({id.index - 1})) return text + "    clips: as above\n";
  return text + wrapped_list("    clips:", clips);
}

std::string relative_text(const Pack& pack, const NearRelative& relative) {
  const bake::Difference& difference = relative.difference;
  const std::string name = packs::layer_title(pack, relative.layer);
  if (difference.pixels == 0) return text_line("    is a recolour of {}, but was not folded with it", name);
  return text_line("    differs from {} in {}, first in frame {} at {},{}", name, counted(difference.pixels, "pixel"),
                   difference.frame, difference.position.x, difference.position.y);
}

std::string family_text(const Pack& pack, const packs::StoredFamily& family,
                        const std::optional<NearRelative>& nearest) {
  std::string text = text_line("  {}: {}, {}, up to {} a pixel", packs::layer_title(pack, family.members.front()),
                               bytes_text(family.texel_bytes + family.lut_bytes), counted(family.colors, "colour"),
                               counted(family.bits, "bit"));
  std::vector<std::string> others;
  for (const LayerId layer : std::span(family.members).subspan(1)) others.push_back(packs::layer_title(pack, layer));
  text += wrapped_list("    shared by:", others);
  if (family.bits > 8) text += "    has a cel of over 255 colours, which takes wide indices\n";
  if (family.palette_per_cel) text += "    has over 255 colours, so its cels use several palettes\n";
  return nearest ? text + relative_text(pack, *nearest) : text;
}

}  // namespace

std::string pack_text(const std::string& file, const Pack& pack) {
  const packs::Storage storage = packs::storage_of(pack);
  std::string text = totals_text(file, pack, storage) + "\nSprites, with the texture bytes that each adds\n";
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index)
    text += sprite_text(pack, id, storage.sprite_bytes[id.index]);

  const NearRelatives relatives = near_relatives(pack, storage.families);
  std::vector<std::size_t> largest_first(storage.families.size());
  std::iota(largest_first.begin(), largest_first.end(), std::size_t{0});
  std::ranges::stable_sort(largest_first, std::greater{},
                           [&](std::size_t index) { return storage.families[index].texel_bytes; });
  text += "\nFamilies that share one drawing, the largest first\n";
  for (const std::size_t index : largest_first) text += family_text(pack, storage.families[index], relatives[index]);

  std::string names;
  for (const auto& [key, kind] : listed_kinds)
    names += wrapped_list(fmt::format("  {}:", key), packs::names_in(pack, kind));
  if (const Result<action::Templates> templates = action::Templates::open(pack))
    names += wrapped_list("  templates:", packs::template_names(*templates));
  return names.empty() ? text : text + "\nNames\n" + names;
}

}  // namespace spritepipe::tools::inspect

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/figures.hpp"
#include "base/printable.hpp"
#include "model/sprite.hpp"
#include "packs/pack_bytes.hpp"
#include "packs/pack_names.hpp"
#include "packs/template_names.hpp"
#include "packs/wardrobe.hpp"
#include "tools/inspect/describe.hpp"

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

std::string sprite_text(const Pack& pack, SpriteId id, std::uint64_t bytes, bool follows_its_neighbour) {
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
  if (clips.size() > 2 && follows_its_neighbour && clips == clips_of({id.index - 1}))
    return text + "    clips: as above\n";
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

std::vector<std::size_t> largest_first(const std::vector<packs::StoredFamily>& families) {
  std::vector<std::size_t> order(families.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return families[index].texel_bytes; });
  return order;
}

}  // namespace

std::string pack_text(const std::string& file, const Pack& pack,
                      const std::function<bool(std::string_view)>& is_wanted) {
  const packs::Storage storage = packs::storage_of(pack);
  std::string text = totals_text(file, pack, storage) + "\nSprites, with the texture bytes that each adds\n";
  std::vector<bool> wanted;
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) {
    wanted.push_back(is_wanted(pack.name(id)));
    if (wanted.back())
      text += sprite_text(pack, id, storage.sprite_bytes[id.index], id.index > 0 && wanted[id.index - 1]);
  }

  const NearRelatives relatives = near_relatives(pack, storage.families);
  const auto is_of_a_wanted_sprite = [&](LayerId layer) { return bool{wanted[pack.layer(layer).sprite.index]}; };
  text += "\nFamilies that share one drawing, the largest first\n";
  for (const std::size_t index : largest_first(storage.families)) {
    const packs::StoredFamily& family = storage.families[index];
    if (std::ranges::any_of(family.members, is_of_a_wanted_sprite)) text += family_text(pack, family, relatives[index]);
  }

  std::string names;
  const auto list = [&](std::string_view key, std::vector<std::string> listed) {
    std::erase_if(listed, [&](const std::string& name) { return !is_wanted(name); });
    names += wrapped_list(fmt::format("  {}:", key), listed);
  };
  for (const auto& [key, kind] : listed_kinds) list(key, packs::names_in(pack, kind));
  list("outfits", packs::outfit_names(pack));
  if (const Result<action::Templates> templates = action::Templates::open(pack))
    list("templates", packs::template_names(*templates));
  return names.empty() ? text : text + "\nNames\n" + names;
}

std::string pack_summary(const std::string& file, const Pack& pack) {
  constexpr std::size_t most_families = 8;
  const packs::Storage storage = packs::storage_of(pack);
  std::string text = totals_text(file, pack, storage) + text_line("  holds     {}", packs::sprites_and_frames(pack));
  for (const auto& [key, kind] : listed_kinds) {
    if (pack.count(kind) > 0) text += text_line("            {} {}", packs::names_in(pack, kind).size(), key);
  }
  text += "\nThe largest families that share one drawing\n";
  std::vector<std::size_t> largest = largest_first(storage.families);
  largest.resize(std::min(largest.size(), most_families));
  for (const std::size_t index : largest) {
    const packs::StoredFamily& family = storage.families[index];
    text += text_line("  {}: {} for {}", packs::layer_title(pack, family.members.front()),
                      bytes_text(family.texel_bytes + family.lut_bytes), counted(family.members.size(), "layer"));
  }
  return text + "\nGive a pattern, such as 'hair/**', to list some sprites, or --all to list them all.\n";
}

}  // namespace spritepipe::tools::inspect

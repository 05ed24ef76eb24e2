#include <cstring>
#include <memory>

#include "bindings/web/module/calls.hpp"
#include "spritepipe/wardrobe.hpp"

namespace spritepipe::web {

SPRITEPIPE_EXPORT(pack_open)()->Status {
  const Result<Pack> pack = Pack::adopt(take_bytes());
  return pack ? answer_object(new SharedAssets(std::make_shared<Assets>(*pack))) : answer(pack.error());
}

SPRITEPIPE_EXPORT(pack_free)(SharedAssets* assets)->void { delete assets; }

SPRITEPIPE_EXPORT(pack_names)(const SharedAssets* assets, Kind kind)->Status {
  return answer(names_of((*assets)->pack, kind));
}

SPRITEPIPE_EXPORT(pack_outfits)(const SharedAssets* assets)->Status { return answer(outfits_of((*assets)->pack)); }

SPRITEPIPE_EXPORT(pack_variants)(const SharedAssets* assets)->Status {
  return answer(variants_of((*assets)->pack, text_arguments()[0]));
}

SPRITEPIPE_EXPORT(pack_item)(const SharedAssets* assets)->Status {
  const Pack& pack = (*assets)->pack;
  const std::string name = text_arguments()[0];
  if (!pack.find<PartId>(name)) return answer(unknown("item", name, {}));
  const ItemInfo item = item_info(pack, name);
  return answer(Names{item.title, item.tags, item.authors, item.licenses, item.sources});
}

SPRITEPIPE_EXPORT(pack_pages)(const SharedAssets* assets)->Status {
  const Pages pages = (*assets)->pack.pages();
  const auto address = reinterpret_cast<std::uintptr_t>(pages.texels.data());
  return answer_numbers(
      {static_cast<double>(address), static_cast<double>(pages.texels.size()), static_cast<double>(pages.width)});
}

/// A palette that a script has made. It may outlive the script's pack.
struct ScriptPalette {
  SharedAssets assets;
  PaletteId id;
};

SPRITEPIPE_EXPORT(palette_create)(const SharedAssets* assets)->Status {
  const Result<PaletteId> id = (*assets)->palettes.create({});
  return id ? answer_object(new ScriptPalette{*assets, *id}) : answer(id.error());
}

SPRITEPIPE_EXPORT(palette_id)(const ScriptPalette* palette)->std::uint32_t { return palette->id.index; }

// The buffer has two colours for each swap.
SPRITEPIPE_EXPORT(palette_update)(const ScriptPalette* palette, std::uint32_t overlay)->Status {
  const std::vector<std::byte> bytes = take_bytes();
  std::vector<Swap> swaps;
  for (std::size_t offset = 0; offset < bytes.size(); offset += 2 * sizeof(Color)) {
    std::array<std::uint32_t, 2> pair{};
    std::memcpy(pair.data(), &bytes[offset], sizeof pair);
    const Color from = color_of(pair[0]);
    swaps.push_back({from, color_of(pair[1]), from.a != 255});
  }
  return answer(Error{palette->assets->palettes.update(palette->id, {swaps, color_of(overlay)}), {}});
}

SPRITEPIPE_EXPORT(palette_free)(ScriptPalette* palette)->void {
  palette->assets->palettes.destroy(palette->id);
  delete palette;
}

}  // namespace spritepipe::web

#include "packs/atlas_json.hpp"

#include "core/palette_store.hpp"
#include "model/palette.hpp"
#include "packs/pack_names.hpp"
#include "packs/record_lists.hpp"
#include "packs/sprite_json.hpp"
#include "packs/wardrobe_json.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

Json drawn_sprite_json(const Pack& pack, SpriteId id, const std::vector<std::uint32_t>& rows) {
  const auto& stored = at<record::Sprite>(pack, id.index);
  Json json = sprite_json(pack, id);
  json.set("mirrorAxis", stored.pivot.x + stored.half_pivot * 0.5);
  Json& layers = json.set("layers", Json::array());
  for (LayerId layer{stored.layers.first}; layer.index < stored.layers.end(); ++layer.index) {
    layers.push(Json::object({{"name", pack.name(layer)},
                              {"drawing", at<record::Layer>(pack, layer.index).drawing},
                              {"row", rows[layer.index]}}));
  }
  if (stored.layer_order == record::none) return json;
  Json& orders = json.set("layerOrder", Json::array());
  for (std::uint32_t frame = 0; frame < stored.frame_count; ++frame) {
    Json& order = orders.push(Json::array());
    for (std::uint32_t rank = 0; rank < stored.layers.count; ++rank)
      order.push(detail::layer_at_rank(pack, stored, frame, rank));
  }
  return json;
}

Json piece_json(const record::Piece& piece) {
  return Json::object({{"x", piece.x},
                       {"y", piece.y},
                       {"w", piece.width},
                       {"h", piece.height},
                       {"page", piece.page},
                       {"u", piece.u},
                       {"v", piece.v},
                       {"bits", 1 << (piece.flags & Quad::depth_mask)},
                       {"flip", (piece.flags & Quad::flip_x) != 0},
                       {"offset", piece.palette},
                       {"last", piece.last_index}});
}

// The values of a piece's keys, in their order.
void add_as_numbers(const Json& piece, Json& numbers) {
  for (const Json& value : piece.items) numbers.push(value.boolean ? 1 : value.number);
}

// The recolours of a wardrobe have thousands of equal ones.
void share_timelines(Json& sprites, Json& timelines) {
  SharedValues shared(timelines);
  for (Json& sprite : sprites.items) {
    Json timeline = Json::object();
    for (const char* key : {"durations", "clips", "slices"}) timeline.set(key, *sprite.find(key));
    std::erase_if(sprite.items, [&](const Json& member) { return timeline.find(member.key) != nullptr; });
    sprite.set("timeline", shared.place_of(std::move(timeline)));
  }
}

Json drawing_json(const Pack& pack, const record::Drawing& drawing, AtlasForm form) {
  Json json = Json::object({{"colors", drawing.palette_size}});
  Json& frames = json.set("frames", Json::array());
  for (std::uint32_t cel = drawing.cels.first; cel < drawing.cels.end(); ++cel) {
    Json& pieces = frames.push(Json::array());
    for (const record::Piece& piece : pieces_of(pack, {cel, 1})) {
      if (form == AtlasForm::compact) add_as_numbers(piece_json(piece), pieces);
      if (form == AtlasForm::spelt_out) pieces.push(piece_json(piece));
    }
  }
  return json;
}

Json baked_palette_json(const Pack& pack, PaletteId id) {
  const auto& palette = at<record::Palette>(pack, id.index);
  Json json = Json::object({{"name", pack.name(id)}});
  if (palette.ramp != record::none) json.set("ramp", pack.name(RampId{palette.ramp}));
  if (palette.overlay.a != 0) json.set("overlay", model::hex_of(palette.overlay));
  Json& swaps = json.set("swaps", Json::array());
  for (const auto& swap : records_in<record::Swap>(pack, palette.swaps)) {
    swaps.push(
        Json::object({{"from", model::hex_of(swap.from)}, {"to", model::hex_of(swap.to)}, {"exact", swap.exact != 0}}));
  }
  return json;
}

Json ramp_json(const Pack& pack, RampId id) {
  const std::vector<std::string> slots = slots_of_ramp(pack, id);
  Json json = Json::object({{"name", pack.name(id)}, {"slots", Json::array({slots.begin(), slots.end()})}});
  Json& entries = json.set("entries", Json::array());
  for (std::uint32_t index = 0; index < pack.ramp(id).entry_count; ++index) {
    const RampEntry entry = pack.ramp_entry(id, index);
    entries.push(Json::object({{"name", entry.name}, {"color", model::hex_of(entry.color)}}));
  }
  return json;
}

}  // namespace

// In the pack an index map's row holds indices. It gets a row of their colours.
FinalColors final_colors(const Pack& pack) {
  const detail::PaletteStore palettes(pack, nullptr);
  FinalColors colors{{pack.lut().begin(), pack.lut().end()}};
  for (std::uint32_t index = 0; index < pack.count(Kind::layer); ++index) {
    const auto& layer = detail::at<record::Layer>(pack, index);
    const auto* base = palettes.find({detail::at<record::Sprite>(pack, layer.sprite).base_palette});
    colors.rows.push_back(base == nullptr ? layer.row : static_cast<std::uint32_t>(colors.lut.size()));
    if (base == nullptr) continue;
    const std::uint32_t size = detail::at<record::Drawing>(pack, layer.drawing).palette_size;
    for (const Color source : pack.lut().subspan(layer.row, size))
      colors.lut.push_back(detail::recolored(source, {}, base));
  }
  return colors;
}

Json atlas_json(const Pack& pack, const std::vector<std::uint32_t>& rows, AtlasForm form) {
  Json json;
  Json& sprites = json.set("sprites", Json::array());
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) sprites.push(drawn_sprite_json(pack, id, rows));
  if (form == AtlasForm::compact) {
    Json timelines = Json::array();
    share_timelines(sprites, timelines);
    json.set("timelines", std::move(timelines));
  }
  Json& drawings = json.set("drawings", Json::array());
  const auto stored = detail::table<record::Drawing>(pack);
  for (std::uint32_t index = 0; index < stored.size(); ++index) drawings.push(drawing_json(pack, stored[index], form));
  Json& palettes = json.set("palettes", Json::array());
  for (PaletteId id{0}; id.index < pack.count(Kind::palette); ++id.index) palettes.push(baked_palette_json(pack, id));
  Json& ramps = json.set("ramps", Json::array());
  for (RampId id{0}; id.index < pack.count(Kind::ramp); ++id.index) ramps.push(ramp_json(pack, id));
  add_wardrobe_json(pack, json);
  return json;
}

}  // namespace spritepipe::packs

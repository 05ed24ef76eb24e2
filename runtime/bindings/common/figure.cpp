#include "bindings/common/figure.hpp"

#include "spritepipe/outfit_text.hpp"

namespace spritepipe::binding {

Result<Figure> Figure::of_sprite(const SharedAssets& assets, std::string_view sprite) {
  Figure figure(assets);
  figure.sprite_ = assets->pack.find<SpriteId>(sprite);
  if (!figure.sprite_) return unknown("sprite", sprite, names_of(assets->pack, Kind::sprite));
  if (const Error error = figure.play("", Loop::as_tagged, true); failed(error)) return error;
  return figure;
}

Result<Figure> Figure::of_character(const SharedAssets& assets, std::string_view outfit,
                                    std::vector<std::string>& dropped) {
  Figure figure(assets);
  if (const Error error = figure.set_outfit(outfit, dropped); failed(error)) return error;
  return figure;
}

Result<Figure> Figure::in_pack(const SharedAssets& assets) const {
  if (is_character()) {
    std::string text(write_character(pack(), character_, {}, &assets_->palettes), '\0');
    write_character(pack(), character_, {text.data(), text.size() + 1}, &assets_->palettes);
    const Result<Restored> restored = read_character(assets->pack, text, {}, &assets->palettes);
    if (!restored) return restored.error();
    Figure figure(assets);
    figure.character_ = restored->character;
    figure.own_palettes_in_use();
    return figure;
  }

  Result<Figure> figure = of_sprite(assets, pack().name(sprite_));
  if (!figure) return figure;
  figure->base_playhead().speed = playhead().speed;
  figure->face(facing());
  const bool has_the_clip = !failed(figure->play(animation(), playhead().looping ? Loop::forever : Loop::once, true));
  if (has_the_clip) figure->seek(playhead().time);
  for (const auto [ramp, palette] : sprite_dyes_) {
    if (!pack().name(palette).empty()) {
      figure->dye(pack().name(ramp), pack().name(palette));
    } else if (const Result<PaletteId> copy = assets->palettes.create(assets_->palettes.get(palette))) {
      figure->own(*copy);
      figure->dye(pack().name(ramp), *copy);
    }
  }
  return figure;
}

}  // namespace spritepipe::binding

#include "packs/sprite_hashes.hpp"

#include <array>
#include <span>

#include "base/bytes.hpp"
#include "base/content_hash.hpp"
#include "packs/record_lists.hpp"
#include "packs/stored_sprite.hpp"

namespace spritepipe::packs {
namespace {

template <class... Values>
std::uint64_t hash_with(std::uint64_t hash, Values... values) {
  const std::array<std::int64_t, sizeof...(Values)> words{static_cast<std::int64_t>(values)...};
  return hash_of(std::span<const std::int64_t>(words), hash);
}

// Where a piece lies on the pages does not count; its texels do.
std::uint64_t drawing_hash(const Pack& pack, const record::Drawing& drawing) {
  const Pages pages = pack.pages();
  std::uint64_t hash = 0;
  for (std::uint32_t cel = drawing.cels.first; cel < drawing.cels.end(); ++cel) {
    const std::uint32_t first = detail::at<record::Cel>(pack, cel).first_piece;
    const std::uint32_t end = detail::at<record::Cel>(pack, cel + 1).first_piece;
    hash = hash_with(hash, end - first);
    for (std::uint32_t index = first; index < end; ++index) {
      const auto& piece = detail::at<record::Piece>(pack, index);
      hash = hash_with(hash, piece.x, piece.y, piece.width, piece.height, piece.palette, piece.last_index, piece.flags);
      const std::size_t row_size = ((std::size_t{piece.width} << (piece.flags & Quad::depth_mask)) + 7) / 8;
      for (std::size_t y = piece.v; y < std::size_t{piece.v} + piece.height; ++y) {
        const std::size_t start = (std::size_t{piece.page} * pages.height + y) * pages.width + piece.u;
        hash = hash_of(pages.texels.subspan(start, row_size), hash);
      }
    }
  }
  return hash;
}

std::uint64_t timing_hash(const Pack& pack, const record::Timing& timing) {
  std::uint64_t hash = hash_with(0, timing.from, timing.to, timing.repeat, timing.direction);
  std::uint32_t event = 0;
  for (const auto& step : records_in<record::Step>(pack, timing.steps)) {
    hash = hash_with(hash, step.end, step.frame, step.events_end);
    for (; event < step.events_end; ++event)
      hash = hash_of(bytes_of(pack.name(EventId{detail::at<record::StepEvent>(pack, timing.first_event + event).id})),
                     hash);
  }
  return hash;
}

}  // namespace

SpriteHashes::SpriteHashes(const Pack& pack) : pack_(pack) {
  for (std::uint32_t index = 0; index < detail::table<record::Drawing>(pack).size(); ++index)
    drawings_.push_back(drawing_hash(pack, detail::at<record::Drawing>(pack, index)));
  for (std::uint32_t index = 0; index < detail::table<record::Timing>(pack).size(); ++index)
    timings_.push_back(timing_hash(pack, detail::at<record::Timing>(pack, index)));
}

std::uint64_t SpriteHashes::pixels(SpriteId id) const {
  const auto& sprite = detail::at<record::Sprite>(pack_, id.index);
  std::uint64_t hash = hash_with(0, sprite.canvas.width, sprite.canvas.height, sprite.pivot.x, sprite.pivot.y,
                                 sprite.half_pivot, sprite.frame_count);
  for (LayerId layer{sprite.layers.first}; layer.index < sprite.layers.end(); ++layer.index) {
    hash = hash_with(hash, drawings_[detail::at<record::Layer>(pack_, layer.index).drawing]);
    hash = hash_of(lut_row_of(pack_, layer), hash_of(bytes_of(pack_.name(layer)), hash));
  }
  if (sprite.layer_order != record::none) {
    for (const auto& order :
         records_in<record::LayerOrder>(pack_, {sprite.layer_order, sprite.frame_count * sprite.layers.count}))
      hash = hash_with(hash, order.layer);
  }
  if (sprite.base_palette != record::none) {
    for (const auto& swap :
         records_in<record::Swap>(pack_, detail::at<record::Palette>(pack_, sprite.base_palette).swaps))
      hash = hash_with(hash, model::visible_key(swap.from), model::visible_key(swap.to));
  }
  return hash;
}

std::optional<std::uint64_t> SpriteHashes::timing(SpriteId id) const {
  const auto& sprite = detail::at<record::Sprite>(pack_, id.index);
  if (sprite.slices.count > 0 || sprite.notes.count > 0 || sprite.user_data != record::none) return std::nullopt;
  for (std::uint32_t layer = sprite.layers.first; layer < sprite.layers.end(); ++layer) {
    if (detail::at<record::Layer>(pack_, layer).user_data != record::none) return std::nullopt;
  }
  std::uint64_t hash = 0;
  for (ClipId clip{sprite.clips.first}; clip.index < sprite.clips.end(); ++clip.index) {
    const auto& stored = detail::at<record::Clip>(pack_, clip.index);
    if (stored.user_data != record::none) return std::nullopt;
    hash = hash_of(bytes_of(pack_.name(clip)), hash_with(hash, timings_[stored.timing]));
  }
  return hash;
}

}  // namespace spritepipe::packs

#pragma once

#include <vector>

#include "model/image.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::packs {

/// A rectangle on a page, with the first layer and frame that show it.
struct StoredPiece {
  Quad quad{};  ///< Unmirrored, and at the origin.
  LayerId layer{};
  std::uint32_t frame = 0;
  int uses = 0;  ///< Frames of any layer that show it.

  /// In bytes and rows.
  [[nodiscard]] Rect area_on_page() const;
};

struct LutRow {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  LayerId layer{};  ///< The first that uses it.
  int layers = 0;
};

/// What a pack's textures hold, and for which layers.
struct TextureContents {
  std::vector<StoredPiece> pieces;
  std::vector<LutRow> rows;
};

[[nodiscard]] TextureContents texture_contents(const Pack& pack);

/// A page with each piece in the colours of its first layer. A byte holds up to eight pixels, so the picture is
/// `stretch` times as wide as the page. A piece with fewer pixels a byte than that leaves a gap after it, and one with
/// more is squeezed.
[[nodiscard]] model::Image page_picture(const Pack& pack, const TextureContents& contents, std::uint32_t page,
                                        int stretch);
/// The least stretch that squeezes no piece.
[[nodiscard]] int full_stretch(const TextureContents& contents, std::uint32_t page);
/// The stretch that suits the pieces which fill most of the page.
[[nodiscard]] int usual_stretch(const TextureContents& contents, std::uint32_t page);

/// The LUT with each row on a line of its own; a long one wraps after 256 entries.
[[nodiscard]] model::Image lut_picture(const Pack& pack, const TextureContents& contents);

}  // namespace spritepipe::packs

#pragma once

#include <string>
#include <vector>

#include "model/image.hpp"
#include "spritepipe/draw_list.hpp"

namespace spritepipe::packs {

/// A rectangle on a page, with the first frame that shows it.
struct StoredCel {
  Quad quad{};
  LayerId layer{};
  std::uint32_t frame = 0;
  int uses = 0;  ///< Frames of any layer that show it.

  /// In bytes and rows.
  [[nodiscard]] Rect place() const;
};

struct LutRow {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  LayerId layer{};  ///< The first that uses it.
  int layers = 0;
};

/// What a pack's textures hold, and for whom.
struct TextureContents {
  std::vector<StoredCel> cels;
  std::vector<LutRow> rows;
};

[[nodiscard]] TextureContents texture_contents(const Pack& pack);

/// A page with each cel in its colours. Several pixels share a byte, so the picture is `stretch` times as wide as the
/// page: enough for the cels that fill most of it to keep their shape.
struct PagePicture {
  model::Image image;
  int stretch = 1;
};

[[nodiscard]] PagePicture picture_of_page(const Pack& pack, const TextureContents& contents, std::uint32_t page,
                                          int widest);

}  // namespace spritepipe::packs

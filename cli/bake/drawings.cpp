// Turns drawings into what a renderer samples:
// 1. Each shape is cut into pieces that fit a page and a quad. Most shapes are one piece.
// 2. A piece is looked up by a hash of its indices, among all earlier pieces and their mirror images. Only a new one is
//    stored, so a frame that faces left costs nothing when its twin faces right.
// 3. A new piece's indices are packed into a block of bytes, with the fewest bits that hold its largest index. A piece
//    of 10 by 4 pixels with the indices 0 to 3 takes 2 bits a pixel, so its block is 3 by 4 bytes.
// 4. When all blocks are known, they are laid out on pages, and each piece's record learns where its block went.

#include "bake/drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bake/page_layout.hpp"
#include "bake/texels.hpp"
#include "base/content_hash.hpp"
#include "base/diagnostics.hpp"
#include "base/lists.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::bake {
namespace {

// A quad's width and height are one byte each.
constexpr int largest_piece_side = 255;

Shape cropped(const Shape& shape, Rect area) {
  Shape piece{area.width, area.height, shape.palette, {}};
  for (int y = area.y; y < area.y + area.height; ++y) {
    const auto row = shape.indices.begin() + static_cast<std::ptrdiff_t>(y) * shape.width + area.x;
    piece.indices.insert(piece.indices.end(), row, row + area.width);
  }
  return piece;
}

// The texels of a piece, before they have a spot on a page.
struct TexelBlock {
  Size size;  // In bytes.
  std::vector<std::uint8_t> bytes;
};

TexelBlock packed_block(const Shape& shape, int depth_log2) {
  TexelBlock block{{row_bytes(shape.width, depth_log2), shape.height}, {}};
  block.bytes.resize(static_cast<std::size_t>(block.size.width) * shape.height);
  const std::uint16_t* index = shape.indices.data();
  for (int y = 0; y < shape.height; ++y) {
    std::uint8_t* row = &block.bytes[static_cast<std::size_t>(y) * block.size.width];
    for (int x = 0; x < shape.width; ++x, ++index) {
      const int bit = x << depth_log2;
      row[bit / 8] = static_cast<std::uint8_t>(row[bit / 8] | *index << bit % 8);
      if (depth_log2 == 4) row[bit / 8 + 1] = static_cast<std::uint8_t>(*index >> 8);
    }
  }
  return block;
}

class DrawingWriter {
 public:
  DrawingWriter(int page_size, PackBuilder& builder) : page_size_(page_size), builder_(builder) {}

  void add(const Drawing& drawing) {
    const auto pieces_of_shape = mapped(drawing.shapes, [&](const Shape& shape) { return cut(shape); });

    // The record that closes the table so far is this drawing's first cel.
    builder_.add(record::Drawing{{builder_.count<record::Cel>() - 1, static_cast<std::uint32_t>(drawing.frame_count)},
                                 drawing.palette_size});
    auto placed = drawing.placed.begin();
    for (int frame = 0; frame < drawing.frame_count; ++frame) {
      for (; placed != drawing.placed.end() && placed->frame == frame; ++placed) {
        for (LoosePiece loose : pieces_of_shape[placed->shape]) {
          loose.piece.x = static_cast<std::int16_t>(loose.piece.x + placed->position.x);
          loose.piece.y = static_cast<std::int16_t>(loose.piece.y + placed->position.y);
          builder_.add(loose.piece);
          block_of_piece_.push_back(loose.block);
        }
      }
      builder_.add(record::Cel{builder_.count<record::Piece>()});
    }
  }

  void finish() {
    const PageLayout layout = lay_out_pages(mapped(blocks_, &TexelBlock::size), page_size_);
    write_pages(layout);
    for (std::size_t index = 0; index < block_of_piece_.size(); ++index) {
      const PageLayout::Spot spot = layout.spots[block_of_piece_[index]];
      record::Piece& piece = builder_.all<record::Piece>()[index];
      piece.u = static_cast<std::uint16_t>(spot.position.x);
      piece.v = static_cast<std::uint16_t>(spot.position.y);
      piece.page = static_cast<std::uint16_t>(spot.page);
    }
  }

 private:
  struct LoosePiece {
    record::Piece piece;
    std::size_t block = 0;
  };

  std::vector<LoosePiece> cut(const Shape& shape) {
    const int depth_log2 = depth_log2_for(largest_index(shape));
    const int pixels_across_page = page_size_ * 8 >> depth_log2;
    const Size most{std::min(largest_piece_side, pixels_across_page), std::min(largest_piece_side, page_size_)};
    std::vector<LoosePiece> pieces;
    if (shape.width <= most.width && shape.height <= most.height) {
      add_piece(shape, {}, pieces);
      return pieces;
    }
    for (int y = 0; y < shape.height; y += most.height) {
      for (int x = 0; x < shape.width; x += most.width) {
        const Rect area = model::intersection({x, y, most.width, most.height}, {0, 0, shape.width, shape.height});
        add_piece(cropped(shape, area), {x, y}, pieces);
      }
    }
    return pieces;
  }

  void add_piece(const Shape& shape, Point corner, std::vector<LoosePiece>& pieces) {
    const std::uint16_t largest = largest_index(shape);
    if (largest == 0) return;
    const int depth_log2 = depth_log2_for(largest);
    const auto width = static_cast<std::uint64_t>(shape.width);
    const auto [entry, is_new] =
        stored_.try_emplace(content_id_of(std::span(shape.indices), width), Stored{blocks_.size(), false});
    if (is_new) {
      const std::vector<std::uint16_t> mirrored = mirrored_indices(shape);
      stored_.try_emplace(content_id_of(std::span(mirrored), width), Stored{blocks_.size(), true});
      blocks_.push_back(packed_block(shape, depth_log2));
    }
    const record::Piece piece{
        .x = static_cast<std::int16_t>(corner.x),
        .y = static_cast<std::int16_t>(corner.y),
        .width = static_cast<std::uint8_t>(shape.width),
        .height = static_cast<std::uint8_t>(shape.height),
        .palette = shape.palette,
        .last_index = largest,
        .flags = static_cast<std::uint8_t>(depth_log2 | (entry->second.mirrored ? Quad::flip_x : 0))};
    pieces.push_back({piece, entry->second.block});
  }

  void write_pages(const PageLayout& layout) {
    const auto width = static_cast<std::size_t>(layout.size.width);
    const std::uint64_t page_bytes = std::uint64_t{width} * layout.size.height;
    if (layout.page_count > 0xFFFF || page_bytes * layout.page_count > 0x7FFFFFFF) {
      throw Failure({.file = "spritepipe",
                     .cause = fmt::format("the art needs {} pages of {}x{} bytes; a pack holds 65535 pages and 2 GiB",
                                          layout.page_count, width, layout.size.height),
                     .hint = "raise --page-size, or split the art into several packs"});
    }
    builder_.all<record::Atlas>() = {{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(layout.size.height),
                                      static_cast<std::uint32_t>(layout.page_count)}};
    std::vector<record::Texel>& texels = builder_.all<record::Texel>();
    texels.resize(page_bytes * layout.page_count);
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
      const TexelBlock& block = blocks_[index];
      const PageLayout::Spot spot = layout.spots[index];
      for (int y = 0; y < block.size.height; ++y) {
        const auto row = block.bytes.begin() + static_cast<std::ptrdiff_t>(y) * block.size.width;
        std::transform(row, row + block.size.width,
                       &texels[page_bytes * spot.page + width * (spot.position.y + y) + spot.position.x],
                       [](std::uint8_t byte) { return record::Texel{byte}; });
      }
    }
  }

  struct Stored {
    std::size_t block = 0;
    bool mirrored = false;
  };

  int page_size_;
  PackBuilder& builder_;
  std::vector<TexelBlock> blocks_;
  std::map<ContentId, Stored> stored_;
  std::vector<std::size_t> block_of_piece_;
};

}  // namespace

void add_drawings(const std::vector<Family>& families, int page_size, PackBuilder& builder) {
  // A page's width is a multiple of 4 bytes, which is OpenGL's default row alignment.
  DrawingWriter writer(page_size / 4 * 4, builder);
  for (const Family& family : families) writer.add(family.drawing);
  writer.finish();
}

}  // namespace spritepipe::bake

#include "packs/texture_contents.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/sampler.hpp"
#include "packs/record_lists.hpp"

namespace spritepipe::packs {
namespace {

// A 16-bit index takes two bytes, and counts as one pixel a byte.
int pixels_a_byte(const Quad& quad) { return std::max(8 >> quad.depth_log2(), 1); }

// How many pixels of a page are stored at each number of pixels a byte. There is always an entry for 1.
std::map<int, std::int64_t> pixels_by_density(const TextureContents& contents, std::uint32_t page) {
  std::map<int, std::int64_t> pixels{{1, 0}};
  for (const StoredPiece& piece : contents.pieces) {
    if (piece.quad.page == page) pixels[pixels_a_byte(piece.quad)] += piece.quad.width * piece.quad.height;
  }
  return pixels;
}

}  // namespace

Rect StoredPiece::area_on_page() const {
  return {quad.u, quad.v, ((quad.width << quad.depth_log2()) + 7) / 8, quad.height};
}

TextureContents texture_contents(const Pack& pack) {
  std::map<std::tuple<int, int, int>, StoredPiece> pieces;
  std::map<std::uint32_t, LutRow> rows;
  for (LayerId id{0}; id.index < pack.count(Kind::layer); ++id.index) {
    const auto& layer = detail::at<record::Layer>(pack, id.index);
    const auto& drawing = detail::at<record::Drawing>(pack, layer.drawing);
    rows.try_emplace(layer.row, LutRow{layer.row, drawing.palette_size, id}).first->second.layers += 1;
    for (std::uint32_t frame = 0; frame < drawing.cels.count; ++frame) {
      for (const record::Piece& piece : pieces_of(pack, {drawing.cels.first + frame, 1})) {
        const auto depth = static_cast<std::uint8_t>(piece.flags & Quad::depth_mask);
        const std::uint32_t row = layer.row + piece.palette;
        const Quad quad{0,   0,     piece.u,          piece.v, piece.page, piece.width, piece.height,
                        row, white, piece.last_index, depth};
        pieces.try_emplace({piece.page, piece.v, piece.u}, StoredPiece{quad, id, frame}).first->second.uses += 1;
      }
    }
  }
  TextureContents contents;
  for (const auto& [corner, piece] : pieces) contents.pieces.push_back(piece);
  for (const auto& [offset, row] : rows) contents.rows.push_back(row);
  return contents;
}

int full_stretch(const TextureContents& contents, std::uint32_t page) {
  return pixels_by_density(contents, page).rbegin()->first;
}

int usual_stretch(const TextureContents& contents, std::uint32_t page) {
  const std::map<int, std::int64_t> pixels = pixels_by_density(contents, page);
  return std::ranges::max_element(pixels, {}, [](const auto& entry) { return entry.second; })->first;
}

model::Image page_picture(const Pack& pack, const TextureContents& contents, std::uint32_t page, int stretch) {
  const Pages pages = pack.pages();
  model::Image picture(static_cast<int>(pages.width) * stretch, static_cast<int>(pages.height));
  for (const StoredPiece& piece : contents.pieces) {
    const Quad& quad = piece.quad;
    if (quad.page != page) continue;
    const detail::Sampler sampler(pages, quad);
    const int squeeze = std::max(pixels_a_byte(quad) / stretch, 1);
    for (int y = 0; y < quad.height; ++y) {
      for (int x = 0; x < quad.width; x += squeeze) {
        const std::uint32_t entry = sampler.entry_at(x, y);
        if (entry < pack.lut().size()) picture.at(quad.u * stretch + x / squeeze, quad.v + y) = pack.lut()[entry];
      }
    }
  }
  return picture;
}

model::Image lut_picture(const Pack& pack, const TextureContents& contents) {
  constexpr std::uint32_t longest_line = 256;
  std::vector<std::span<const Color>> lines;
  std::size_t width = 1;
  for (const LutRow& row : contents.rows) {
    for (std::uint32_t done = 0; done < row.size; done += longest_line) {
      lines.push_back(pack.lut().subspan(row.offset + done, std::min(row.size - done, longest_line)));
      width = std::max(width, lines.back().size());
    }
  }
  model::Image picture(static_cast<int>(width), std::max(static_cast<int>(lines.size()), 1));
  for (int y = 0; y < std::ssize(lines); ++y) std::copy(lines[y].begin(), lines[y].end(), picture.row(y));
  return picture;
}

}  // namespace spritepipe::packs

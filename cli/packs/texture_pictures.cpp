#include "packs/texture_pictures.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/sampler.hpp"
#include "core/tables.hpp"

namespace spritepipe::packs {
namespace {

using detail::at;

// Each stored piece of a page once, unmirrored and at the origin.
std::vector<Quad> pieces_on_page(const Pack& pack, std::uint32_t page) {
  std::vector<Quad> quads;
  std::unordered_set<std::uint32_t> drawings;
  std::unordered_set<std::uint32_t> places;
  for (std::uint32_t index = 0; index < pack.count(Kind::layer); ++index) {
    const auto& layer = at<record::Layer>(pack, index);
    if (!drawings.insert(layer.drawing).second) continue;
    const record::Range cels = at<record::Drawing>(pack, layer.drawing).cels;
    const std::uint32_t end = at<record::Cel>(pack, cels.end()).first_piece;
    for (std::uint32_t number = at<record::Cel>(pack, cels.first).first_piece; number < end; ++number) {
      const auto& piece = at<record::Piece>(pack, number);
      if (piece.page != page || !places.insert(std::uint32_t{piece.v} << 16 | piece.u).second) continue;
      quads.push_back({0, 0, piece.u, piece.v, piece.page, piece.width, piece.height, layer.row + piece.palette, white,
                       piece.last_index, static_cast<std::uint8_t>(piece.flags & Quad::depth_mask)});
    }
  }
  return quads;
}

}  // namespace

model::Image page_picture(const Pack& pack, std::uint32_t page) {
  const Pages pages = pack.pages();
  const std::vector<Quad> quads = pieces_on_page(pack, page);
  int pixels_a_byte = 1;
  for (const Quad& quad : quads) pixels_a_byte = std::max(pixels_a_byte, 8 >> quad.depth_log2());

  model::Image picture(static_cast<int>(pages.width) * pixels_a_byte, static_cast<int>(pages.height));
  for (const Quad& quad : quads) {
    const detail::Sampler sampler(pages, quad);
    for (int y = 0; y < quad.height; ++y) {
      for (int x = 0; x < quad.width; ++x) {
        const std::uint32_t entry = sampler.entry_at(x, y);
        if (entry != detail::Sampler::nothing) picture.at(quad.u * pixels_a_byte + x, quad.v + y) = pack.lut()[entry];
      }
    }
  }
  return picture;
}

model::Image lut_picture(const Pack& pack) {
  constexpr std::uint32_t longest_line = 256;
  std::map<std::uint32_t, std::uint32_t> rows;
  for (std::uint32_t index = 0; index < pack.count(Kind::layer); ++index) {
    const auto& layer = at<record::Layer>(pack, index);
    rows.emplace(layer.row, at<record::Drawing>(pack, layer.drawing).palette_size);
  }
  std::vector<std::span<const Color>> lines;
  std::size_t width = 1;
  for (const auto& [first, size] : rows) {
    for (std::uint32_t done = 0; done < size; done += longest_line) {
      lines.push_back(pack.lut().subspan(first + done, std::min(size - done, longest_line)));
      width = std::max(width, lines.back().size());
    }
  }
  model::Image picture(static_cast<int>(width), std::max(static_cast<int>(lines.size()), 1));
  for (int y = 0; y < std::ssize(lines); ++y) std::copy(lines[y].begin(), lines[y].end(), picture.row(y));
  return picture;
}

}  // namespace spritepipe::packs

// Blocks go onto pages tallest first, each to the lowest spot of the first page's skyline that has room. With one page
// that is all, and the page ends where its content does. With several, the layout is tried again on shorter pages.

#include "bake/page_layout.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <numeric>

namespace spritepipe::bake {
namespace {

// Older pages are as good as full; trying them all for every block would make the work quadratic.
constexpr std::size_t open_pages = 4;

class Skyline {
 public:
  Skyline(Size size, int page) : page_(page), nodes_(static_cast<std::size_t>(size.width)) {
    stbrp_init_target(&context_, size.width, size.height, nodes_.data(), size.width);
  }
  Skyline(const Skyline&) = delete;
  Skyline& operator=(const Skyline&) = delete;

  // One block a call: given many, stb sorts them with qsort, whose order of equals differs between systems.
  bool try_to_add(Size block, PageLayout::Spot& spot) {
    stbrp_rect rect{};
    rect.w = static_cast<stbrp_coord>(block.width);
    rect.h = static_cast<stbrp_coord>(block.height);
    if (stbrp_pack_rects(&context_, &rect, 1) == 0) return false;
    spot = {page_, {rect.x, rect.y}};
    return true;
  }

 private:
  int page_;
  std::vector<stbrp_node> nodes_;
  stbrp_context context_{};
};

PageLayout fill_pages(const std::vector<Size>& blocks, const std::vector<std::size_t>& order, Size page) {
  PageLayout layout{{page.width, 0}, 0, std::vector<PageLayout::Spot>(blocks.size())};
  std::list<Skyline> pages;
  for (const std::size_t block : order) {
    PageLayout::Spot& spot = layout.spots[block];
    auto open = pages.begin();
    while (open != pages.end() && !open->try_to_add(blocks[block], spot)) ++open;
    if (open == pages.end()) {
      if (pages.size() == open_pages) pages.pop_front();
      pages.emplace_back(page, layout.page_count++).try_to_add(blocks[block], spot);
    }
    layout.size.height = std::max(layout.size.height, spot.position.y + blocks[block].height);
  }
  return layout;
}

}  // namespace

PageLayout lay_out_pages(const std::vector<Size>& blocks, int page_size) {
  if (blocks.empty()) return {{4, 1}, 1};
  std::vector<std::size_t> order(blocks.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  const auto height_then_width = [&](std::size_t block) {
    return std::pair(blocks[block].height, blocks[block].width);
  };
  std::ranges::stable_sort(order, std::greater{}, height_then_width);
  double area = 0;
  int widest = 0;
  for (const Size block : blocks) {
    area += static_cast<double>(block.width) * block.height;
    widest = std::max(widest, block.width);
  }

  // A skyline costs time by its width, so a tall page is quicker to fill than a square one, and wastes less at its top.
  // Hence half the side of a square; but wide enough for one page to hold it all, with a tenth to spare for gaps.
  const double wanted_width = std::max({std::sqrt(area) / 2, area * 1.1 / page_size, static_cast<double>(widest)});
  const int width = static_cast<int>(std::min<double>(std::ceil(wanted_width / 4) * 4, page_size));
  PageLayout layout = fill_pages(blocks, order, {width, page_size});
  if (layout.page_count == 1) return layout;

  // Layers of an array have one size, so the pages are evened out rather than the last left nearly empty.
  // A skyline leaves gaps that are not known beforehand, so ever more room is allowed for them until all fits.
  for (const double room : {1.03, 1.1, 1.25}) {
    const int height =
        std::max(static_cast<int>(std::ceil(area * room / layout.page_count / width)), blocks[order.front()].height);
    if (height >= layout.size.height) break;
    PageLayout even = fill_pages(blocks, order, {width, height});
    if (even.page_count <= layout.page_count) return even;
  }
  return layout;
}

}  // namespace spritepipe::bake

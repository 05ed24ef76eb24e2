#include "recording/gif_film.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <fstream>
#include <map>
#include <utility>

namespace demo {

using spritepipe::Color;

namespace {

constexpr int film_scale = 2;
constexpr int unchanged = 0;  // The transparent index.
constexpr int unnoticed = 7;  // A difference in one channel.

int difference(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

std::size_t nearest(const std::vector<Color>& palette, Color color) {
  const auto closer = [&](Color a, Color b) { return difference(a, color) < difference(b, color); };
  return std::min_element(palette.begin(), palette.end(), closer) - palette.begin();
}

// The commonest colours first, leaving out each that is close to one already taken.
std::vector<Color> choose_palette(const std::map<std::uint32_t, int>& counts) {
  std::vector<std::pair<std::uint32_t, int>> colors(counts.begin(), counts.end());
  std::stable_sort(colors.begin(), colors.end(), [](auto a, auto b) { return a.second > b.second; });
  for (int close = unnoticed - 2;; ++close) {
    std::vector<Color> palette(1);
    for (std::size_t i = 0; i < colors.size() && palette.size() <= 256; ++i) {
      const auto color = std::bit_cast<Color>(colors[i].first);
      if (difference(palette[nearest(palette, color)], color) > close) palette.push_back(color);
    }
    if (palette.size() <= 256) return palette;
  }
}

}  // namespace

GifFilm::GifFilm(spritepipe::Size size) : size_(size), shown_(size.width * size.height) {
  const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
  };
  gif_ = EGifOpen(&bytes_, append, nullptr);
  if (gif_ == nullptr) throw std::bad_alloc();
  EGifSetGifVersion(gif_, true);
  EGifPutScreenDesc(gif_, film_scale * size.width, film_scale * size.height, 8, 0, nullptr);
  EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(gif_, 3, "\1\0\0");  // Loops for ever.
  EGifPutExtensionTrailer(gif_);
}

GifFilm::~GifFilm() {
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifFilm::add(std::span<const Color> frame, int hundredths) {
  std::map<std::uint32_t, int> counts;
  for (std::size_t i = 0; i < frame.size(); ++i) {
    if (difference(frame[i], shown_[i]) > unnoticed) ++counts[std::bit_cast<std::uint32_t>(frame[i])];
  }
  const std::vector<Color> palette = choose_palette(counts);
  std::array<GifColorType, 256> entries{};
  std::transform(palette.begin(), palette.end(), entries.begin(), [](Color c) { return GifColorType{c.r, c.g, c.b}; });
  const int bits = GifBitSize(static_cast<int>(palette.size()));
  const ColorMapObject map{1 << bits, bits, false, entries.data()};

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data());
  EGifPutImageDesc(gif_, 0, 0, film_scale * size_.width, film_scale * size_.height, false, &map);

  std::vector<GifPixelType> line(film_scale * size_.width);
  for (std::size_t i = 0; i < frame.size(); ++i) {
    std::size_t index = difference(frame[i], shown_[i]) > unnoticed ? nearest(palette, frame[i]) : unchanged;
    if (difference(frame[i], palette[index]) >= difference(frame[i], shown_[i])) index = unchanged;
    if (index != unchanged) shown_[i] = palette[index];
    std::fill_n(&line[i % size_.width * film_scale], film_scale, static_cast<GifPixelType>(index));
    if ((i + 1) % size_.width != 0) continue;
    for (int copy = 0; copy < film_scale; ++copy) EGifPutLine(gif_, line.data(), static_cast<int>(line.size()));
  }
}

void GifFilm::save(const std::filesystem::path& file) {
  EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
  std::error_code error;
  if (file.has_parent_path()) create_directories(file.parent_path(), error);
  const auto draft = std::filesystem::path(file).concat(".part");
  std::ofstream stream(draft, std::ios::binary);
  stream << bytes_;
  stream.close();
  if (stream) rename(draft, file, error);
  if (stream && !error) return;
  remove(draft, error);
  throw std::runtime_error(file.string() + ": cannot write the recording");
}

}  // namespace demo

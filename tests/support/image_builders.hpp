#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "model/image.hpp"

/// Image files of every kind, written without any of the product's code.
namespace spritepipe::testing {

struct PngKind {
  int color_type = 6;
  int depth = 8;
  bool interlaced = false;
  bool keyed = false;  ///< Has a tRNS chunk.
};

/// Every colour type at every depth, interlaced and not, with and without tRNS.
[[nodiscard]] std::vector<PngKind> all_png_kinds();

/// Patches of noise on a plain ground, which is transparent where the kind allows it. Rows take all filters in turn.
[[nodiscard]] Bytes random_png(PngKind kind, Size size, std::uint32_t seed);

/// A PNG from its parts, however wrong they are. `extra` is whole chunks, placed before the image data.
[[nodiscard]] Bytes png_from_parts(PngKind kind, Size size, ByteView scanlines, ByteView extra = {});
[[nodiscard]] Bytes whole_png_chunk(std::string_view type, ByteView data);

struct AnimatedPngFrame {
  Point corner{};
  model::Image image{};
  int milliseconds = 0;
  int disposal = 0;
  bool blends = false;
};

/// The first frame gives the size. Unless it `plays_first`, it is only the picture for programs that cannot animate.
[[nodiscard]] Bytes animated_png(const std::vector<AnimatedPngFrame>& frames, bool plays_first = true);

struct GifFrame {
  Rect area{};
  Bytes indices{};  ///< In the order of the file, which differs when interlaced.
  int hundredths = 0;
  int disposal = 0;
  bool interlaced = false;
  std::vector<Color> own_palette{};
};

/// Index 0 is transparent. Palettes have 2, 4, 8... colours.
[[nodiscard]] Bytes gif_from_frames(Size canvas, const std::vector<Color>& palette,
                                    const std::vector<GifFrame>& frames);

/// 24 bits a pixel.
[[nodiscard]] Bytes bmp_of(const model::Image& image, bool from_top);
/// Of 4 or 8 bits a pixel; `codes` are the runs as they stand in the file.
[[nodiscard]] Bytes run_length_bmp(Size size, int depth, const std::vector<Color>& palette, ByteView codes);
/// 32 bits a pixel, from the bottom.
[[nodiscard]] Bytes tga_of(const model::Image& image, bool run_lengths);

}  // namespace spritepipe::testing

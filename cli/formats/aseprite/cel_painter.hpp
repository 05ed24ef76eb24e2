#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <tuple>

#include "formats/aseprite/document.hpp"

namespace spritepipe::formats {

/// Turns cels into RGBA images that are cut to the canvas. All cels are requested first, so that a sprite past the
/// limits is refused before anything is inflated. Both calls throw Failure.
class CelPainter {
 public:
  /// Both must outlive this.
  CelPainter(const AsepriteFile& file, const AsepriteDocument& document) : file_(file), document_(document) {}

  /// The image stays empty until `paint_all`. Linked cels that look alike get the same one.
  [[nodiscard]] model::Cel request(const AsepriteCel& cel, int frame);
  void paint_all();

 private:
  struct Job {
    const AsepriteCel* cel = nullptr;
    Rect area;  ///< On the canvas.
    int opacity = 255;
    std::size_t palette = 0;
    std::shared_ptr<model::Image> image;
  };
  /// Where the pixels are stored, the position, the opacity and the palette.
  using JobKey = std::tuple<std::size_t, int, int, int, std::size_t>;

  [[nodiscard]] const AsepriteTileset& tileset_of(const AsepriteCel& cel) const;
  void spend(std::int64_t pixels);
  void paint(const Job& job);

  const AsepriteFile& file_;
  const AsepriteDocument& document_;
  std::map<JobKey, Job> jobs_;
  std::map<std::uint32_t, Bytes> tiles_;  ///< Of the tilesets in use, by id.
  std::int64_t pixels_ = 0;
};

}  // namespace spritepipe::formats

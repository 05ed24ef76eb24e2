#include "formats/gif/gif_frames.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/diagnostics.hpp"
#include "base/limits.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats {
namespace {

constexpr GraphicsControlBlock no_gif_control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// Steps through the frames of a GIF. After each `next_frame`, call either `skip_pixels` or `draw`.
class GifCursor {
 public:
  GifCursor(ByteView content, const std::string& file) : content_(content), file_(file) {
    int error = 0;
    gif_.reset(DGifOpen(this, read, &error));
    if (!gif_) refuse();
  }
  GifCursor(const GifCursor&) = delete;
  GifCursor& operator=(const GifCursor&) = delete;

  [[nodiscard]] Size canvas() const { return {gif_->SWidth, gif_->SHeight}; }
  [[nodiscard]] Rect area() const { return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height}; }
  [[nodiscard]] const GraphicsControlBlock& control() const { return control_; }

  [[nodiscard]] bool lacks_trailer() const { return lacks_trailer_; }

  bool next_frame() {
    control_ = no_gif_control;
    lacks_trailer_ = offset_ == content_.size() && gif_->ImageCount > 0;
    if (lacks_trailer_) return false;
    while (true) {
      GifRecordType type = UNDEFINED_RECORD_TYPE;
      require(DGifGetRecordType(gif_.get(), &type));
      if (type == TERMINATE_RECORD_TYPE) return false;
      if (type == IMAGE_DESC_RECORD_TYPE) break;
      read_extension();
    }
    // The library would keep a record of every frame, and grow that list one entry at a time.
    GifFreeSavedImages(gif_.get());
    gif_->ImageCount = 0;
    require(DGifGetImageDesc(gif_.get()));
    return true;
  }

  void skip_pixels() {
    int code_size = 0;
    GifByteType* block = nullptr;
    require(DGifGetCode(gif_.get(), &code_size, &block));
    while (block != nullptr) require(DGifGetCodeNext(gif_.get(), &block));
  }

  void draw(model::Image& canvas) {
    const Rect frame = area();
    if (frame.width == 0 || frame.height == 0) return skip_pixels();
    const std::array<Color, 256> colors = palette();
    Bytes line(static_cast<std::size_t>(frame.width));
    const auto draw_rows = [&](int first, int step) {
      for (int y = frame.y + first; y < frame.y + frame.height; y += step) {
        require(DGifGetLine(gif_.get(), line.data(), frame.width));
        for (int x = frame.x; y < canvas.height && x < std::min(frame.x + frame.width, canvas.width); ++x) {
          if (line[x - frame.x] != control_.TransparentColor) canvas.at(x, y) = colors[line[x - frame.x]];
        }
      }
    };
    if (!gif_->Image.Interlace) return draw_rows(0, 1);
    // An interlaced frame holds every eighth row first, and then three times the rows halfway between those so far.
    draw_rows(0, 8);
    for (const int step : {8, 4, 2}) draw_rows(step / 2, step);
  }

 private:
  struct Closer {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  static int read(GifFileType* gif, GifByteType* target, int wanted) {
    auto& cursor = *static_cast<GifCursor*>(gif->UserData);
    const std::size_t size = std::min<std::size_t>(wanted, cursor.content_.size() - cursor.offset_);
    std::copy_n(cursor.content_.data() + cursor.offset_, size, target);
    cursor.offset_ += size;
    return static_cast<int>(size);
  }

  [[noreturn]] void refuse() const {
    throw Failure({.file = file_,
                   .place = fmt::format("byte {}", offset_),
                   .cause = offset_ == content_.size() ? "the GIF is cut short" : "the GIF is damaged",
                   .hint = "save or copy it again"});
  }

  void require(int status) const {
    if (status != GIF_OK) refuse();
  }

  void read_extension() {
    int kind = 0;
    GifByteType* block = nullptr;
    require(DGifGetExtension(gif_.get(), &kind, &block));
    if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr) require(DGifExtensionToGCB(block[0], block + 1, &control_));
    while (block != nullptr) require(DGifGetExtensionNext(gif_.get(), &block));
  }

  [[nodiscard]] std::array<Color, 256> palette() const {
    const ColorMapObject* map = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (map == nullptr) refuse();
    std::array<Color, 256> colors;
    colors.fill({0, 0, 0, 255});
    for (int i = 0; i < map->ColorCount; ++i)
      colors[i] = {map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue, 255};
    return colors;
  }

  ByteView content_;
  const std::string& file_;
  std::size_t offset_ = 0;
  bool lacks_trailer_ = false;
  std::unique_ptr<GifFileType, Closer> gif_;
  GraphicsControlBlock control_ = no_gif_control;
};

/// A few bytes can ask for one more copy of a huge canvas, so all frames are counted before any is drawn.
void check_gif_size(ByteView content, const std::string& file) {
  GifCursor cursor(content, file);
  const Size canvas = cursor.canvas();
  limits::check_sheet(canvas.width, canvas.height, file);
  std::int64_t frames = 0;
  std::int64_t pixels = 0;
  while (cursor.next_frame()) {
    pixels +=
        std::max(std::int64_t{canvas.width} * canvas.height, std::int64_t{cursor.area().width} * cursor.area().height);
    ++frames;
    cursor.skip_pixels();
  }
  if (frames == 0) throw Failure({.file = file, .cause = "the GIF has no frames"});
  limits::check(frames, limits::frames, "frames", file);
  limits::check(pixels, limits::sprite_pixels, "pixels in all frames", file);
}

}  // namespace

GifEnd play_gif(ByteView content, const std::string& file,
                const std::function<bool(const model::Image&, Microseconds)>& show) {
  check_gif_size(content, file);
  GifCursor cursor(content, file);
  model::Image canvas(cursor.canvas().width, cursor.canvas().height);
  while (cursor.next_frame()) {
    const int disposal = cursor.control().DisposalMode;
    const Rect area = model::intersection(cursor.area(), {0, 0, canvas.width, canvas.height});
    model::Image afterwards;
    if (disposal == DISPOSE_PREVIOUS) afterwards = model::cropped(canvas, area);
    if (disposal == DISPOSE_BACKGROUND) afterwards = model::Image(area.width, area.height);
    cursor.draw(canvas);
    const Microseconds delay{std::int64_t{cursor.control().DelayTime} * 10'000};
    if (!show(canvas, delay.count() > 0 ? delay : model::default_duration)) break;
    model::paste(canvas, afterwards, {area.x, area.y});
  }
  return cursor.lacks_trailer() ? GifEnd::without_trailer : GifEnd::proper;
}

}  // namespace spritepipe::formats

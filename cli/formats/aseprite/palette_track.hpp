#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/aseprite/aseprite_file.hpp"

namespace spritepipe::formats {

/// A sprite's palette as its chunks change it from frame to frame.
class PaletteTrack {
 public:
  /// `file` must outlive this.
  explicit PaletteTrack(const AsepriteFile& file);

  /// Give it every chunk in order. True for a palette chunk that counts: the old kinds do not, once the new kind has
  /// appeared. Throws Failure.
  bool apply(const AsepriteChunk& chunk);

  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  /// By index, for the entries that have one.
  [[nodiscard]] const std::map<std::size_t, std::string>& names() const { return names_; }

 private:
  void apply_new(ByteReader reader);
  void apply_old(ByteReader reader, bool six_bits);

  const AsepriteFile& file_;
  std::vector<Color> colors_;
  std::map<std::size_t, std::string> names_;
  bool has_new_kind_ = false;
};

}  // namespace spritepipe::formats

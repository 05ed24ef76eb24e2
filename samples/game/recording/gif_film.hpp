#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "spritepipe/types.hpp"

struct GifFileType;

namespace demo {

/// A looping GIF at twice the size of its frames. Fog and bloom make far more than 256 colours, so it is lossy: each
/// frame holds only the pixels that changed visibly, in a palette of its own.
class GifFilm {
 public:
  explicit GifFilm(spritepipe::Size size);
  GifFilm(const GifFilm&) = delete;
  GifFilm& operator=(const GifFilm&) = delete;
  ~GifFilm();

  void add(std::span<const spritepipe::Color> frame, int hundredths);
  /// Ends the film, and writes the file whole or not at all.
  void save(const std::filesystem::path& file);

 private:
  spritepipe::Size size_;
  std::vector<spritepipe::Color> shown_;
  std::string bytes_;
  GifFileType* gif_ = nullptr;
};

}  // namespace demo

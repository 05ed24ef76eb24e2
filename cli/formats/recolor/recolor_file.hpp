#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "model/color_census.hpp"
#include "model/color_map.hpp"

namespace spritepipe::formats {

/// Which pixels of a file may change.
struct RecolorScope {
  std::vector<std::string> layers{};  ///< Patterns, as in model::NameFilter; all layers when empty. A PNG has none.
  std::optional<Rect> area{};         ///< On the canvas.
};

/// A PNG or an .aseprite file, decoded once and then written in any number of colourings.
class RecolorFile {
 public:
  struct Result {
    Bytes content;
    bool lost_grayscale = false;  ///< A grayscale sprite had to become an RGB one.
  };

  virtual ~RecolorFile() = default;

  /// The visible pixels in scope. A picture that several frames or tiles share counts once.
  [[nodiscard]] virtual const model::ColorCensus& census() const = 0;
  /// Each with the names of its groups before its own.
  [[nodiscard]] virtual std::vector<std::vector<std::string>> layer_paths() const { return {}; }
  /// Throws Failure.
  [[nodiscard]] virtual Result recolored(const model::ColorMap& map) = 0;
};

/// Tells the kind by content, which must outlive the result. Throws Failure.
[[nodiscard]] std::unique_ptr<RecolorFile> open_for_recolor(ByteView content, const std::string& file,
                                                            const RecolorScope& scope);

}  // namespace spritepipe::formats

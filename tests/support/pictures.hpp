#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/aseprite/read_aseprite.hpp"
#include "model/sprite.hpp"
#include "support/aseprite_builder.hpp"

namespace spritepipe::testing {

inline constexpr Color clear{};
inline constexpr Color red{255, 0, 0, 255};
inline constexpr Color green{0, 255, 0, 255};
inline constexpr Color blue{0, 0, 255, 255};

using Colors = std::vector<Color>;
using Names = std::vector<std::string>;

/// A frame with its layers blended normally in their order, row by row. Transparent pixels come out as `clear`.
[[nodiscard]] Colors frame_colors(const model::Sprite& sprite, int frame = 0);
/// The same as text: R, G and B for these colours, a dot for `clear`, ? for any other, and a slash between rows.
[[nodiscard]] std::string frame_text(const model::Sprite& sprite, int frame = 0);
[[nodiscard]] model::Image image_from_text(const std::string& text);
/// A gradient of `colors` colours in patches of 16 pixels a side, one in every `spacing` each way.
[[nodiscard]] model::Image patches(Size size, int colors, int spacing = 1);

[[nodiscard]] Names layer_names(const model::Sprite& sprite);

/// Fails the test on any warning.
[[nodiscard]] model::Sprite read_quietly(const AsepriteBuilder& builder, const model::ImportOptions& options = {});

/// `file: place: cause` of what `action` throws; fails the test when it throws nothing.
[[nodiscard]] std::string refusal_of(const std::function<void()>& action);

/// `file: place: cause` of the one warning; fails the test unless there is exactly one.
[[nodiscard]] std::string only_warning(const Diagnostics& diagnostics);

}  // namespace spritepipe::testing

#pragma once

#include <string>

#include "model/image.hpp"

namespace spritepipe::tools {

// Opaque marks on an image, clipped to it.

void fill_area(model::Image& image, Rect area, Color color);
void outline_area(model::Image& image, Rect area, Color color);

inline constexpr int text_height = 10;
[[nodiscard]] int text_width(std::string text);
/// From its top left corner. Returns its width. What is not ASCII shows as question marks.
int write_text(model::Image& image, Point corner, std::string text, Color color);

}  // namespace spritepipe::tools

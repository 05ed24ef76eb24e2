#pragma once

#include "base/json_fields.hpp"
#include "model/sprite.hpp"

/// Values that recur in an export. All throw Failure.
namespace spritepipe::formats::sheet {

/// Sums of a few such figures fit an int.
inline constexpr int farthest_coordinate = 1 << 28;

[[nodiscard]] Point read_point(const Field& value);
[[nodiscard]] Size read_size(const Field& value);
[[nodiscard]] Rect read_rect(const Field& value);
/// Tools that cut a sheet into equal parts write fractions of pixels. Each edge goes to the nearest whole one, with a
/// warning for the rectangle.
[[nodiscard]] Rect read_rounded_rect(const Field& value, Diagnostics& diagnostics);
[[nodiscard]] Size read_rounded_size(const Field& value);
/// From an object's `data`, `properties` and `color`.
[[nodiscard]] model::UserData read_user_data(const Field& owner);

}  // namespace spritepipe::formats::sheet

#include "formats/sheet/sheet_value.hpp"

#include <cmath>

#include "model/palette.hpp"

namespace spritepipe::formats::sheet {

namespace {

int nearest_pixel(double value) { return static_cast<int>(std::floor(value + 0.5)); }

}  // namespace

Point read_point(const Field& value) {
  return {value.at("x").integer(-farthest_coordinate, farthest_coordinate),
          value.at("y").integer(-farthest_coordinate, farthest_coordinate)};
}

Size read_size(const Field& value) {
  return {value.at("w").integer(0, farthest_coordinate), value.at("h").integer(0, farthest_coordinate)};
}

Rect read_rect(const Field& value) {
  const Point corner = read_point(value);
  const Size size = read_size(value);
  return {corner.x, corner.y, size.width, size.height};
}

Rect read_rounded_rect(const Field& value, Diagnostics& diagnostics) {
  const double x = value.at("x").number(-farthest_coordinate, farthest_coordinate);
  const double y = value.at("y").number(-farthest_coordinate, farthest_coordinate);
  const double width = value.at("w").number(0, farthest_coordinate);
  const double height = value.at("h").number(0, farthest_coordinate);
  const Rect rect{nearest_pixel(x), nearest_pixel(y), nearest_pixel(x + width) - nearest_pixel(x),
                  nearest_pixel(y + height) - nearest_pixel(y)};
  if (rect.x != x || rect.y != y || rect.width != width || rect.height != height) {
    diagnostics.warn(value.origin().says("its edges lie between pixels, and are rounded",
                                         "cut the sheet into frames of whole pixels"));
  }
  return rect;
}

Size read_rounded_size(const Field& value) {
  return {nearest_pixel(value.at("w").number(0, farthest_coordinate)),
          nearest_pixel(value.at("h").number(0, farthest_coordinate))};
}

model::UserData read_user_data(const Field& owner) {
  model::UserData data;
  if (const std::optional<Field> note = owner.find("data")) {
    data.text = note->is(Json::Type::string) ? note->text() : json_text(note->json(), JsonStyle::line);
  }
  const std::optional<Field> properties = owner.find("properties");
  if (properties && properties->is(Json::Type::object))
    data.properties = json_text(properties->json(), JsonStyle::line);
  if (const std::optional<Field> color = owner.find("color")) {
    data.color = model::parse_color(color->json().string).value_or(model::TypedColor{}).color;
  }
  return data;
}

}  // namespace spritepipe::formats::sheet

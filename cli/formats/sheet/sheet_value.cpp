#include "formats/sheet/sheet_value.hpp"

#include "model/palette.hpp"

namespace spritepipe::formats::sheet {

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

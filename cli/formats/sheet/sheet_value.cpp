#include "formats/sheet/sheet_value.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "model/palette.hpp"

namespace spritepipe::formats::sheet {

std::string Value::place() const {
  if (parent_ == nullptr) return {};
  const std::string above = parent_->place();
  if (parent_->json_->type == Json::Type::array || parent_->json_->key == "frames") {
    return fmt::format("{}[{}]", above, json_ - parent_->json_->items.data());
  }
  return above.empty() ? json_->key : above + "." + json_->key;
}

Diagnostic Value::about(std::string cause, std::string hint) const {
  return {*file_, json_->line, json_->column, place(), std::move(cause), std::move(hint)};
}

void Value::fail(std::string cause, std::string hint) const { throw Failure(about(std::move(cause), std::move(hint))); }

void Value::fail_to_be(std::string_view wanted) const {
  constexpr std::size_t longest_shown = 60;
  const std::string found = json_text(*json_, JsonStyle::line);
  fail(fmt::format("expected {}, but found {}", wanted, found.size() <= longest_shown ? found : "something else"));
}

std::optional<Value> Value::find(std::string_view key) const& {
  if (json_->type != Json::Type::object) fail_to_be("an object");
  const Json* found = json_->find(key);
  for (auto item = json_->items.begin(); found == nullptr && item != json_->items.end(); ++item) {
    if (item->key.size() == key.size() && lower_case(item->key) == lower_case(key)) found = &*item;
  }
  if (found == nullptr || found->type == Json::Type::null) return std::nullopt;
  return Value(*found, *this);
}

Value Value::at(std::string_view key) const& {
  const std::optional<Value> found = find(key);
  if (!found) fail(fmt::format("\"{}\" is missing", key));
  return *found;
}

std::size_t Value::size() const {
  if (json_->type != Json::Type::array && json_->type != Json::Type::object) fail_to_be("a list");
  return json_->items.size();
}

Value Value::item(std::size_t index) const& { return {json_->items.at(index), *this}; }

double Value::number() const {
  if (json_->type == Json::Type::number) return json_->number;
  const std::optional<double> spelt = number_in_text(json_->string);
  if (!spelt) fail_to_be("a number");
  return *spelt;
}

int Value::integer(int least, int most) const {
  const double value = number();
  if (value < least || value > most || value != std::trunc(value)) {
    fail_to_be(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(value);
}

bool Value::boolean() const {
  if (json_->type == Json::Type::boolean) return json_->boolean;
  const std::string word = lower_case(trimmed(text()));
  if (word != "true" && word != "false" && word != "1" && word != "0") fail_to_be("true or false");
  return word == "true" || word == "1";
}

std::string Value::text() const {
  if (json_->type == Json::Type::array || json_->type == Json::Type::object) fail_to_be("text");
  return json_->type == Json::Type::string ? json_->string : json_text(*json_);
}

std::string Value::text(std::string_view key) const {
  const std::optional<Value> found = find(key);
  return found ? found->text() : std::string();
}

Point Value::point() const {
  return {at("x").integer(-farthest_coordinate, farthest_coordinate),
          at("y").integer(-farthest_coordinate, farthest_coordinate)};
}

Size Value::extent() const {
  return {at("w").integer(0, farthest_coordinate), at("h").integer(0, farthest_coordinate)};
}

Rect Value::rect() const {
  const Point corner = point();
  const Size sides = extent();
  return {corner.x, corner.y, sides.width, sides.height};
}

model::UserData Value::user_data() const {
  model::UserData data;
  if (const std::optional<Value> note = find("data")) {
    data.text = note->json_->type == Json::Type::string ? note->text() : json_text(*note->json_, JsonStyle::line);
  }
  if (const std::optional<Value> properties = find("properties");
      properties && properties->json_->type == Json::Type::object) {
    data.properties = json_text(*properties->json_, JsonStyle::line);
  }
  if (const std::optional<Value> color = find("color"))
    data.color = model::parse_color(color->json_->string).value_or(model::TypedColor{}).color;
  return data;
}

}  // namespace spritepipe::formats::sheet

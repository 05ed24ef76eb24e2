#include "bake/templates/cascade.hpp"

#include <cmath>
#include "base/lists.hpp"

namespace spritepipe::bake::templates {
namespace {

constexpr double most_milliseconds = 60'000;

constexpr double fastest_rate = 16;

std::int32_t nearest_word(double value) { return static_cast<std::int32_t>(std::lround(value)); }

}  // namespace

Fixed fixed_of(double pixels) { return nearest_word(pixels * action::pixel); }

baked::Time time_in(const Field& milliseconds, double least) {
  return nearest_word(milliseconds.number(least, most_milliseconds) * 1000);
}

Fixed length_in(const Field& pixels, double least) { return fixed_of(pixels.number(least, most_pixels)); }

baked::Factor rate_in(const Field& factor) {
  return nearest_word(factor.number(1 / fastest_rate, fastest_rate) * baked::one);
}

Cascade::Cascade(const Field& object) : fields_{object} { static_cast<void>(object.members()); }

Cascade Cascade::over(const Cascade& lower) const {
  Cascade both = *this;
  append(both.fields_, lower.fields_);
  return both;
}

void Cascade::allow(const std::vector<std::string>& keys) const {
  // What null has taken away is no fault: that is how an action gets another type, with other keys.
  std::vector<std::string> allowed = keys;
  for (const Field& field : fields_) {
    for (const Json& member : field.json().items) {
      if (member.type != Json::Type::null && !find(member.key)) allowed.push_back(member.key);
    }
  }
  for (const Field& field : fields_) field.allow(allowed);
}

std::optional<Field> Cascade::find(std::string_view key) const {
  for (const Field& field : fields_) {
    if (std::optional<Field> found = field.find(key)) return found->is(Json::Type::null) ? std::nullopt : found;
  }
  return {};
}

Field Cascade::at(std::string_view key) const {
  std::optional<Field> found = find(key);
  if (!found) top().fail("the key \"" + std::string(key) + "\" is missing");
  return *std::move(found);
}

Field Cascade::key(const std::string& key) const {
  for (const Field& field : fields_) {
    const std::optional<Field> member = field.find(key);
    if (!member) continue;
    Json text(key);
    text.line = member->origin().line;
    text.column = member->origin().column;
    return {std::move(text), member->origin().file};
  }
  return at(key);
}

Cascade Cascade::object(std::string_view key) const {
  Cascade inner;
  for (const Field& field : fields_) {
    const std::optional<Field> found = field.find(key);
    if (!found) continue;
    if (found->is(Json::Type::null) || (!inner.empty() && !found->is(Json::Type::object))) break;
    inner = inner.over(Cascade(*found));
  }
  return inner;
}

std::vector<std::string> Cascade::keys() const {
  std::vector<std::string> names;
  for (auto field = fields_.rbegin(); field != fields_.rend(); ++field) {
    for (const Json& member : field->json().items) {
      if (find(member.key) && !contains(names, member.key)) names.push_back(member.key);
    }
  }
  return names;
}

std::vector<Field> Cascade::list(std::string_view key) const {
  const std::optional<Field> found = find(key);
  return found ? found->one_or_many() : std::vector<Field>{};
}

double Cascade::number(std::string_view key, double otherwise, double least, double most) const {
  const std::optional<Field> found = find(key);
  return found ? found->number(least, most) : otherwise;
}

baked::Time Cascade::time(std::string_view key, double milliseconds, double least) const {
  return nearest_word(number(key, milliseconds, least, most_milliseconds) * 1000);
}

Fixed Cascade::length(std::string_view key, double pixels, double least) const {
  return fixed_of(number(key, pixels, least, most_pixels));
}

Vec3 Cascade::lengths(std::string_view key, Vec3 otherwise, double least) const {
  const std::optional<Field> found = find(key);
  if (!found) return otherwise;
  const std::vector<Field> axes = found->exactly(3);
  return {length_in(axes[0], least), length_in(axes[1], least), length_in(axes[2], least)};
}

baked::Angle Cascade::angle(std::string_view key, double degrees, double least) const {
  return nearest_word(number(key, degrees, least, 180) * full_turn / 360);
}

baked::Factor Cascade::factor(std::string_view key, double otherwise, double most) const {
  return nearest_word(number(key, otherwise, 0, most) * baked::one);
}

int Cascade::count(std::string_view key, int otherwise, int least, int most) const {
  const std::optional<Field> found = find(key);
  return found ? found->integer(least, most) : otherwise;
}

baked::Switch Cascade::flag(std::string_view key, bool otherwise) const {
  const std::optional<Field> found = find(key);
  return (found ? found->boolean() : otherwise) ? 1 : 0;
}

}  // namespace spritepipe::bake::templates

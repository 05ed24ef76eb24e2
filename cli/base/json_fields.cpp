#include "base/json_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/nearest_name.hpp"
#include "base/text.hpp"

namespace spritepipe::inline base {
namespace {

const char* type_in_words(Json::Type type) {
  constexpr std::array words{"null", "true or false", "a number", "text in quotes", "a list [...]", "an object {...}"};
  return words.at(static_cast<std::size_t>(type));
}

}  // namespace

Field::Field(Json root, std::string file, Reading reading)
    : document_(std::make_shared<const Document>(Document{std::move(root), std::move(file), reading})),
      value_(&document_->root) {}

// The path is worked out only when it is wanted, since an export has a dozen values for each of thousands of frames.
// Items lie in the order of the text, so at each level the first that ends after this value starts is the way down.
Origin Field::origin() const {
  std::string path;
  for (const Json* parent = &document_->root; parent != value_;) {
    const auto child = std::ranges::upper_bound(parent->items, value_->begin, {}, &Json::end);
    if (parent->type == Json::Type::array) {
      path += fmt::format("[{}]", child - parent->items.begin());
    } else {
      path += path.empty() ? child->key : "." + child->key;
    }
    parent = &*child;
  }
  return {document_->file, value_->line, value_->column, path};
}

void Field::fail(std::string cause, std::string hint) const {
  throw Failure(origin().says(std::move(cause), std::move(hint)));
}

void Field::expect(Json::Type type) const {
  if (!is(type)) fail(fmt::format("expected {}, but found {}", type_in_words(type), type_in_words(value_->type)));
}

void Field::allow(Words keys) const { allow(std::vector<std::string>(keys.begin(), keys.end())); }

void Field::allow(const std::vector<std::string>& keys) const {
  for (const Field& field : members()) {
    if (field.key() == "$schema" || std::find(keys.begin(), keys.end(), field.key()) != keys.end()) continue;
    const std::string cause = fmt::format("unknown key \"{}\"", field.key());
    throw UnknownKey(field.origin().says(cause, nearest_name_hint(field.key(), keys)), field.key());
  }
}

std::optional<Field> Field::find(std::string_view name) const {
  expect(Json::Type::object);
  const Json* child = value_->find(name);
  if (child == nullptr && is_lenient()) {
    const auto other_case = std::ranges::find_if(value_->items, [&](const Json& member) {
      return member.key.size() == name.size() && lower_case(member.key) == lower_case(name);
    });
    if (other_case != value_->items.end()) child = &*other_case;
  }
  for (const Json* usual : defaults_) {
    if (child == nullptr && usual->key == name) child = usual;
  }
  if (child == nullptr || (is_lenient() && child->type == Json::Type::null)) return std::nullopt;
  return Field(*this, *child);
}

Field Field::with_defaults(const Field& other, const std::vector<std::string>& keys) const {
  Field merged = *this;
  for (const std::string& name : keys) {
    if (const Json* usual = other.value_->find(name)) merged.defaults_.push_back(usual);
  }
  return merged;
}

Field Field::at(std::string_view name) const {
  std::optional<Field> found = find(name);
  if (!found) fail(fmt::format("the key \"{}\" is missing", name));
  return *std::move(found);
}

std::vector<Field> Field::members() const {
  expect(Json::Type::object);
  std::vector<Field> fields;
  std::set<std::string_view> seen;
  for (const Json& child : value_->items) {
    fields.push_back({*this, child});
    if (child.key.empty()) fields.back().fail("a key cannot be empty");
    if (!seen.insert(child.key).second) fields.back().fail(fmt::format("the key \"{}\" is given twice", child.key));
  }
  return fields;
}

std::vector<Field> Field::members(std::string_view name) const {
  const std::optional<Field> found = find(name);
  return found ? found->members() : std::vector<Field>{};
}

std::vector<Field> Field::items() const {
  if (!is_lenient() || !is(Json::Type::object)) expect(Json::Type::array);
  std::vector<Field> fields;
  fields.reserve(value_->items.size());
  for (const Json& child : value_->items) fields.push_back({*this, child});
  return fields;
}

std::vector<Field> Field::items(std::string_view name) const {
  const std::optional<Field> found = find(name);
  return found ? found->items() : std::vector<Field>{};
}

std::vector<Field> Field::exactly(std::size_t count) const {
  std::vector<Field> fields = items();
  if (fields.size() != count) fail(fmt::format("expected {} values, but found {}", count, fields.size()));
  return fields;
}

std::vector<Field> Field::one_or_many() const { return is(Json::Type::array) ? items() : std::vector{*this}; }

std::vector<Field> Field::one_or_many(std::string_view name) const {
  const std::optional<Field> found = find(name);
  return found ? found->one_or_many() : std::vector<Field>{};
}

bool Field::boolean() const {
  if (is_lenient() && !is(Json::Type::boolean)) {
    const std::string word = lower_case(trimmed(text()));
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
  }
  expect(Json::Type::boolean);
  return value_->boolean;
}

double Field::number() const {
  const std::optional<double> spelt = is(Json::Type::string) ? number_in_text(value_->string) : std::nullopt;
  if (!spelt) expect(Json::Type::number);
  return spelt.value_or(value_->number);
}

double Field::number(double least, double most) const {
  const double value = number();
  if (!(value >= least && value <= most)) fail(fmt::format("{} is not between {} and {}", value, least, most));
  return value;
}

int Field::integer(int least, int most) const {
  const double value = number(least, most);
  if (value != std::floor(value)) fail(fmt::format("{} is not a whole number", value));
  return static_cast<int>(value);
}

std::string Field::text() const {
  if (is_lenient() && (is(Json::Type::number) || is(Json::Type::boolean))) return json_text(*value_, JsonStyle::line);
  expect(Json::Type::string);
  return value_->string;
}

std::string Field::text(std::string_view name) const {
  const std::optional<Field> found = find(name);
  return found ? found->text() : std::string();
}

Name Field::name() const {
  if (text().empty()) fail("a name cannot be empty");
  return {text(), origin()};
}

std::size_t Field::choice(Words words) const {
  return among(std::vector<std::string>(words.begin(), words.end()), "value");
}

std::size_t Field::among(const std::vector<std::string>& names, std::string_view what) const {
  const auto found = std::find(names.begin(), names.end(), text());
  if (found == names.end()) fail(fmt::format("unknown {} \"{}\"", what, text()), nearest_name_hint(text(), names));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace spritepipe::inline base

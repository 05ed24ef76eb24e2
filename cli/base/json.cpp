#include "base/json.hpp"

#include <algorithm>
#include <utility>

namespace spritepipe::inline base {

Json Json::array(std::vector<Json> values) {
  Json result;
  result.type = Type::array;
  result.items = std::move(values);
  return result;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): its elements are moved from.
Json Json::object(std::vector<std::pair<std::string, Json>> members) {
  Json result;
  result.type = Type::object;
  result.items.reserve(members.size());
  for (auto& [name, value] : members) result.push(std::move(value)).key = std::move(name);
  return result;
}

const Json* Json::find(std::string_view name) const {
  if (type != Type::object) return nullptr;
  const auto found = std::find_if(items.begin(), items.end(), [&](const Json& item) { return item.key == name; });
  return found == items.end() ? nullptr : &*found;
}

Json* Json::find(std::string_view name) { return const_cast<Json*>(std::as_const(*this).find(name)); }

Json& Json::push(Json value) {
  if (type == Type::null) type = Type::array;
  return items.emplace_back(std::move(value));
}

Json& Json::set(std::string_view name, Json value) {
  if (type == Type::null) type = Type::object;
  value.key = name;
  if (Json* member = find(name)) return *member = std::move(value);
  return push(std::move(value));
}

}  // namespace spritepipe::inline base

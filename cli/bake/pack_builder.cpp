#include "bake/pack_builder.hpp"

namespace spritepipe::bake {

std::uint32_t PackBuilder::intern(std::string_view text) {
  if (text.empty()) return 0;
  const auto [entry, added] = texts_.try_emplace(std::string(text), 0);
  if (added) entry->second = add_text(text);
  return entry->second;
}

std::uint32_t PackBuilder::add_user_data(const model::UserData& data) {
  if (data == model::UserData{}) return record::none;
  return add_shared(std::vector{record::UserData{intern(data.text), intern(data.properties), data.color}}).first;
}

}  // namespace spritepipe::bake

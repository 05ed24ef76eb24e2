#include "model/sprite.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "model/project_names.hpp"

namespace spritepipe::model {

void merge_user_data(UserData& merged, const UserData& more) {
  if (!merged.text.empty() && !more.text.empty()) merged.text += '\n';
  merged.text += more.text;
  if (merged.properties.empty()) merged.properties = more.properties;
  if (merged.color == Color{}) merged.color = more.color;
}

std::string without_blanks_around(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r")));
  return std::string(text.substr(0, text.find_last_not_of(" \t\r") + 1));
}

std::vector<std::string> lines_of_note(std::string_view text) {
  return mapped(split_at(text, '\n'), without_blanks_around);
}

std::vector<std::string> directives_in(std::string_view text, std::string_view keyword) {
  std::vector<std::string> found;
  for (const std::string& line : lines_of_note(text)) {
    if (line.starts_with(keyword) && line != keyword)
      found.push_back(without_blanks_around(line.substr(keyword.size())));
  }
  return found;
}

const Cel* cel_at(const Layer& layer, int frame) {
  const auto found = std::ranges::lower_bound(layer.cels, frame, {}, &Cel::frame);
  return found != layer.cels.end() && found->frame == frame ? &*found : nullptr;
}

const SliceKey* key_at(const Slice& slice, int frame) {
  const auto next = std::ranges::upper_bound(slice.keys, frame, {}, &SliceKey::frame);
  return next == slice.keys.begin() ? nullptr : &*std::prev(next);
}

const char* name_of(Direction direction) {
  constexpr std::array names{"forward", "reverse", "pingpong", "pingpong_reverse"};
  return names.at(static_cast<std::size_t>(direction));
}

}  // namespace spritepipe::model

#include "model/name_words.hpp"

#include "base/text.hpp"

namespace spritepipe::model {

std::vector<NameWord> words_of_name(std::string_view name) {
  constexpr std::string_view gaps = " _-./:,()[]";
  const auto is_capital = [&](std::size_t at) { return name[at] >= 'A' && name[at] <= 'Z'; };
  const auto is_small = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
  // In "NEWalk" the last of the capitals starts the next word.
  const auto starts_word = [&](std::size_t at) { return is_capital(at) && (!is_capital(at - 1) || is_small(at + 1)); };
  std::vector<NameWord> words;
  for (std::size_t start = name.find_first_not_of(gaps); start != std::string_view::npos;) {
    std::size_t end = start + 1;
    while (end < name.size() && gaps.find(name[end]) == std::string_view::npos && !starts_word(end)) ++end;
    words.push_back({lower_case(name.substr(start, end - start)), start, end});
    start = name.find_first_not_of(gaps, end);
  }
  return words;
}

}  // namespace spritepipe::model
